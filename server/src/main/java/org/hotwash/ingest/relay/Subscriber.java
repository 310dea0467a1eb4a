package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.diagnostics.Diagnosis;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.terrain.Terrains;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client. It has a thread of its own that reads from the spool, so its speed matters to nobody else. */
final class Subscriber implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Subscriber.class);
    private static final int LONGEST_JOIN = 16 << 10;
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);
    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(10);
    private static final Duration LONGEST_STALL = Duration.ofMinutes(2);
    private static final Duration WRONG_KEY_PENALTY = Duration.ofSeconds(1);

    private final Socket socket;
    private final Spool spool;
    private final Terrains terrains;
    private final Diagnoses diagnoses;
    private final LogThrottle throttle;
    private final String address;
    private Set<Diagnosis> sentDiagnoses = Set.of();
    private long heartbeatAt;
    private volatile long deadline = System.nanoTime() + TIME_TO_JOIN.toNanos();

    Subscriber(Socket socket, Spool spool, Terrains terrains, Diagnoses diagnoses, LogThrottle throttle) {
        this.diagnoses = diagnoses;
        this.terrains = terrains;
        this.socket = socket;
        this.spool = spool;
        this.throttle = throttle;
        address = socket.getInetAddress().getHostAddress();
    }

    /** Returns once the connection has ended. An empty key admits anyone. With a certificate, TLS is demanded. */
    void serve(String key, @Nullable RelayCertificate certificate) {
        try (socket) {
            socket.setTcpNoDelay(true);
            Socket link = certificate == null
                    ? socket
                    : RelayTls.accept(socket, certificate).orElse(null);
            if (link == null) {
                // With no hello, to which the client would answer with its key.
                refuse(socket.getOutputStream(), "this relay needs TLS. Use the tls:// address from its log");
                return;
            }
            OutputStream out = new BufferedOutputStream(link.getOutputStream(), 1 << 16);
            RelayLines.write(
                    out,
                    RelayLines.of("hello").put("protocol", RelayLines.PROTOCOL).put("version", RelayLines.VERSION));
            out.flush();
            JsonNode join;
            try {
                join = RelayLines.read(new BufferedInputStream(link.getInputStream()), LONGEST_JOIN);
            } catch (RelayLines.TooLongException tooLong) {
                refuse(out, Failures.describe(tooLong));
                return;
            }
            if (!join.path("type").asText().equals("join")) {
                refuse(out, "the first line must be {\"type\":\"join\"}");
            } else if (!key.isEmpty() && !Secrets.matches(join.path("key").asText(), key)) {
                Threads.sleep(WRONG_KEY_PENALTY);
                refuse(out, "the key is missing or wrong. Send the relay's HOTWASH_RELAY_KEY");
            } else {
                boolean logger = join.path("logger").asBoolean();
                log((logger ? "A logger" : "A client") + " has joined from " + address);
                stream(
                        out,
                        spool.join(join.path("cursor").asText(), logger),
                        logger,
                        new TerrainLines(terrains, join.path("terrains")));
            }
        } catch (IOException ended) {
            log("The connection from " + address + " has ended: " + Failures.describe(ended));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void refuse(OutputStream out, String reason) throws IOException {
        log("Refused a client at " + address + ": " + reason);
        RelayLines.write(out, RelayLines.of("refused").put("reason", reason));
        out.flush();
    }

    private void log(String news) {
        if (throttle.allows(news)) {
            LOG.info("{}", news);
        }
    }

    private void stream(OutputStream out, Cursor from, boolean logger, TerrainLines surveys)
            throws IOException, InterruptedException {
        Cursor cursor = from;
        RelayLines.write(out, RelayLines.of("welcome").put("cursor", cursor.toString()));
        heartbeatAt = System.nanoTime() + HEARTBEAT.toNanos();
        while (!socket.isClosed()) {
            deadline = System.nanoTime() + LONGEST_STALL.toNanos();
            Spool.Delivery delivery = spool.read(cursor);
            for (Spool.Backlog backlog : spool.backlogs(cursor, delivery.next())) {
                sendBacklog(out, backlog, cursor);
            }
            cursor = send(out, delivery);
            if (logger) {
                sendDiagnoses(out);
            }
            boolean sentTerrain = surveys.sendNext(out);
            flush(out, cursor);
            if (logger) {
                spool.noteLoggedTo(cursor);
            }
            spool.awaitMoreThan(
                    cursor, sentTerrain ? Duration.ZERO : Duration.ofNanos(heartbeatAt - System.nanoTime()));
        }
    }

    /** They are not spooled, since only the latest matter. */
    private void sendDiagnoses(OutputStream out) throws IOException {
        Set<Diagnosis> held = diagnoses.held();
        for (Diagnosis diagnosis : held) {
            if (!sentDiagnoses.contains(diagnosis)) {
                RelayLines.write(out, RelayLines.of("diagnostics").putPOJO("diagnosis", diagnosis));
            }
        }
        sentDiagnoses = held;
    }

    /** The cursor stands still meanwhile, so a client that leaves in the middle gets all of it again. */
    private void sendBacklog(OutputStream out, Spool.Backlog backlog, Cursor cursor) throws IOException {
        for (Cursor next = cursor.at(backlog.from()); next.position() < backlog.to(); ) {
            deadline = System.nanoTime() + LONGEST_STALL.toNanos();
            Spool.Delivery delivery = spool.read(next, backlog);
            for (JsonNode line : delivery.summary()) {
                RelayLines.write(out, line);
            }
            for (Segments.Line line : delivery.lines()) {
                RelayLines.write(out, line.json(), cursor);
            }
            next = delivery.next();
            flush(out, cursor);
        }
    }

    private void flush(OutputStream out, Cursor cursor) throws IOException {
        if (System.nanoTime() - heartbeatAt >= 0) {
            RelayLines.write(out, RelayLines.of("heartbeat").put("cursor", cursor.toString()));
            heartbeatAt = System.nanoTime() + HEARTBEAT.toNanos();
        }
        out.flush();
    }

    private static Cursor send(OutputStream out, Spool.Delivery delivery) throws IOException {
        for (JsonNode line : delivery.summary()) {
            RelayLines.write(out, line);
        }
        if (delivery.lost()) {
            RelayLines.write(
                    out, RelayLines.of("lost").put("cursor", delivery.next().toString()));
        }
        for (Segments.Line line : delivery.lines()) {
            RelayLines.write(out, line.json(), delivery.next().at(line.end()));
        }
        return delivery.next();
    }

    /** It has not joined, or not read, in time. It can come back with its cursor. */
    boolean isStalled() {
        return System.nanoTime() - deadline > 0;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
