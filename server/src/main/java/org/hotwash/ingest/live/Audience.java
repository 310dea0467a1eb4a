package org.hotwash.ingest.live;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The viewers of one view. Any thread may join and leave, and never waits for the view. The rest is the view's. */
final class Audience {
    private static final long PING_AFTER_NANOS = TimeUnit.SECONDS.toNanos(15);
    private static final long LINGER_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final Set<Viewer> watching = ConcurrentHashMap.newKeySet();
    private final Set<Viewer> joining = ConcurrentHashMap.newKeySet();
    private long lastSent = System.nanoTime();
    private volatile long lastWatched = System.nanoTime();

    void join(Viewer viewer) {
        joining.add(viewer);
    }

    synchronized void leave(Viewer viewer) {
        joining.remove(viewer);
        watching.remove(viewer);
    }

    boolean hasNewcomers() {
        return !joining.isEmpty();
    }

    void welcome(List<LiveMessage> soFar) {
        admit().forEach(viewer -> soFar.forEach(viewer::send));
    }

    private synchronized List<Viewer> admit() {
        List<Viewer> newcomers = List.copyOf(joining);
        watching.addAll(newcomers);
        newcomers.forEach(joining::remove);
        return newcomers;
    }

    void send(LiveMessage message) {
        watching.forEach(viewer -> viewer.send(message));
        lastSent = System.nanoTime();
    }

    /** Newcomers too, since reading a long mission for them can take longer than they wait in silence. */
    void pingIfSilent() {
        if (System.nanoTime() - lastSent > PING_AFTER_NANOS) {
            joining.forEach(viewer -> viewer.send(LiveMessage.PING));
            send(LiveMessage.PING);
        }
    }

    /** Someone who is no viewer has a use for the view. */
    void keep() {
        lastWatched = System.nanoTime();
    }

    boolean isLongGone() {
        if (!watching.isEmpty() || hasNewcomers()) {
            keep();
        }
        return System.nanoTime() - lastWatched > LINGER_NANOS;
    }

    void dismiss(boolean missionEnded) {
        admit();
        if (missionEnded) {
            send(LiveMessage.ENDED);
        }
        watching.forEach(missionEnded ? Viewer::finish : Viewer::drop);
    }
}
