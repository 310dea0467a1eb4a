package org.hotwash.web.http;

import static java.util.Objects.requireNonNull;

import io.javalin.config.JettyConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.Callback;
import org.hotwash.io.concurrent.Threads;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the site's requests off Jetty's threads, which are left to the feed. A request holds no thread while it waits
 * for its turn, for a shared answer, or for a slow client.
 */
final class Dispatcher implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
    private static final int MOST_REQUESTS = 4_000;
    private static final String EXCHANGE = Exchange.class.getName();

    /** A handler throws this to be run again once the future is done. The caller's rights are then checked again. */
    static final class NotYet extends RuntimeException {
        private final transient CompletableFuture<?> ready;

        NotYet(CompletableFuture<?> ready) {
            super(null, null, false, false);
            this.ready = ready;
        }
    }

    private final ExecutorService reads = Threads.pool("site", 8);
    /** A change holds its thread until its body has come, so there are more than {@link SlowSenders} lets wait. */
    private final ExecutorService changes = Threads.pool("site-change", SlowSenders.MOST_AWAITED + 10);

    private final Semaphore room = new Semaphore(MOST_REQUESTS);
    private final SendBacklog backlog = new SendBacklog();
    private final BiConsumer<Exception, Context> explainer;

    /** The explainer answers a request whose handler has failed. */
    Dispatcher(BiConsumer<Exception, Context> explainer) {
        this.explainer = explainer;
    }

    /** An exchange begins only once Javalin has let go of its request. */
    void install(JettyConfig jetty) {
        Filter starter = (request, response, chain) -> {
            chain.doFilter(request, response);
            if (request.getAttribute(EXCHANGE) instanceof Exchange exchange) {
                exchange.begin();
            }
        };
        jetty.modifyServletContextHandler(
                servlets -> servlets.addFilter(starter, "/*", EnumSet.of(DispatcherType.REQUEST)));
    }

    /** Null for a request of the feed. */
    static @Nullable Exchange exchangeOf(Context context) {
        return context.attribute(EXCHANGE);
    }

    Handler offload(boolean isRead, Handler handler) {
        return context -> {
            if (!room.tryAcquire()) {
                throw new Problem(503, "Requests are at the limit of " + MOST_REQUESTS + ". Try again in a minute.");
            }
            Exchange exchange = new Exchange(context, handler, isRead ? reads : changes);
            exchange.atEnd(room::release);
            context.attribute(EXCHANGE, exchange);
            // The exchange completes the request. Javalin would loop for ever on one whose connection had closed.
            context.future(CompletableFuture::new);
        };
    }

    @Override
    public void close() {
        reads.shutdownNow();
        changes.shutdownNow();
        Threads.finish(reads);
        Threads.finish(changes);
    }

    /** One request. One thread at a time works on it, but Jetty ends it whenever its connection closes. */
    final class Exchange implements AsyncListener {
        private final Context context;
        private final Handler handler;
        private final Executor threads;
        private final ServletContextRequest request;
        private final CompletableFuture<Void> ended = new CompletableFuture<>();
        private @Nullable InputStream body;

        private Exchange(Context context, Handler handler, Executor threads) {
            this.context = context;
            this.handler = handler;
            this.threads = threads;
            request = requireNonNull(ServletContextRequest.getServletContextRequest(context.req()));
        }

        @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged.
        void atEnd(Runnable cleanUp) {
            ended.thenRun(() -> Threads.runLogged(cleanUp));
        }

        /** It is sent once the handler has returned. Until the client has it all, it keeps these bytes in memory. */
        void answerWith(InputStream content, byte[] held) {
            body = content;
            EndPoint connection =
                    request.getConnectionMetaData().getConnection().getEndPoint();
            atEnd(backlog.hold(held, connection::close));
        }

        private void begin() {
            context.req().getAsyncContext().addListener(this);
            threads.execute(this::run);
        }

        private void run() {
            try {
                if (!ended.isDone() && handle()) {
                    send();
                }
            } catch (Throwable failure) {
                if (!ended.isDone()) {
                    LOG.error("Failed to answer a request", failure);
                    abort(failure);
                }
            }
        }

        /** False if it is to run again. */
        @SuppressWarnings("FutureReturnValueIgnored") // The next run reports the future's failure.
        private boolean handle() {
            try {
                handler.handle(context);
            } catch (NotYet waiting) {
                context.res().reset();
                waiting.ready.whenCompleteAsync((made, failure) -> run(), threads);
                return false;
            } catch (Exception | Error failure) {
                body = null;
                if (!ended.isDone()) {
                    explainer.accept(failure instanceof Exception usual ? usual : new IOException(failure), context);
                }
            }
            return !ended.isDone();
        }

        private void send() {
            AsyncContext async = context.req().getAsyncContext();
            InputStream content = body == null ? context.resultInputStream() : body;
            if (content == null || request.getHttpOutput().isClosed()) {
                async.complete();
            } else {
                request.getHttpOutput().sendContent(content, Callback.from(async::complete, this::abort));
            }
        }

        private void abort(Throwable failure) {
            try {
                if (!ended.isDone()) {
                    request.getServletChannel().abort(failure);
                }
            } finally {
                ended.complete(null);
            }
        }

        @Override
        public void onComplete(AsyncEvent event) {
            ended.complete(null);
        }

        @Override
        public void onError(AsyncEvent event) {
            abort(event.getThrowable());
        }

        @Override
        public void onTimeout(AsyncEvent event) {}

        @Override
        public void onStartAsync(AsyncEvent event) {}
    }
}
