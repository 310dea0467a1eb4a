package org.hotwash.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.hotwash.archive.GrowingPackage;
import org.hotwash.assembly.Assembler;
import org.hotwash.encoding.Json;
import org.hotwash.mission.Entity;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.recorder.Activity;
import org.hotwash.recorder.JournalTail;
import org.jspecify.annotations.Nullable;

/** One running mission from one {@link Vantage}, shared by all who watch it from there. Thread-safe. */
final class LiveView implements Closeable {
    private static final long PING_AFTER_NANOS = TimeUnit.SECONDS.toNanos(15);
    private static final long LINGER_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final Vantage vantage;
    private final GrowingPackage growing;
    private final Assembler assembler;
    private final JournalTail tail;
    private final Set<Viewer> viewers = new LinkedHashSet<>();
    private final Set<Viewer> joining = new LinkedHashSet<>();
    private long lastSent = System.nanoTime();
    private long lastWatched = System.nanoTime();
    private boolean hasNews;
    private boolean waitedOnce;

    LiveView(Vantage vantage, RecordingId recording, Path scratchFolder) throws IOException {
        this.vantage = vantage;
        growing = new GrowingPackage(scratchFolder, vantage.withPrivate());
        assembler = new Assembler(growing, Assembler.Numbering.of(recording));
        tail = new JournalTail(assembler);
    }

    synchronized void join(Viewer viewer) {
        joining.add(viewer);
    }

    synchronized void leave(Viewer viewer) {
        joining.remove(viewer);
        viewers.remove(viewer);
    }

    /** Reads on, and tells the viewers. News waits for one more call if the game is in the midst of sending. */
    synchronized void advance(Activity activity) throws IOException {
        boolean arriving = tail.advance(
                activity, System.currentTimeMillis() - vantage.delay().toMillis());
        hasNews |= arriving;
        if (arriving && !waitedOnce) {
            waitedOnce = true;
            return;
        }
        waitedOnce = false;
        if (hasNews || !joining.isEmpty()) {
            tell(activity);
        } else if (System.nanoTime() - lastSent > PING_AFTER_NANOS) {
            send(viewers, "{\"type\":\"ping\"}");
        }
        if (!viewers.isEmpty()) {
            lastWatched = System.nanoTime();
        }
    }

    private void tell(Activity activity) throws IOException {
        Remarks remarks = assembler.finish("", activity.gaps());
        List<Entity> entities = assembler.entities();
        MissionInfo mission = assembler.describe(activity.mission());
        ObjectNode news = growing.news(activity.recording(), mission, remarks, entities);
        if (hasNews) {
            send(viewers, Json.MAPPER.writeValueAsString(news));
            hasNews = false;
        }
        if (!joining.isEmpty()) {
            send(
                    joining,
                    Json.MAPPER.writeValueAsString(growing.state(activity.recording(), mission, remarks, entities)));
            viewers.addAll(joining);
            joining.clear();
        }
    }

    private void send(Set<Viewer> to, String message) {
        List.copyOf(to).forEach(viewer -> viewer.send(message));
        lastSent = System.nanoTime();
    }

    synchronized byte @Nullable [] stored(String entry) throws IOException {
        return growing.stored(entry);
    }

    synchronized boolean isDeserted() {
        return joining.isEmpty() && System.nanoTime() - lastWatched > LINGER_NANOS;
    }

    synchronized void announceEnd() {
        viewers.addAll(joining);
        send(viewers, "{\"type\":\"ended\"}");
    }

    @Override
    public synchronized void close() throws IOException {
        viewers.addAll(joining);
        List.copyOf(viewers).forEach(Viewer::close);
        growing.close();
    }
}
