package org.hotwash.live;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.archive.GrowingPackage;
import org.hotwash.assembly.Assembler;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.hotwash.recorder.Activity;
import org.hotwash.recorder.JournalTail;
import org.hotwash.storage.SpareCores;
import org.jspecify.annotations.Nullable;

/** One running mission from one {@link Vantage}, shared by all who watch it from there. Thread-safe. */
final class LiveView implements Closeable {
    /** A newcomer gets the last {@code state} and the news since, until that news is this share of its size. */
    private static final double STALE_SHARE = 0.02;

    final Audience audience = new Audience();

    private final Vantage vantage;
    private final GrowingPackage growing;
    private final Assembler assembler;
    private final JournalTail tail;
    private final List<LiveMessage> soFar = new ArrayList<>();
    private volatile boolean hasCaughtUp;
    private boolean hasNews;
    private boolean waitedOnce;

    LiveView(Vantage vantage, RecordingId recording, Path scratchFolder) throws IOException {
        this.vantage = vantage;
        growing = new GrowingPackage(scratchFolder, vantage.withPrivate());
        assembler = new Assembler(new Pacer(), Assembler.Numbering.of(recording));
        tail = new JournalTail(assembler);
    }

    /** Reads on, and says whether there is anything to tell. News waits for one more call if the game is sending. */
    synchronized boolean advance(Activity activity) throws IOException {
        long arrivedBy = System.currentTimeMillis() - vantage.delay().toMillis();
        boolean arriving = hasCaughtUp
                ? tail.advance(activity, arrivedBy)
                : SpareCores.run(() -> tail.advance(activity, arrivedBy));
        hasCaughtUp = true;
        hasNews |= arriving;
        waitedOnce = arriving && !waitedOnce;
        audience.pingIfSilent();
        return !waitedOnce && (hasNews || audience.hasNewcomers());
    }

    synchronized void tell(Activity activity) throws IOException {
        boolean welcomes = audience.hasNewcomers();
        if (hasNews || soFar.isEmpty()) {
            Remarks remarks = assembler.finish("", activity.gaps());
            List<Entity> entities = assembler.entities();
            MissionInfo mission = assembler.describe(activity.mission());
            if (hasNews) {
                LiveMessage news = LiveMessage.of(growing.news(activity.recording(), mission, remarks, entities));
                audience.send(news);
                remember(news);
                hasNews = false;
            }
            if (welcomes && soFar.isEmpty()) {
                remember(LiveMessage.of(growing.state(activity.recording(), mission, remarks, entities)));
            }
        }
        if (welcomes) {
            audience.welcome(soFar);
        }
    }

    private void remember(LiveMessage message) {
        if (message.isState()) {
            soFar.clear();
            soFar.add(message);
        } else if (!soFar.isEmpty()) {
            soFar.add(message);
            long newsBytes =
                    soFar.stream().skip(1).mapToLong(news -> news.json().length).sum();
            if (newsBytes > STALE_SHARE * soFar.get(0).json().length) {
                soFar.clear();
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
        }

        @Override
        public void add(Event event) throws IOException {
            growing.add(event);
        }
    }
}
