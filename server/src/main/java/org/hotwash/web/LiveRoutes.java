package org.hotwash.web;

import static java.util.Objects.requireNonNull;

import io.javalin.websocket.WsContext;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.hotwash.access.Role;
import org.hotwash.access.Shown;
import org.hotwash.live.LiveMessage;
import org.hotwash.live.LiveViews;
import org.hotwash.live.Vantage;
import org.hotwash.live.Viewer;
import org.hotwash.storage.Failures;
import org.hotwash.storage.Recent;
import org.hotwash.storage.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The WebSocket of a running mission. Whether the mission may be shown is asked before each message. A viewer whose sign-in ends is disconnected within a second. */
public final class LiveRoutes implements Routes.Group, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRoutes.class);
    private static final String ADMISSION = Admission.class.getName();

    private record Admission(Gate.Caller caller, Shown shown) {}

    private record Watch(Gate.Caller caller, Vantage vantage, Viewer viewer, Runnable end) {}

    private final Lookup lookup;
    private final Gate gate;
    private final LiveViews views;
    private final Backlog backlog = new Backlog();
    private final Map<String, Watch> watches = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Threads.timer("live-access");

    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    public LiveRoutes(Lookup lookup, Gate gate, LiveViews views) {
        this.lookup = lookup;
        this.gate = gate;
        this.views = views;
        timer.scheduleWithFixedDelay(this::recheck, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void addTo(Routes routes) {
        routes.socket(
                Routes.RECORDING + "/live",
                Rule.VIEWER,
                context -> context.attribute(ADMISSION, new Admission(Gate.caller(context), lookup.any(context))),
                socket -> {
                    socket.onConnect(this::join);
                    socket.onClose(this::leave);
                    socket.onError(this::leave);
                });
    }

    private void join(WsContext socket) throws IOException {
        Admission admission = requireNonNull(socket.attribute(ADMISSION));
        Viewer viewer = new SocketViewer(socket.session, backlog);
        if (admission.shown() instanceof Shown.Running running) {
            Vantage vantage = running.vantage();
            Role role = admission.caller().role();
            Runnable end =
                    views.watch(vantage, running.activity().recording(), () -> isShown(vantage, () -> role), viewer);
            watches.put(socket.sessionId(), new Watch(admission.caller(), vantage, viewer, end));
            if (!socket.session.isOpen()) {
                leave(socket);
            }
        } else {
            viewer.send(LiveMessage.ENDED);
            viewer.finish();
        }
    }

    private void leave(WsContext socket) {
        Watch watch = watches.remove(socket.sessionId());
        if (watch != null) {
            watch.end().run();
        }
    }

    /** Once for all who watch with the same credentials, as anonymous visitors do. */
    private void recheck() {
        Map<List<?>, Boolean> verdicts = new HashMap<>();
        for (Watch watch : watches.values()) {
            Gate.Caller caller = watch.caller();
            if (!verdicts.computeIfAbsent(
                    List.of(caller, watch.vantage()),
                    same -> isShown(watch.vantage(), () -> gate.roleOf(caller.token(), caller.cookie())))) {
                watch.end().run();
                watch.viewer().drop();
            }
        }
    }

    private boolean isShown(Vantage vantage, Recent.Maker<Role> role) {
        try {
            Shown shown = lookup.shelf().find(vantage.id(), role.make());
            return shown instanceof Shown.Finished
                    || (shown instanceof Shown.Running running
                            && running.vantage().equals(vantage));
        } catch (IOException | RuntimeException failure) {
            LOG.warn("Cannot check a live viewer's rights, so they must connect again: {}", Failures.describe(failure));
            return false;
        }
    }

    @Override
    public void close() {
        Threads.finish(timer);
    }
}
