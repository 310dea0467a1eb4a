package org.hotwash.web.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import jakarta.servlet.DispatcherType;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.io.net.UnreachableException;
import org.hotwash.recording.BadPackageException;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.jdbi.v3.core.ConnectionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server. */
public final class WebServer implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

    private static final LogThrottle THROTTLE = new LogThrottle();

    private final Javalin javalin;
    private final Dispatcher dispatcher;

    private WebServer(Javalin javalin, Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
        this.javalin = javalin;
    }

    /** Jetty asks the JDK for these two as it starts. They take a quarter of a second, which another core can spend. */
    public static void prepare() {
        Threads.named("prepare")
                .newThread(() -> {
                    ManagementFactory.getPlatformMBeanServer();
                    Locale.getAvailableLocales();
                })
                .start();
    }

    public static WebServer start(
            ListenAddress address,
            String prefix,
            AccessCheck accessCheck,
            NodeForwarder forwarder,
            List<Routes.Group> groups)
            throws IOException {
        return start(address, prefix, accessCheck::admit, forwarder::nodeFor, groups, "/api/openapi.json lists them.");
    }

    /** For a relay, which has no site. The feed's routes guard themselves. */
    public static WebServer startWithoutSite(ListenAddress address, List<Routes.Group> groups) throws IOException {
        return start(
                address,
                "",
                (context, rule) -> {},
                (route, context) -> Optional.empty(),
                groups,
                "This is a relay, which only takes the feed. The site is on the logger.");
    }

    static WebServer start(
            ListenAddress address,
            String prefix,
            Routes.Guard accessCheck,
            Routes.Detour detour,
            List<Routes.Group> groups,
            String hint)
            throws IOException {
        Dispatcher dispatcher = new Dispatcher((failure, context) -> fail(failure, context, hint));
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            ConnectionLimit.listen(config.jetty, address);
            dispatcher.install(config.jetty);
            SlowSenders.guard(config.jetty);
            config.http.compressionStrategy = CompressionStrategy.NONE;
            // A receiver URL that ends in a slash gives //api/session/start.
            config.router.treatMultipleSlashesAsSingleSlash = true;
            config.router.javaLangErrorHandler((response, error) -> {
                LOG.error("Failed to answer a request", error);
                response.setStatus(500);
            });
            config.routes.exception(Exception.class, (failure, context) -> fail(failure, context, hint));
            config.routes.exception(HttpResponseException.class, (failure, context) -> fail(failure, context, hint));
            Routes routes = new Routes(config.routes, accessCheck, detour, dispatcher, prefix);
            groups.forEach(group -> group.addTo(routes));
            config.jetty.modifyServletContextHandler(
                    handler -> handler.addFilter(routes.formerPrefix(), "/*", EnumSet.of(DispatcherType.REQUEST)));
        });
        try {
            return new WebServer(javalin.start(), dispatcher);
        } catch (Exception failure) { // Javalin throws checked exceptions without declaring them.
            throw address.cannotListen(failure, Settings.LISTEN_ADDR);
        }
    }

    private static void fail(Exception failure, Context context, String hint) {
        if (context.res().isCommitted()) {
            // A download that breaks off must not look complete.
            LOG.debug("An answer broke off", failure);
            ServletContextRequest.getServletContextRequest(context.req())
                    .getServletChannel()
                    .abort(failure);
            return;
        }
        context.res().reset();
        if (failure instanceof Problem problem) {
            problem.answer(context);
        } else if (failure instanceof HttpResponseException refusal) {
            new Problem(refusal.getStatus(), "There is no such route. " + hint).answer(context);
        } else if (failure instanceof BadPackageException bad) {
            LOG.error("{}", bad.getMessage());
            new Problem(500, "The recording cannot be read: " + bad.problem()).answer(context);
        } else if (Failures.isDiskFull(failure) || Failures.isReadOnly(failure)) {
            if (THROTTLE.allows("disk")) {
                LOG.error("Failed to answer a request: {}", Failures.describe(failure));
            }
            new Problem(
                            507,
                            Failures.isDiskFull(failure)
                                    ? "The server's disk is full. An admin can make room by deleting recordings for good."
                                    : "One of Hotwash's folders is read-only or closed to it. Its log names the folder.")
                    .answer(context);
        } else if (failure instanceof UnreachableException || isDatabaseAway(failure)) {
            if (THROTTLE.allows("unreachable")) {
                LOG.error("Failed to answer a request: {}", Failures.describe(failure));
            }
            new Problem(503, "The library's database or store is not answering. Try again in a moment.")
                    .answer(context.header("Retry-After", "5"));
        } else if (failure instanceof EOFException || failure.getCause() instanceof TimeoutException) {
            new Problem(408, "The body did not arrive whole.").answer(context);
        } else {
            LOG.error("Failed to answer a request", failure);
            new Problem(500, "Hotwash failed. Its log has the cause.").answer(context);
        }
    }

    /** SQL's states of class 08 are of the connection, and PostgreSQL's of 57 of its shutting down. */
    private static boolean isDatabaseAway(Exception failure) {
        return failure instanceof ConnectionException
                || (failure.getCause() instanceof SQLException sql
                        && String.valueOf(sql.getSQLState()).matches("(08|57).*"));
    }

    /** Each route that the router really has, as {@code GET /path} or {@code WS /path}, so that a test can walk them all. */
    public List<String> routes() {
        var router = javalin.unsafe.internalRouter;
        return Stream.concat(
                        router.allHttpHandlers().stream()
                                .map(handler -> handler.endpoint)
                                .filter(endpoint -> endpoint.method.isHttpMethod())
                                .map(endpoint -> endpoint.method + " " + endpoint.path),
                        router.allWsHandlers().stream().map(handler -> "WS " + handler.getPath()))
                .toList();
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        javalin.stop();
        dispatcher.close();
    }
}
