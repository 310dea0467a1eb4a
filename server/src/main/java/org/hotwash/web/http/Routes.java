package org.hotwash.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.websocket.WsConfig;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.hotwash.io.net.WebAddress;

/** Adds routes, each behind its {@link Rule}. With a URL prefix they answer both with and without it, since proxies differ. */
public final class Routes {
    public static final String RECORDING = "/api/recordings/{id}";

    /** Holds a caller to a rule. */
    interface Guard {
        void admit(Context context, Rule rule) throws IOException;
    }

    /** Finds the other node that must answer a request, if there is one. */
    interface Detour {
        Optional<WebAddress> nodeFor(String route, Context context) throws IOException;
    }

    /** Routes that belong together. */
    public interface Group {
        void addTo(Routes routes);
    }

    private final RoutesConfig config;
    private final Guard accessCheck;
    private final Detour detour;
    private final Dispatcher dispatcher;
    private final Set<String> prefixes;
    private final FormerPrefix formerPrefix = new FormerPrefix();

    Routes(RoutesConfig config, Guard accessCheck, Detour detour, Dispatcher dispatcher, String prefix) {
        this.dispatcher = dispatcher;
        this.detour = detour;
        this.config = config;
        this.accessCheck = accessCheck;
        prefixes = new LinkedHashSet<>(List.of(prefix, ""));
    }

    public FormerPrefix formerPrefix() {
        return formerPrefix;
    }

    /** Sees every request first, whether or not a route answers it. */
    public void before(Handler handler) {
        config.before(handler);
    }

    public void get(String path, Rule rule, Handler handler) {
        add(HandlerType.GET, path, rule, handler);
        // Left to itself, Javalin answers 200 to any HEAD.
        add(HandlerType.HEAD, path, rule, handler);
    }

    public void post(String path, Rule rule, Handler handler) {
        add(HandlerType.POST, path, rule, handler);
    }

    public void put(String path, Rule rule, Handler handler) {
        add(HandlerType.PUT, path, rule, handler);
    }

    public void patch(String path, Rule rule, Handler handler) {
        add(HandlerType.PATCH, path, rule, handler);
    }

    public void delete(String path, Rule rule, Handler handler) {
        add(HandlerType.DELETE, path, rule, handler);
    }

    private void add(HandlerType method, String path, Rule rule, Handler handler) {
        Handler routed = guarded(rule, context -> {
            Optional<WebAddress> node = detour.nodeFor(path, context);
            if (node.isPresent()) {
                NodeForwarder.pass(node.get(), context);
            } else {
                handler.handle(context);
            }
        });
        boolean isRead = method.equals(HandlerType.GET) || method.equals(HandlerType.HEAD);
        for (String prefix : prefixes) {
            formerPrefix.spare(prefix + path);
            config.addHttpHandler(
                    method, prefix + path, rule == Rule.INGEST ? routed : dispatcher.offload(isRead, routed));
        }
    }

    /** The handler may refuse the upgrade. */
    public void socket(String path, Rule rule, Handler beforeUpgrade, Consumer<WsConfig> socket) {
        for (String prefix : prefixes) {
            config.wsBeforeUpgrade(prefix + path, guarded(rule, context -> {
                beforeUpgrade.handle(context);
                detour.nodeFor(path, context)
                        .ifPresent(
                                node -> context.attribute(BridgedSocket.BRIDGE, NodeForwarder.bridge(node, context)));
            }));
            config.ws(prefix + path, handlers -> socket.accept(new BridgedSocket(handlers)));
        }
    }

    private Handler guarded(Rule rule, Handler handler) {
        return context -> {
            if (rule != Rule.INGEST) {
                context.header("X-Content-Type-Options", "nosniff").header("Cache-Control", "no-store");
                accessCheck.admit(context, rule);
            }
            handler.handle(context);
        };
    }
}
