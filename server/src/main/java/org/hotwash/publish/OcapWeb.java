package org.hotwash.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.Secrets;
import org.hotwash.encoding.WebAddress;
import org.hotwash.storage.Failures;
import org.hotwash.storage.Threads;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An OCAP2 web server of 2025 or 2026. No message from here holds the secret. */
public final class OcapWeb {
    private static final Logger LOG = LoggerFactory.getLogger(OcapWeb.class);
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final int SLOWEST_BYTES_A_SECOND = 20_000;
    private static final int QUOTED_CHARACTERS = 200;

    private static final String ADD = "api/v1/operations/add";

    /** The 2025 server lists nothing without {@code older}. */
    private static final String LIST = "api/v1/operations?name=&tag=&newer=1970-01-01&older=2999-12-31";

    /** Answers that mean that the list or a file is closed to us for good, and not merely down. */
    private static final Set<Integer> NOT_OFFERED = Set.of(301, 302, 303, 307, 308, 400, 401, 403, 404, 405, 501);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();
    private final WebAddress address;
    private final String secret;

    public OcapWeb(WebAddress address, String secret) {
        this.address = address;
        this.secret = secret;
    }

    WebAddress address() {
        return address;
    }

    void upload(Parcel parcel, Path file) throws IOException {
        MultipartForm form = new MultipartForm()
                .field("secret", secret)
                .field("filename", parcel.filename())
                .field("worldName", parcel.worldName())
                .field("missionName", parcel.missionName())
                .field("missionDuration", String.format(Locale.ROOT, "%.2f", parcel.durationSeconds()))
                .field("tag", parcel.tag());
        HttpRequest.Builder request = address.request(ADD)
                .header("Content-Type", form.contentType())
                .POST(form.withFile("file", parcel.filename() + ".gz", file));
        Reply reply = send(request, PATIENCE.plusSeconds(Files.size(file) / SLOWEST_BYTES_A_SECOND), 1 << 16);
        int status = reply.status();
        requireAdmitted(status);
        if (status / 100 != 2) {
            throw UploadFailure.unclear("the server answered " + status + ": " + quote(reply));
        } else if (reply.text().stripLeading().startsWith("<")) {
            throw UploadFailure.unclear("the answer was a web page, which OCAP2 does not send. Check OCAP_WEB_URL");
        }
    }

    private static void requireAdmitted(int status) throws UploadFailure {
        if (status == 401 || status == 403) {
            throw UploadFailure.clear("the server refused the secret (" + status
                    + "): OCAP_API_SECRET is wrong. It must equal the server's own");
        } else if (status == 404 || status == 405 || status / 100 == 3) {
            throw UploadFailure.clear("there is no OCAP2 upload route at that address (" + status
                    + "). Check OCAP_WEB_URL for http or https, and for a prefix such as /aar");
        }
    }

    /** Both servers check the secret, and then refuse an upload with no duration before they store anything. */
    public void trySecret() throws IOException {
        requireAdmitted(offer(secret));
        int toStranger = offer(Secrets.random(24));
        if (toStranger != 401 && toStranger != 403) {
            throw new IOException("it answers a wrong secret with " + toStranger
                    + ", so it is not OCAP2, or it is down behind a proxy");
        }
    }

    private int offer(String anySecret) throws IOException {
        MultipartForm form = new MultipartForm().field("secret", anySecret);
        return send(
                        address.request(ADD)
                                .header("Content-Type", form.contentType())
                                .POST(form.withoutFile()),
                        Duration.ofSeconds(15),
                        1)
                .status();
    }

    /** A row in the list is no proof, since the server adds it before it stores the file. */
    boolean holds(Parcel parcel) throws IOException {
        String listed = listedName(parcel.filename());
        if (listed == null) {
            return false;
        }
        // The 2025 server serves the listed name, and the 2026 one adds the extensions.
        for (String name : List.of(listed, listed + ".json.gz")) {
            Reply file = send(address.request("data/" + name), PATIENCE, 16);
            if (file.status() == 401 || file.status() == 403 || (file.status() == 200 && looksLikeRecording(file))) {
                return true;
            } else if (file.status() != 200 && !NOT_OFFERED.contains(file.status())) {
                throw UploadFailure.unclear("the server lists it, and answers " + file.status() + " for its file");
            }
        }
        return false;
    }

    private static boolean looksLikeRecording(Reply file) {
        return file.body().length > 0 && (file.body()[0] == 0x1F || file.body()[0] == '{');
    }

    private @Nullable String listedName(String filename) throws IOException {
        Reply list = send(address.request(LIST), PATIENCE, 64 << 20);
        if (list.status() != 200 && !NOT_OFFERED.contains(list.status())) {
            throw UploadFailure.unclear(
                    "an earlier attempt may have arrived, and the server's list answers " + list.status());
        }
        if (list.status() != 200) {
            LOG.warn("The list of {} is not open ({}), so {} may arrive twice", address, list.status(), filename);
            return null;
        }
        // The name is unique and needs no escaping, so the text can be searched as it is.
        return Stream.of(filename, filename.substring(0, filename.lastIndexOf('.')))
                .filter(name -> list.text().contains('"' + name + '"'))
                .findFirst()
                .orElse(null);
    }

    private record Reply(int status, byte[] body) {
        String text() {
            return new String(body, UTF_8);
        }
    }

    /** The time covers the whole exchange, which the client's own timeout does not. */
    private Reply send(HttpRequest.Builder request, Duration patience, int bodyBytes) throws IOException {
        try {
            HttpResponse<InputStream> response =
                    http.send(request.timeout(patience).build(), HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                CompletableFuture<byte[]> reading = CompletableFuture.supplyAsync(
                        () -> readUpTo(body, bodyBytes),
                        task -> Threads.named("ocap-reply").newThread(task).start());
                return new Reply(response.statusCode(), reading.get(PATIENCE.toSeconds(), TimeUnit.SECONDS));
            }
        } catch (ConnectException | HttpConnectTimeoutException | SSLHandshakeException unreachable) {
            throw UploadFailure.clear("the server cannot be reached: " + Failures.describe(unreachable));
        } catch (IOException | ExecutionException | TimeoutException broken) {
            throw UploadFailure.unclear("the connection broke: " + Failures.describe(broken));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw UploadFailure.unclear("Hotwash stopped during the upload");
        }
    }

    private static byte[] readUpTo(InputStream body, int bytes) {
        try {
            return body.readNBytes(bytes);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** A server may echo the request. */
    private String quote(Reply reply) {
        String text = reply.text();
        if (!secret.isEmpty()) {
            String inJson = new String(Json.bytes(secret), UTF_8);
            for (String form :
                    List.of(secret, inJson.substring(1, inJson.length() - 1), URLEncoder.encode(secret, UTF_8))) {
                text = text.replace(form, "***");
            }
        }
        return text.substring(0, Math.min(text.length(), QUOTED_CHARACTERS)).strip();
    }
}
