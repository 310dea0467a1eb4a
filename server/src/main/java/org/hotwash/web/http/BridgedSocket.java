package org.hotwash.web.http;

import io.javalin.websocket.WsBinaryMessageHandler;
import io.javalin.websocket.WsCloseHandler;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsConnectHandler;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsErrorHandler;
import io.javalin.websocket.WsMessageHandler;
import java.util.function.Consumer;

/** Takes a route's handlers, and calls them only for the connections that are not bridged to another node. */
final class BridgedSocket extends WsConfig {
    static final String BRIDGE = SocketBridge.class.getName();

    private final WsConfig socket;

    BridgedSocket(WsConfig socket) {
        this.socket = socket;
    }

    private static boolean bridged(WsContext context, Consumer<SocketBridge> action) {
        SocketBridge bridge = context.attribute(BRIDGE);
        if (bridge != null) {
            action.accept(bridge);
        }
        return bridge != null;
    }

    @Override
    public void onConnect(WsConnectHandler handler) {
        socket.onConnect(context -> {
            if (!bridged(context, bridge -> bridge.open(context.session))) {
                handler.handleConnect(context);
            }
        });
    }

    @Override
    public void onMessage(WsMessageHandler handler) {
        socket.onMessage(context -> {
            if (!bridged(context, bridge -> bridge.say(context.session, context.message()))) {
                handler.handleMessage(context);
            }
        });
    }

    @Override
    public void onBinaryMessage(WsBinaryMessageHandler handler) {
        socket.onBinaryMessage(handler);
    }

    @Override
    public void onClose(WsCloseHandler handler) {
        socket.onClose(context -> {
            if (!bridged(context, SocketBridge::close)) {
                handler.handleClose(context);
            }
        });
    }

    @Override
    public void onError(WsErrorHandler handler) {
        socket.onError(context -> {
            if (!bridged(context, SocketBridge::close)) {
                handler.handleError(context);
            }
        });
    }
}
