package org.hotwash.harness.arma3;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLContext;
import org.hotwash.io.concurrent.Threads;

/** Stands where Caddy would: it ends TLS, and passes the bytes on to a port of this machine. */
final class HttpsProxy implements Closeable {
    final AtomicInteger connections = new AtomicInteger();

    /** Of requests, once decrypted. */
    final AtomicLong bytesReceived = new AtomicLong();

    /** What each connection that has ended was shown. */
    final List<SSLContext> ended = new CopyOnWriteArrayList<>();

    /** For new connections. */
    volatile SSLContext certificate;

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("https"));
    private final int target;

    HttpsProxy(SSLContext certificate, int target) throws IOException {
        this.certificate = certificate;
        this.target = target;
        threads.execute(this::serve);
    }

    String url() {
        return "https://localhost:" + listener.getLocalPort();
    }

    private void serve() {
        try {
            while (true) {
                Socket game = listener.accept();
                game.setTcpNoDelay(true);
                connections.incrementAndGet();
                threads.execute(() -> passOn(game));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    private void passOn(Socket plain) {
        SSLContext shown = certificate;
        try (Socket game = shown.getSocketFactory().createSocket(plain, null, true);
                Socket hotwash = new Socket(listener.getInetAddress(), target)) {
            hotwash.setTcpNoDelay(true);
            threads.execute(() -> passBack(hotwash, game));
            InputStream requests = game.getInputStream();
            byte[] block = new byte[1 << 16];
            for (int size; (size = requests.read(block)) > 0; ) {
                bytesReceived.addAndGet(size);
                hotwash.getOutputStream().write(block, 0, size);
            }
        } catch (IOException gone) {
            // The game has refused the certificate, or has exited.
        }
        ended.add(shown);
    }

    private static void passBack(Socket hotwash, Socket game) {
        try (game) {
            hotwash.getInputStream().transferTo(game.getOutputStream());
        } catch (IOException gone) {
            // Either end has gone.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
