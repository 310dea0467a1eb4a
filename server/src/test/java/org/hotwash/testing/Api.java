package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.Json;

/** Calls a Hotwash's HTTP routes as one kind of caller. */
public record Api(String url, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, HttpHeaders headers, byte[] body) {
        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }

        public String text() {
            return new String(body, UTF_8);
        }

        public JsonNode json() throws IOException {
            return Json.MAPPER.readTree(body);
        }

        public Reply expect(int expected) {
            assertThat(status).as(text()).isEqualTo(expected);
            return this;
        }

        /** The detail of a problem+json refusal. */
        public String problem(int expected) throws IOException {
            assertThat(expect(expected).header("Content-Type")).startsWith("application/problem+json");
            assertThat(json().get("status").asInt()).isEqualTo(expected);
            return json().get("detail").asText();
        }
    }

    public Api(String url) {
        this(url, Map.of());
    }

    public Api with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Api(url, more);
    }

    public Api withToken(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Reply tryPassword(String password) throws IOException {
        return with("Content-Type", "application/json")
                .send("POST", "/signin", Json.bytes(Map.of("password", password)));
    }

    /** As the site's own pages call afterwards. */
    public Api signIn(String password) throws IOException {
        String cookie = tryPassword(password).expect(200).header("Set-Cookie");
        return with("Cookie", cookie.substring(0, cookie.indexOf(';'))).with("X-Requested-With", "test");
    }

    public Reply get(String path) throws IOException {
        return send("GET", path);
    }

    public JsonNode json(String path) throws IOException {
        return get(path).expect(200).json();
    }

    public List<String> titles(String query) throws IOException {
        return json("/api/recordings?" + query).get("items").findValuesAsText("title");
    }

    public Reply patch(String id, String keys) throws IOException {
        return with("Content-Type", "application/json")
                .send(
                        "PATCH",
                        "/api/recordings/" + id,
                        Game.json("{" + keys + "}").getBytes(UTF_8));
    }

    /** Gives the recording's id. */
    public String upload(byte[] file) throws IOException {
        return send("POST", "/api/recordings", file)
                .expect(201)
                .json()
                .get("id")
                .asText();
    }

    public Reply postForm(String path, Map<String, String> fields, byte[] file) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        String head = "--edge\r\nContent-Disposition: form-data; name=";
        if (file != null) {
            body.writeBytes((head + "\"file\"; filename=\"upload.gz\"\r\n\r\n").getBytes(UTF_8));
            body.writeBytes(file);
            body.writeBytes("\r\n".getBytes(UTF_8));
        }
        fields.forEach(
                (name, value) -> body.writeBytes((head + "\"" + name + "\"\r\n\r\n" + value + "\r\n").getBytes(UTF_8)));
        body.writeBytes("--edge--\r\n".getBytes(UTF_8));
        return with("Content-Type", "multipart/form-data; boundary=edge").send("POST", path, body.toByteArray());
    }

    public Reply send(String method, String path) throws IOException {
        return send(method, path, new byte[0]);
    }

    public Reply send(String method, String path, byte[] body) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        try {
            HttpResponse<byte[]> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (InterruptedException interrupted) {
            throw new IOException(interrupted);
        }
    }

    public LiveClient watch(String id) {
        return open("/api/recordings/" + id + "/live");
    }

    public LiveClient open(String socketPath) {
        WebSocket.Builder socket = HTTP.newWebSocketBuilder();
        headers.forEach(socket::header);
        return new LiveClient(socket, URI.create(url.replaceFirst("^http", "ws") + socketPath));
    }
}
