package org.hotwash.ingest.live;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.debrief.RunningAnalysis;
import org.hotwash.ingest.recorder.JournalTail;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.io.concurrent.Futures;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.mission.verdict.Evidence;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.GrowingPackage;
import org.hotwash.recording.Playable;
import org.jspecify.annotations.Nullable;

/** One running mission from one {@link LiveScope}, shared by all who watch it from there. Thread-safe. */
final class LiveView implements Closeable {
    /** A newcomer gets the last {@code state} and the news since, until that news is this share of its size. */
    private static final double STALE_SHARE = 0.02;

    /** The mission between two frames. */
    private record SoFar(Playable content, Verdicts verdicts) {}

    final Audience audience = new Audience();

    private final RunningAnalysis analysis = new RunningAnalysis();

    /** Those who wait for the mission so far. The view's thread answers them, since it knows when a frame is whole. */
    private final Queue<CompletableFuture<SoFar>> asked = new ConcurrentLinkedQueue<>();

    private final AtomicReference<CompletableFuture<Void>> analysed =
            new AtomicReference<>(CompletableFuture.completedFuture(null));
    private volatile boolean closed;

    private final LiveScope scope;
    private final GrowingPackage growing;
    private final Assembler assembler;
    private final JournalTail tail;
    private final LiveVerdicts verdicts;
    private final List<LiveMessage> forNewcomers = new ArrayList<>();
    private volatile boolean hasCaughtUp;
    private boolean hasNews;
    private boolean waitedOnce;

    LiveView(LiveScope scope, RecordingId recording, Path scratchFolder) throws IOException {
        this.scope = scope;
        growing = new GrowingPackage(scratchFolder, scope.withPrivate());
        assembler = new Assembler(new Pacer(), Assembler.Numbering.of(recording));
        tail = new JournalTail(assembler);
        verdicts = new LiveVerdicts(new Evidence(assembler::current, assembler::frameSeconds));
    }

    /** Reads on, and says whether there is anything to tell. News waits for one more call if the game is sending. */
    synchronized boolean advance(PartStatus partStatus) throws IOException {
        long arrivedBy = System.currentTimeMillis() - scope.delay().toMillis();
        boolean arriving = hasCaughtUp
                ? tail.advance(partStatus, arrivedBy)
                : SpareCores.run(() -> tail.advance(partStatus, arrivedBy));
        hasCaughtUp = true;
        hasNews |= arriving;
        waitedOnce = arriving && !waitedOnce;
        audience.pingIfSilent();
        return !waitedOnce && (hasNews || audience.hasNewcomers() || !asked.isEmpty());
    }

    synchronized void broadcast(PartStatus partStatus) throws IOException {
        boolean welcomes = audience.hasNewcomers();
        if (hasNews || forNewcomers.isEmpty() || !asked.isEmpty()) {
            Remarks remarks = Wording.ENGLISH.withText(assembler.finish("", partStatus.gaps()));
            List<Entity> entities = assembler.entities();
            MissionInfo mission = assembler.describe(partStatus.mission());
            if (hasNews) {
                LiveMessage news = LiveMessage.of(verdicts.addTo(
                        growing.news(partStatus.recording(), mission, remarks, entities), mission, entities));
                audience.send(news);
                remember(news);
                hasNews = false;
            }
            if (welcomes && forNewcomers.isEmpty()) {
                remember(LiveMessage.of(
                        verdicts.addSoFarTo(growing.state(partStatus.recording(), mission, remarks, entities))));
            }
            if (!asked.isEmpty()) {
                SoFar soFar = new SoFar(
                        growing.soFar(partStatus.recording(), mission, remarks, entities, this::stored),
                        verdicts.judge(mission, entities));
                answer(waiting -> waiting.complete(soFar));
            }
        }
        if (welcomes) {
            audience.welcome(forNewcomers);
        }
    }

    /** On the caller's thread, so that viewers get their news meanwhile. Empty if the view has ended. */
    Optional<Analysis> analyse(Gazetteer terrain, boolean hideKills) throws IOException {
        audience.keep();
        // One at a time, so that each goes on from the one before.
        CompletableFuture<Void> done = new CompletableFuture<>();
        try {
            Futures.join(analysed.getAndSet(done));
            CompletableFuture<SoFar> waiting = new CompletableFuture<>();
            asked.add(waiting);
            if (closed) {
                waiting.cancel(false);
            }
            SoFar soFar = Futures.join(waiting);
            return Optional.of(analysis.of(soFar.content, soFar.verdicts, terrain, hideKills));
        } catch (CancellationException | IOException failure) {
            if (closed) {
                return Optional.empty();
            }
            throw failure;
        } finally {
            done.complete(null);
        }
    }

    private void answer(Consumer<CompletableFuture<SoFar>> reply) {
        for (CompletableFuture<SoFar> waiting = asked.poll(); waiting != null; waiting = asked.poll()) {
            reply.accept(waiting);
        }
    }

    private void remember(LiveMessage message) {
        if (message.isState()) {
            forNewcomers.clear();
            forNewcomers.add(message);
        } else if (!forNewcomers.isEmpty()) {
            forNewcomers.add(message);
            long newsBytes = forNewcomers.stream()
                    .skip(1)
                    .mapToLong(news -> news.json().length)
                    .sum();
            if (newsBytes > STALE_SHARE * forNewcomers.get(0).json().length) {
                forNewcomers.clear();
            }
        }
    }

    byte @Nullable [] stored(String entry) throws IOException {
        // No entry has been named yet, and the lock is held for as long as catching up takes.
        if (!hasCaughtUp) {
            return null;
        }
        synchronized (this) {
            return growing.stored(entry);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        hasCaughtUp = false;
        closed = true;
        answer(waiting -> waiting.cancel(false));
        growing.close();
    }

    /** Does between two frames what cannot wait for the end of a long catch-up. */
    private final class Pacer implements RecordingSink {
        @Override
        public void add(Snapshot snapshot) throws IOException {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            }
            SpareCores.giveWay();
            audience.pingIfSilent();
            growing.add(snapshot);
            verdicts.evidence.add(snapshot);
        }

        @Override
        public void add(Event event) throws IOException {
            growing.add(event);
            verdicts.evidence.add(event);
        }
    }
}
