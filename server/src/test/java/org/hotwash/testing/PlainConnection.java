package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Locale;

/** One connection of a browser, cheap enough to have thousands. It takes an answer only when told to. */
public final class PlainConnection implements Closeable {
    private final Socket socket = new Socket();
    private final DataInputStream in;

    public PlainConnection(int port) throws IOException {
        socket.setReceiveBufferSize(64 << 10);
        socket.setSoTimeout(120_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    public PlainConnection ask(String path) throws IOException {
        socket.getOutputStream()
                .write(("GET " + path + " HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n")
                        .getBytes(UTF_8));
        return this;
    }

    /** Reads the whole answer, and gives its status. */
    public int take() throws IOException {
        int status = Integer.parseInt(line().split(" ", -1)[1]);
        long length = -1;
        for (String header = line(); !header.isEmpty(); header = line()) {
            if (header.toLowerCase(Locale.ROOT).startsWith("content-length:")) {
                length =
                        Long.parseLong(header.substring(header.indexOf(':') + 1).strip());
            }
        }
        if (length >= 0) {
            in.skipNBytes(length);
        }
        for (long chunk = length; length < 0 && chunk != 0; line()) {
            chunk = Long.parseLong(line(), 16);
            in.skipNBytes(chunk);
        }
        return status;
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (byte next = in.readByte(); next != '\n'; next = in.readByte()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
