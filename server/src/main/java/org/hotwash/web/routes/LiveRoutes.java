package org.hotwash.web.routes;

import static java.util.Objects.requireNonNull;

import io.javalin.websocket.WsContext;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.access.Role;
import org.hotwash.access.Visibility;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.ingest.live.LiveMessage;
import org.hotwash.ingest.live.LiveScope;
import org.hotwash.ingest.live.LiveViews;
import org.hotwash.ingest.live.Viewer;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.log.Failures;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SendBacklog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The WebSocket of a running mission. Whether the mission may be shown is asked before each message. A viewer whose sign-in ends is disconnected within a second. */
public final class LiveRoutes implements Routes.Group, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRoutes.class);
    private static final String ADMISSION = Admission.class.getName();

    private record Admission(AccessCheck.Caller caller, Visibility visibility) {}

    private record Watch(AccessCheck.Caller caller, LiveScope scope, Viewer viewer, Runnable end) {}

    private final RecordingLookup lookup;
    private final AccessCheck accessCheck;
    private final LiveViews views;
    private final SendBacklog backlog = new SendBacklog();
    private final Map<String, Watch> watches = new ConcurrentHashMap<>();
    private final Scheduler timer = new Scheduler("live-access", 1);

    public LiveRoutes(RecordingLookup lookup, AccessCheck accessCheck, LiveViews views) {
        this.lookup = lookup;
        this.accessCheck = accessCheck;
        this.views = views;
        timer.every(1000, "check the rights of live viewers", this::recheck);
    }

    @Override
    public void addTo(Routes routes) {
        routes.socket(
                Routes.RECORDING + "/live",
                Rule.VIEWER,
                context ->
                        context.attribute(ADMISSION, new Admission(AccessCheck.caller(context), lookup.any(context))),
                socket -> {
                    socket.onConnect(this::join);
                    socket.onClose(this::leave);
                    socket.onError(this::leave);
                });
    }

    private void join(WsContext socket) throws IOException {
        Admission admission = requireNonNull(socket.attribute(ADMISSION));
        Viewer viewer = new LiveSocket(socket.session, backlog);
        if (admission.visibility() instanceof Visibility.Running running) {
            LiveScope scope = running.scope();
            Role role = admission.caller().role();
            Runnable end =
                    views.watch(scope, running.partStatus().recording(), () -> isShown(scope, () -> role), viewer);
            watches.put(socket.sessionId(), new Watch(admission.caller(), scope, viewer, end));
            if (!socket.session.isOpen()) {
                leave(socket);
            }
        } else {
            viewer.send(LiveMessage.ENDED);
            viewer.finish();
        }
    }

    /** The debrief so far, for a caller in this role. */
    Analysis analyse(Visibility.Running running, Role role, Gazetteer terrain, boolean hideKills) throws IOException {
        LiveScope scope = running.scope();
        return views.analyse(
                        scope, running.partStatus().recording(), () -> isShown(scope, () -> role), terrain, hideKills)
                .orElseThrow(() -> new Problem(503, "The mission has just ended or been closed. Try again."));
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
            AccessCheck.Caller caller = watch.caller();
            if (!verdicts.computeIfAbsent(
                    List.of(caller, watch.scope()),
                    same -> isShown(watch.scope(), () -> accessCheck.roleOf(caller.token(), caller.cookie())))) {
                watch.end().run();
                watch.viewer().drop();
            }
        }
    }

    private boolean isShown(LiveScope scope, IOSupplier<Role> role) {
        try {
            Visibility visibility = lookup.recordings().find(scope.id(), role.get());
            return visibility instanceof Visibility.Finished
                    || (visibility instanceof Visibility.Running running
                            && running.scope().equals(scope));
        } catch (IOException | RuntimeException failure) {
            LOG.warn("Cannot check a live viewer's rights, so they must connect again: {}", Failures.describe(failure));
            return false;
        }
    }

    @Override
    public void close() {
        timer.close();
    }
}
