package org.hotwash.ingest.logger;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.hotwash.ingest.relay.RelayTls;
import org.hotwash.io.concurrent.Backoff;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.settings.RelayAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one relay connected. It logs a failure once, and tries again until it is closed. */
public final class RelayConnection implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(RelayConnection.class);
    private static final int CONNECT_MS = 10_000;
    private static final int MAX_RETRY_DOUBLINGS = 2;

    /** How the connection stands. */
    public enum State {
        STOPPED,
        CONNECTING,
        CONNECTED,
        RETRYING
    }

    /** The problem is empty unless it is retrying. */
    public record Status(RelayAddress relay, State state, String problem) {}

    private final RelayAddress relay;
    private final RelayProtocol protocol;
    private final Duration retry;
    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread thread = Threads.named("logger").newThread(this::keepConnected);
    private final LogThrottle throttle = new LogThrottle();
    private volatile Socket socket = new Socket();
    private volatile Status status;
    private int failures;
    private boolean failureLogged;

    RelayConnection(RelayAddress relay, RelayProtocol protocol, Duration retry) {
        this.relay = relay;
        this.protocol = protocol;
        this.retry = retry;
        status = new Status(relay, State.CONNECTING, "");
    }

    void begin() {
        thread.start();
    }

    Status status() {
        return status;
    }

    private void keepConnected() {
        try {
            do {
                Threads.runLogged(this::connectOnce);
            } while (!closing.await(
                    Backoff.after(++failures, retry, MAX_RETRY_DOUBLINGS).toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void connectOnce() {
        try (Socket attempt = new Socket()) {
            socket = attempt;
            if (closing.getCount() > 0) {
                attempt.connect(new InetSocketAddress(relay.host(), relay.port()), CONNECT_MS);
                protocol.recordFrom(RelayTls.secure(attempt, relay), this::connected);
            }
        } catch (UnknownHostException unknown) {
            failed("there is no such host");
        } catch (SocketTimeoutException silent) {
            failed("it does not answer");
        } catch (IOException | RuntimeException failure) {
            failed(Failures.describe(failure));
        }
    }

    private void connected() {
        if (status.state() != State.CONNECTED) {
            if (failures == 0 || failureLogged) {
                LOG.info("Connected to the relay {}", relay);
            }
            status = new Status(relay, State.CONNECTED, "");
            failures = 0;
            failureLogged = false;
        }
    }

    /** A relay that comes back to fail in another way, as with a wrong key, is news. */
    private void failed(String problem) {
        boolean wasConnected = status.state() == State.CONNECTED;
        boolean isNews = wasConnected || !problem.equals(status.problem());
        if (closing.getCount() > 0 && isNews && throttle.allows(problem)) {
            LOG.warn(
                    "{} the relay {}: {}. Trying again until it works",
                    wasConnected ? "Lost" : "Cannot record from",
                    relay,
                    problem);
            failureLogged = true;
        }
        status = new Status(relay, State.RETRYING, problem);
    }

    /** The thread is not interrupted, since it may be saving its cursor. */
    @Override
    public void close() throws IOException {
        closing.countDown();
        socket.close();
        try {
            thread.join(CONNECT_MS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
