package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Game;

/** A second-screen tool, written from docs/reference/relay.md. */
final class RelayClient implements Closeable {
    private final Socket socket = new Socket();
    private final BufferedReader in;
    private String cursor = "";

    RelayClient(int port, String firstLine) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(120_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        assertThat(next().get("protocol").asText()).isEqualTo("hotwash-relay");
        socket.getOutputStream().write((Game.json(firstLine) + "\r\n").getBytes(UTF_8));
    }

    static RelayClient join(int port, String moreKeys) throws IOException {
        RelayClient client = new RelayClient(port, "{'type':'join'" + moreKeys + "}");
        assertThat(client.next().get("type").asText()).isEqualTo("welcome");
        return client;
    }

    JsonNode next() throws IOException {
        JsonNode line = Json.MAPPER.readTree(in.readLine());
        cursor = line.path("cursor").asText(cursor);
        return line;
    }

    /** The lines about missions, up to and including the first that holds this text. */
    List<JsonNode> until(String text) throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        JsonNode line;
        do {
            line = next();
            if (line.has("mission")) {
                lines.add(line);
            }
        } while (!line.toString().contains(text));
        return lines;
    }

    /** The keys with which to come back. */
    String resumption() {
        return ",'cursor':'" + cursor + "'";
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
