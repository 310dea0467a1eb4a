package org.hotwash.testing;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.hotwash.io.concurrent.Threads;

/** Passes TCP on to a port on loopback, until a test cuts it. */
public final class Cable implements Closeable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final int target;
    private volatile boolean cut;

    /** To the port in this URL. */
    public Cable(String url) throws IOException {
        target = URI.create(url).getPort();
        Threads.named("cable").newThread(this::acceptAll).start();
    }

    /** The same URL, by way of the cable. */
    public String reroute(String url) {
        return url.replace(":" + target + "/", ":" + listener.getLocalPort() + "/");
    }

    public void cut() throws IOException {
        cut = true;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    public void mend() {
        cut = false;
    }

    private void acceptAll() {
        while (!listener.isClosed()) {
            try {
                Socket near = listener.accept();
                if (cut) {
                    near.close();
                } else {
                    Socket far = new Socket(InetAddress.getLoopbackAddress(), target);
                    pass(near, far);
                    pass(far, near);
                }
            } catch (IOException closed) {
                // The loop's condition tells whether that was the listener.
            }
        }
    }

    private void pass(Socket from, Socket to) {
        sockets.add(from);
        Threads.named("cable")
                .newThread(() -> {
                    try (from;
                            to) {
                        to.setTcpNoDelay(true);
                        from.getInputStream().transferTo(to.getOutputStream());
                    } catch (IOException broken) {
                        sockets.remove(from);
                    }
                })
                .start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
