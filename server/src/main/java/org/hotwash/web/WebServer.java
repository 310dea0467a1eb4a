package org.hotwash.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.UnresolvedAddressException;
import java.util.function.Consumer;
import org.hotwash.settings.ListenAddress;
import org.hotwash.storage.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server. */
public final class WebServer implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

    private final Javalin javalin;

    private WebServer(Javalin javalin) {
        this.javalin = javalin;
    }

    public static WebServer start(ListenAddress address, Consumer<JavalinConfig> routes) throws IOException {
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.jetty.host = address.host().isEmpty() ? null : address.host();
            config.jetty.port = address.port();
            config.http.compressionStrategy = CompressionStrategy.NONE;
            // A receiver URL that ends in a slash gives //api/session/start.
            config.router.treatMultipleSlashesAsSingleSlash = true;
            config.routes.exception(Exception.class, (failure, context) -> {
                LOG.error("Failed to answer a request", failure);
                context.status(500).result("Hotwash failed; its log has the cause");
            });
            routes.accept(config);
        });
        try {
            return new WebServer(javalin.start());
        } catch (Exception failure) { // Javalin throws checked exceptions without declaring them.
            throw new IOException("Cannot listen on " + address + ": " + explain(failure, address), failure);
        }
    }

    private static String explain(Throwable failure, ListenAddress address) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String reason =
                cause instanceof UnresolvedAddressException ? "there is no such host" : Failures.describe(cause);
        return reason.contains("in use")
                ? "port " + address.port() + " is already in use. Stop the program that has it, or change LISTEN_ADDR"
                : reason + ". Check LISTEN_ADDR";
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
