package org.hotwash.ingest.relay;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.file.FolderLock;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.privacy.NameHolder;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.Terrains;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Spools the feed, and streams it to whoever connects. */
public final class Relay implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Relay.class);
    private static final int MOST_CLIENTS = 1_000;
    private static final int ADVANCE_EVERY_MS = 500;

    private final FolderLock lock;
    private final Spool spool;
    private final Terrains terrains;
    private final Diagnoses diagnoses;
    private final ServerSocket listener;
    private final String key;
    private final @Nullable RelayCertificate certificate;
    private final Set<Subscriber> subscribers = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("relay"));
    private final Scheduler timer = new Scheduler("spool", 1);
    private final LogThrottle throttle = new LogThrottle();

    private Relay(
            FolderLock lock,
            Spool spool,
            Terrains terrains,
            Diagnoses diagnoses,
            ServerSocket listener,
            String key,
            @Nullable RelayCertificate certificate) {
        this.diagnoses = diagnoses;
        this.terrains = terrains;
        this.lock = lock;
        this.spool = spool;
        this.listener = listener;
        this.key = key;
        this.certificate = certificate;
    }

    public static Relay start(Settings settings, Diagnoses diagnoses, Timing timing) throws IOException {
        Path folder = folderOf(settings);
        ListenAddress address = settings.get(Settings.RELAY_ADDR);
        String key = settings.get(Settings.RELAY_KEY);
        ServerSocket listener = listen(address, key);
        FolderLock lock = null;
        try {
            lock = FolderLock.acquire(folder, "Stop that one, or give this one a data folder of its own.");
            RelayCertificate certificate =
                    settings.get(Settings.RELAY_TLS) ? RelayCertificate.readOrMake(settings) : null;
            Relay relay = new Relay(
                    lock,
                    new Spool(folder, settings.get(Settings.SPOOL_SIZE), timing),
                    new Terrains(settings.mapsFolder()),
                    diagnoses,
                    listener,
                    key,
                    certificate);
            relay.threads.execute(relay::acceptAll);
            relay.timer.every(ADVANCE_EVERY_MS, "write the spool", relay::advance);
            LOG.info(
                    "Loggers can connect to {}{}",
                    relay.addressForLoggers(address.host()),
                    key.isEmpty() ? "" : ", with the relay key");
            return relay;
        } catch (IOException | RuntimeException failure) {
            listener.close();
            if (lock != null) {
                lock.close();
            }
            throw failure;
        }
    }

    static Path folderOf(Settings settings) {
        return settings.get(Settings.DATA).resolve("relay");
    }

    private String addressForLoggers(String host) {
        if (certificate == null) {
            return new ListenAddress(host, port()).toString();
        }
        // A relay cannot know by which of its addresses a logger reaches it.
        String shown = listener.getInetAddress().isAnyLocalAddress() ? "HOST" : host;
        return "tls://" + new ListenAddress(shown, port()) + "/" + certificate.fingerprint();
    }

    private static ServerSocket listen(ListenAddress address, String key) throws IOException {
        try {
            InetAddress host = address.host().isEmpty() ? null : InetAddress.getByName(address.host());
            if (key.isEmpty() && (host == null || !host.isLoopbackAddress())) {
                throw new BadSettingException(
                        "HOTWASH_RELAY_KEY (--relay-key): expected a key, since other machines can reach " + address
                                + " and a relay shows where every side is");
            }
            return new ServerSocket(address.port(), MOST_CLIENTS, host);
        } catch (IOException failure) {
            throw address.cannotListen(failure, Settings.RELAY_ADDR);
        }
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** For the one thread that anonymises. */
    public NameHolder spooled() {
        return new SpoolAnonymiser(spool);
    }

    public Intake intake() {
        return new SpoolIntake(spool);
    }

    /** For a server that records as well. The recorder decides what is refused. */
    public Intake after(Intake recorder) {
        Intake spooling = intake();
        return (route, sessionId, body, arrival) -> {
            Intake.Receipt receipt = recorder.take(route, sessionId, body, arrival);
            try {
                spooling.take(route, receipt.sessionId(), body, arrival);
            } catch (Refusal refusal) {
                if (refusal.isWorthRetrying()) {
                    throw refusal;
                }
            }
            return receipt;
        };
    }

    private void acceptAll() {
        while (!listener.isClosed()) {
            Threads.runLogged(this::acceptOne);
        }
    }

    private void acceptOne() {
        try {
            admit(new Subscriber(listener.accept(), spool, terrains, diagnoses, throttle));
        } catch (IOException failure) {
            if (!listener.isClosed()) {
                complain("Cannot take a client", failure);
                // Out of file handles, accept fails at once.
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ADVANCE_EVERY_MS));
            }
        }
    }

    private synchronized void admit(Subscriber subscriber) throws IOException {
        if (listener.isClosed() || subscribers.size() >= MOST_CLIENTS) {
            subscriber.close();
            throw new IOException("the number of clients is at the limit of " + MOST_CLIENTS);
        }
        subscribers.add(subscriber);
        threads.execute(() -> {
            try {
                subscriber.serve(key, certificate);
            } finally {
                subscribers.remove(subscriber);
            }
        });
    }

    private void advance() throws IOException {
        for (Subscriber subscriber : subscribers) {
            if (subscriber.isStalled()) {
                subscriber.close();
            }
        }
        spool.advance();
    }

    private void complain(String what, Exception failure) {
        if (throttle.allows(what)) {
            LOG.error("{}: {}", what, Failures.describe(failure));
        }
    }

    @Override
    public void close() throws IOException {
        try (lock;
                spool) {
            synchronized (this) {
                listener.close();
            }
            timer.close();
            for (Subscriber subscriber : subscribers) {
                subscriber.close();
            }
            threads.shutdownNow();
            Threads.finish(threads);
        }
    }
}
