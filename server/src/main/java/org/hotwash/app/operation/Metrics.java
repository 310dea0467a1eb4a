package org.hotwash.app.operation;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOLongSupplier;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.library.Catalog;
import org.hotwash.publish.Outbox;
import org.hotwash.publish.Outboxes;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** Figures for Prometheus. Counting begins at the first scrape, so they cost nothing where nobody asks. Thread-safe. */
public final class Metrics {
    private static final Duration[] BUCKETS =
            LongStream.of(1, 5, 10, 50, 250, 1000).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    /** What the figures are read from. */
    public record Sources(Recorder recorder, Catalog catalog, Outboxes outboxes, Disks disks, Readiness readiness) {}

    private final Sources sources;
    private volatile @Nullable PrometheusMeterRegistry registry;

    public Metrics(Sources sources) {
        this.sources = sources;
    }

    /** Times each of the feed's requests, by its status. */
    public Intake timing(Intake intake) {
        return (route, sessionId, body, arrival) -> {
            long start = System.nanoTime();
            int status = 500;
            try {
                Intake.Receipt receipt = intake.take(route, sessionId, body, arrival);
                status = 200;
                return receipt;
            } catch (Refusal refusal) {
                status = refusal.status();
                throw refusal;
            } finally {
                PrometheusMeterRegistry meters = registry;
                if (meters != null) {
                    feedTimer(meters, status).record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
                }
            }
        };
    }

    private static Timer feedTimer(PrometheusMeterRegistry meters, int status) {
        return Timer.builder("hotwash.feed.requests")
                .description("From a request's body to its place in the journal")
                .tag("status", Integer.toString(status))
                .serviceLevelObjectives(BUCKETS)
                .register(meters);
    }

    public synchronized String scrape() {
        PrometheusMeterRegistry meters = registry;
        if (meters == null) {
            meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
            register(meters);
            registry = meters;
        }
        return meters.scrape();
    }

    private void register(PrometheusMeterRegistry meters) {
        Stream.of(
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new FileDescriptorMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(meters));
        feedTimer(meters, 200);
        for (PartStatus.Stage stage : PartStatus.Stage.values()) {
            IOLongSupplier count = () -> missions(mission -> mission.stage() == stage);
            gauge(
                    meters,
                    "missions",
                    "Missions in a journal",
                    count,
                    "stage",
                    stage.name().toLowerCase(Locale.ROOT));
        }
        IOLongSupplier failing = () -> missions(mission -> !mission.problem().isEmpty());
        gauge(meters, "missions.failing", "Missions that could not be packaged", failing);
        IOLongSupplier recordings = () -> sources.catalog().totals().recordings();
        gauge(meters, "recordings", "Recordings in the catalog", recordings);
        IOLongSupplier bytes = () -> sources.catalog().totals().bytes();
        gauge(meters, "archive.bytes", "The size of their packages", bytes);
        Outboxes outboxes = sources.outboxes();
        gauge(meters, "outbox.waiting", "What is yet to be sent", () -> overdue(outboxes.ocap()), "to", "ocap2");
        gauge(meters, "outbox.waiting", "What is yet to be sent", () -> overdue(outboxes.discord()), "to", "discord");
        IOLongSupplier ready = () -> sources.readiness().failing().isEmpty() ? 1 : 0;
        gauge(meters, "ready", "1 while /ready answers 200", ready);
        for (Disks.Folder folder : sources.disks().folders()) {
            gauge(meters, "disk.free.bytes", "Space left for a folder", folder::freeBytes, "folder", folder.name());
        }
    }

    /** A part that waits for its mission to end is no cause for an alert. */
    private static long overdue(Outbox outbox) {
        return outbox.waiting().stream()
                .filter(waiting -> waiting.state() != Outbox.State.HELD)
                .count();
    }

    private long missions(Predicate<PartStatus> wanted) {
        return sources.recorder().partStatuses(part -> true).stream()
                .filter(wanted)
                .count();
    }

    private static void gauge(
            MeterRegistry meters, String name, String description, IOLongSupplier reading, String... tags) {
        Gauge.builder("hotwash." + name, () -> valueOf(reading))
                .description(description)
                .tags(tags)
                .register(meters);
    }

    private static double valueOf(IOLongSupplier reading) {
        try {
            return reading.getAsLong();
        } catch (IOException | JdbiException unknown) {
            return Double.NaN;
        }
    }
}
