package org.hotwash.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import javax.net.ssl.SSLHandshakeException;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.net.WebAddress;
import org.hotwash.library.Focus;
import org.hotwash.publish.Outcome.Result;
import org.hotwash.recording.Manifest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An OCAP2 web server of 2025 or 2026. No message from here holds the secret. */
public final class OcapWeb {
    private static final Logger LOG = LoggerFactory.getLogger(OcapWeb.class);
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final Duration READING = Duration.ofMinutes(10);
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

    /** Throws only if nothing can have arrived. */
    Outcome upload(Manifest manifest, String filename, Path file) throws IOException {
        MultipartForm form = new MultipartForm()
                .field("secret", secret)
                .field("filename", filename)
                .field("worldName", OcapExport.worldName(manifest.mission()))
                .field("missionName", OcapExport.missionName(manifest))
                .field("missionDuration", String.format(Locale.ROOT, "%.2f", OcapExport.durationSeconds(manifest)))
                .field("tag", manifest.mission().tag());
        Focus.of(manifest)
                .ifPresent(focus -> form.field("focusStart", Integer.toString(focus.startFrame()))
                        .field("focusEnd", Integer.toString(focus.endFrame())));
        HttpRequest.Builder request = address.request(ADD)
                .header("Content-Type", form.contentType())
                .POST(form.withFile(
                        "file", filename + ".gz", "application/gzip", HttpRequest.BodyPublishers.ofFile(file)));
        Reply<String> reply;
        try {
            reply = send(request, TIMEOUT.plusSeconds(Files.size(file) / SLOWEST_BYTES_A_SECOND), textUpTo(1 << 16));
        } catch (BrokenExchange broken) {
            return new Outcome(Result.UNANSWERED, Failures.describe(broken));
        }
        int status = reply.status();
        requireAdmitted(status);
        if (status == 413) {
            return new Outcome(
                    Result.STOPPED,
                    "a proxy in front of OCAP2 refuses a file of this size (413). Raise its limit. Then choose Upload to"
                            + " OCAP2 in this recording's menu, or restart Hotwash");
        } else if (status / 100 != 2) {
            return new Outcome(Result.UNANSWERED, "the server answered " + status + ": " + quote(reply.body()));
        } else if (reply.body().stripLeading().startsWith("<")) {
            return new Outcome(
                    Result.UNANSWERED, "the answer was a web page, which OCAP2 does not send. Check OCAP_WEB_URL");
        }
        return new Outcome(Result.DELIVERED, "to " + address);
    }

    private static void requireAdmitted(int status) throws IOException {
        if (status == 401 || status == 403) {
            throw new IOException("the server refused the secret (" + status
                    + "): OCAP_API_SECRET is wrong. It must equal the server's own");
        } else if (status == 404 || status == 405 || status / 100 == 3) {
            throw new IOException("there is no OCAP2 upload route at that address (" + status
                    + "). Check OCAP_WEB_URL for http or https, and for a prefix such as /aar");
        }
    }

    /** Both servers check the secret, and then refuse an upload with no duration before they store anything. */
    void requireReady() throws IOException {
        int status = offer(secret);
        requireAdmitted(status);
        if (status >= 502) {
            throw new IOException("a proxy answers " + status + ", so OCAP2 is down behind it");
        }
    }

    public void trySecret() throws IOException {
        requireReady();
        int toStranger = offer(Secrets.random(24));
        if (toStranger != 401 && toStranger != 403) {
            throw new IOException("it answers a wrong secret with " + toStranger + ", so it is not OCAP2");
        }
    }

    private int offer(String anySecret) throws IOException {
        MultipartForm form = new MultipartForm().field("secret", anySecret);
        return send(
                        address.request(ADD)
                                .header("Content-Type", form.contentType())
                                .POST(form.withoutFile()),
                        Duration.ofSeconds(15),
                        textUpTo(1))
                .status();
    }

    /** The listed names of the rows whose file name ends so. Empty if the list is closed to us. */
    Optional<List<String>> rowsEndingIn(String ending) throws IOException {
        Reply<String> list = send(address.request(LIST), TIMEOUT, textUpTo(64 << 20));
        if (NOT_OFFERED.contains(list.status())) {
            LOG.warn("The list of {} is not open ({}), so {} may arrive twice", address, list.status(), ending);
            return Optional.empty();
        } else if (list.status() != 200) {
            throw new IOException(
                    "an earlier attempt may have arrived, and the server's list answers " + list.status());
        }
        // Our names need no escaping, so the text can be searched as it is. The 2026 server drops the extension.
        return Optional.of(Pattern.compile("\"filename\":\\s*\"([\\w-]*" + Pattern.quote(ending) + "(?:\\.json)?)\"")
                .matcher(list.body())
                .results()
                .map(row -> row.group(1))
                .toList());
    }

    /** A row is no proof, and nor is the start of a file: both stay when the server fails to store the rest. */
    boolean holdsWhole(String listed) throws IOException {
        // The 2025 server serves the listed name, and the 2026 one adds the extensions.
        for (String name : List.of(listed, listed + ".json.gz")) {
            Reply<Boolean> file = send(address.request("data/" + name), TIMEOUT, OcapWeb::isWhole);
            if (file.status() == 200 && file.body()) {
                return true;
            } else if (file.status() != 200 && !NOT_OFFERED.contains(file.status())) {
                throw new IOException("the server lists it, and answers " + file.status() + " for its file");
            }
        }
        return false;
    }

    /** The length would prove nothing, since a proxy may compress the file anew. */
    private static boolean isWhole(InputStream file) throws IOException {
        try (InputStream json = OcapImport.expand(file);
                JsonParser parser = Json.MAPPER.createParser(json)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            return isObject && parser.skipChildren().nextToken() == null;
        } catch (JsonProcessingException | EOFException | ZipException cutOff) {
            return false;
        }
    }

    private record Reply<T>(int status, T body) {}

    private static IOFunction<InputStream, String> textUpTo(int bytes) {
        return body -> new String(body.readNBytes(bytes), UTF_8);
    }

    /** The server may have acted on the request. */
    private static final class BrokenExchange extends IOException {
        BrokenExchange(String reason) {
            super(reason);
        }
    }

    /** The body has a time limit of its own, since the client's ends at the headers. */
    private <T> Reply<T> send(HttpRequest.Builder request, Duration timeout, IOFunction<InputStream, T> reader)
            throws IOException {
        try {
            HttpResponse<InputStream> response =
                    http.send(request.timeout(timeout).build(), HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                FutureTask<T> reading = new FutureTask<>(() -> reader.apply(body));
                Threads.named("ocap-reply").newThread(reading).start();
                return new Reply<>(response.statusCode(), reading.get(READING.toSeconds(), TimeUnit.SECONDS));
            }
        } catch (ConnectException | HttpConnectTimeoutException | SSLHandshakeException unreachable) {
            throw new IOException("the server cannot be reached: " + Failures.describe(unreachable));
        } catch (IOException | ExecutionException | TimeoutException broken) {
            throw new BrokenExchange("the connection broke: " + Failures.describe(broken));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new BrokenExchange("Hotwash stopped during the upload");
        }
    }

    /** A server may echo the request. */
    private String quote(String answer) {
        String text = answer;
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
