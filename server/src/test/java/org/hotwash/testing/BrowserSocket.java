package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.zip.Inflater;
import java.util.zip.InflaterOutputStream;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.json.Json;

/**
 * A WebSocket that asks for compression (RFC 7692), as every browser does and the JDK's client cannot.
 */
public final class BrowserSocket implements Closeable {
    private static final int FINAL = 0x80;
    private static final int DEFLATED = 0x40;
    private static final int MASKED = 0x80;
    private static final int TEXT = 1;
    private static final int PIECE_BYTES = 32 << 10;
    private static final byte[] END_OF_BLOCK = {0, 0, -1, -1};

    private final Socket socket;
    private final DataInputStream input;
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private final OutputStream inflating = new InflaterOutputStream(message, new Inflater(true));
    private int bytesASecond = Integer.MAX_VALUE;

    public BrowserSocket(Api caller, String path) throws IOException {
        URI site = URI.create(caller.url());
        socket = new Socket(site.getHost(), site.getPort());
        socket.setReceiveBufferSize(64 << 10);
        socket.setSoTimeout(60_000);
        input = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        String request =
                """
                GET %s HTTP/1.1
                Host: %s
                Cookie: %s
                Connection: Upgrade
                Upgrade: websocket
                Sec-WebSocket-Version: 13
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
                Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits

                """.formatted(path, site.getAuthority(), caller.headers().getOrDefault("Cookie", ""));
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
        StringBuilder answer = new StringBuilder();
        while (answer.indexOf("\r\n\r\n") < 0) {
            answer.append((char) input.readUnsignedByte());
        }
        assertThat(answer).startsWith("HTTP/1.1 101");
    }

    /** Of less than 126 bytes. Its mask is all zeroes, which leaves it as it is. */
    public void send(Object said) throws IOException {
        byte[] json = Json.bytes(said);
        ByteBuffer frame = ByteBuffer.allocate(6 + json.length);
        frame.put((byte) (FINAL | TEXT))
                .put((byte) (MASKED | json.length))
                .putInt(0)
                .put(json);
        socket.getOutputStream().write(frame.array());
    }

    public JsonNode receive() throws IOException {
        message.reset();
        int head = input.readUnsignedByte();
        boolean deflated = (head & DEFLATED) != 0;
        OutputStream sink = deflated ? inflating : message;
        sink.write(payload());
        while ((head & FINAL) == 0) {
            head = input.readUnsignedByte();
            sink.write(payload());
        }
        if (deflated) {
            sink.write(END_OF_BLOCK);
            sink.flush();
        }
        return Json.MAPPER.readTree(message.toByteArray());
    }

    /** Takes a message without reading it, and gives the bytes that it took on the line. */
    public int skip() throws IOException {
        int bytes = 0;
        for (int head = 0; (head & FINAL) == 0; bytes += payload().length) {
            head = input.readUnsignedByte();
        }
        return bytes;
    }

    public BrowserSocket slowedTo(int bytesASecond) {
        this.bytesASecond = bytesASecond;
        return this;
    }

    private byte[] payload() throws IOException {
        int length = input.readUnsignedByte();
        byte[] payload =
                new byte[length < 126 ? length : length == 126 ? input.readUnsignedShort() : (int) input.readLong()];
        for (int at = 0; at < payload.length; at += PIECE_BYTES) {
            int piece = Math.min(PIECE_BYTES, payload.length - at);
            input.readFully(payload, at, piece);
            Threads.sleep(Duration.ofMillis(1000L * piece / bytesASecond));
        }
        return payload;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
