package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.hotwash.io.json.Json;

/** Posts as Reforger does: chunked, with a form content type and an offer of h2c, over one connection. */
public final class Game implements Closeable {
    public record Reply(int status, String body) {
        public JsonNode json() throws IOException {
            return Json.MAPPER.readTree(body);
        }
    }

    private final int port;
    private final String prefix;
    private Socket socket;
    private DataInputStream in;
    private String session = "";

    public Game(int port) {
        this(port, "");
    }

    /** The prefix goes before every path. */
    Game(int port, String prefix) {
        this.prefix = prefix;
        this.port = port;
    }

    /** Test JSON is written with single quotes. */
    public static String json(String text) {
        return text.replace('\'', '"');
    }

    public Game start() throws IOException {
        return start("'worldName':'Everon','missionName':'Test','captureDelay':1");
    }

    public Game start(String keys) throws IOException {
        Reply reply = post("/api/session/start", json("{" + keys + "}").getBytes(UTF_8));
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return as(reply.json().get("sessionId").asText());
    }

    public Game as(String sessionId) {
        session = sessionId;
        return this;
    }

    public String session() {
        return session;
    }

    /** Adds the session's id to the keys. */
    public Reply attempt(String route, String keys) throws IOException {
        return post(
                "/api/session/" + route,
                json("{'sessionId':'" + session + "'," + keys + "}").getBytes(UTF_8));
    }

    public Game send(String route, String keys) throws IOException {
        Reply reply = attempt(route, keys);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return this;
    }

    public Game frame(int number, String... unitRows) throws IOException {
        return send("frames", "'frameNum':" + number + ",'units':[" + String.join(",", unitRows) + "],'vehicles':[]");
    }

    public Game events(String... events) throws IOException {
        return send("events", "'events':[" + String.join(",", events) + "]");
    }

    public Game batch(String... messages) throws IOException {
        return send("batch", "'messages':[" + String.join(",", messages) + "]");
    }

    public Game end() throws IOException {
        return send("end", "'endReason':'missionEnd'");
    }

    /** A living player on foot, this many metres east. */
    public static String unit(int id, int east) {
        return "[" + id + ",[" + east + ",20,3],90,1,0,'Able',1,'Rifleman']";
    }

    public Reply post(String path, byte[] body, String... headers) throws IOException {
        ByteArrayOutputStream request = new ByteArrayOutputStream(body.length + 512);
        request.writeBytes(("POST " + prefix + path + " HTTP/1.1\r\nHost: localhost\r\n"
                        + "Content-Type: application/x-www-form-urlencoded\r\nTransfer-Encoding: chunked\r\n"
                        + "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
                        + Arrays.stream(headers).map(header -> header + "\r\n").collect(Collectors.joining())
                        + "\r\n" + (body.length == 0 ? "" : Integer.toHexString(body.length) + "\r\n"))
                .getBytes(UTF_8));
        request.writeBytes(body);
        request.writeBytes(((body.length == 0 ? "" : "\r\n") + "0\r\n\r\n").getBytes(UTF_8));
        try {
            if (socket == null) {
                socket = new Socket(InetAddress.getLoopbackAddress(), port);
                socket.setTcpNoDelay(true);
                socket.setSoTimeout(120_000);
                in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            }
            request.writeTo(socket.getOutputStream());
            Reply reply = readReply();
            if (reply.status() != 200) {
                close();
            }
            return reply;
        } catch (IOException broken) {
            close();
            throw broken;
        }
    }

    private Reply readReply() throws IOException {
        int status = Integer.parseInt(readLine().substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
        int length = 0;
        for (String header = readLine(); !header.isEmpty(); header = readLine()) {
            if (header.toLowerCase(Locale.ROOT).startsWith("content-length:")) {
                length = Integer.parseInt(
                        header.substring(header.indexOf(':') + 1).strip());
            }
        }
        byte[] body = new byte[length];
        in.readFully(body);
        return new Reply(status, new String(body, UTF_8));
    }

    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (byte next = in.readByte(); next != '\n'; next = in.readByte()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        if (socket != null) {
            socket.close();
            socket = null;
        }
    }
}
