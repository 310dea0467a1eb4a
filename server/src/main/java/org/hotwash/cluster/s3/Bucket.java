package org.hotwash.cluster.s3;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.davidmoten.aws.lw.client.Client;
import com.github.davidmoten.aws.lw.client.HttpMethod;
import com.github.davidmoten.aws.lw.client.Request;
import com.github.davidmoten.aws.lw.client.ResponseInputStream;
import com.github.davidmoten.aws.lw.client.xml.XmlElement;
import com.github.davidmoten.aws.lw.client.xml.XmlParseException;
import com.github.davidmoten.aws.lw.client.xml.builder.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.concurrent.Backoff;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.net.UnreachableException;
import org.hotwash.io.net.WebAddress;

/** The few S3 calls that a store needs. Keys count from the address's folder. Thread-safe. */
public final class Bucket {
    /** Each part is held in memory. S3 wants at least 5 MiB, and takes 10,000. */
    static final int PART_BYTES = 8 << 20;

    private static final int NOT_FOUND = 404;

    /** R2 takes one write a second to a key, and answers 429 to more. S3 answers 503 when it is busy. */
    private static final Duration FIRST_PAUSE = Duration.ofMillis(1_100);

    private static final int MOST_PAUSES = 3;

    private final Client client;
    private final String address;
    private final String name;
    private final String root;
    private final OldVersions oldVersions = new OldVersions(this);

    /** The address is in path style: the server, the bucket, and any folder. */
    public Bucket(WebAddress address, String region, String accessKey, String secretKey) {
        this.address = address.toString();
        String[] path = (URI.create(this.address).getPath() + "/").split("/", 3);
        name = path[1];
        root = path[2];
        client = Client.s3()
                .region(region)
                .accessKey(accessKey)
                .secretKey(secretKey)
                .baseUrlFactory((service, where) -> address.origin())
                .connectTimeout(5, TimeUnit.SECONDS)
                .readTimeout(30, TimeUnit.SECONDS)
                .retryMaxAttempts(2)
                .retryStatusCodes(408, 500, 502, 504)
                .build();
    }

    public String placeOf(String key) {
        return address + "/" + key;
    }

    Request about(String key, HttpMethod method) {
        return client.path(name, root + key).method(method);
    }

    /** What lies straight in a folder, by name. */
    SortedMap<String, Stamp> list(String folder) throws IOException {
        SortedMap<String, Stamp> files = new TreeMap<>();
        String prefix = root + folder;
        for (String token = ""; ; ) {
            Request request = client.path(name)
                    .query("list-type", "2")
                    .query("delimiter", "/")
                    .query("prefix", prefix);
            XmlElement page = xml(token.isEmpty() ? request : request.query("continuation-token", token), folder);
            for (XmlElement file : page.childrenWithName("Contents")) {
                files.put(
                        file.content("Key").substring(prefix.length()),
                        stamp(file.content("Size"), file.content("ETag")));
            }
            if (!page.content("IsTruncated").equals("true")) {
                // Some tools make a folder as an empty file of its name.
                files.remove("");
                return files;
            }
            token = page.content("NextContinuationToken");
        }
    }

    /** A bucket's times are whole seconds, so the tag, which follows the content, tells versions apart instead. */
    private static Stamp stamp(String bytes, String tag) {
        return new Stamp(Long.parseLong(bytes), Long.parseLong(Digests.hex(tag.replace("\"", ""), 7), 16));
    }

    private static Stamp stampOf(ResponseInputStream answer) {
        return stamp(
                header(answer, "Content-Length").orElse("0"),
                header(answer, "ETag").orElse(""));
    }

    private static Optional<String> header(ResponseInputStream answer, String header) {
        return answer.headers().entrySet().stream()
                .filter(entry -> header.equalsIgnoreCase(entry.getKey()))
                .map(entry -> entry.getValue().get(0))
                .findFirst();
    }

    Stamp stampOf(String key) throws IOException {
        try (ResponseInputStream answer = send(about(key, HttpMethod.HEAD), key, true)) {
            return answer.statusCode() == NOT_FOUND ? Stamp.ABSENT : stampOf(answer);
        }
    }

    Optional<byte[]> read(String key) throws IOException {
        try (ResponseInputStream answer = send(about(key, HttpMethod.GET), key, true)) {
            if (isAbsent(answer, key)) {
                return Optional.empty();
            }
            byte[] content = Store.small(answer, placeOf(key));
            requireWhole(answer, content.length, key);
            return Optional.of(content);
        }
    }

    /** Gives the stamp of what was fetched. */
    Stamp download(String key, Path target) throws IOException {
        try (ResponseInputStream answer = send(about(key, HttpMethod.GET), key, true)) {
            if (isAbsent(answer, key)) {
                throw new NoSuchFileException(placeOf(key));
            }
            requireWhole(answer, Files.copy(answer, target), key);
            return stampOf(answer);
        }
    }

    /** A missing bucket or a proxy answers 404 too, and must not pass for a file that hides or forbids nothing. */
    private boolean isAbsent(ResponseInputStream answer, String key) throws IOException {
        if (answer.statusCode() != NOT_FOUND) {
            return false;
        }
        String body = new String(answer.readNBytes(4096), UTF_8);
        if (!body.contains("<Code>NoSuchKey</Code>")) {
            throw refused(key, NOT_FOUND, body);
        }
        return true;
    }

    /** Java takes a connection that drops for the end of the body. */
    private void requireWhole(ResponseInputStream answer, long bytes, String key) throws IOException {
        if (bytes < stampOf(answer).bytes()) {
            throw new IOException(placeOf(key) + " did not arrive whole");
        }
    }

    void write(String key, byte[] content) throws IOException {
        try (ResponseInputStream answer = send(about(key, HttpMethod.PUT).requestBody(content), key, false)) {
            if (header(answer, "x-amz-version-id").isPresent()) {
                oldVersions.delete(key);
            }
        }
    }

    /** Fails unless the keys may list, read and write. The write has a wrong checksum, so that the store drops it. */
    public void examine() throws IOException {
        String key = "doctor-probe";
        list("");
        read(key);
        Request spoilt = about(key, HttpMethod.PUT)
                .header("Content-MD5", Base64.getEncoder().encodeToString(new byte[16]))
                .requestBody(new byte[1]);
        try (ResponseInputStream answer = answerTo(spoilt)) {
            String body = new String(answer.readNBytes(4096), UTF_8);
            if (answer.statusCode() / 100 == 2) {
                delete(key);
            } else if (!body.contains("Digest</Code>")) {
                throw refused(key, answer.statusCode(), body);
            }
        }
    }

    void upload(String key, Path file) throws IOException {
        if (Files.size(file) <= PART_BYTES) {
            write(key, Files.readAllBytes(file));
            return;
        }
        String upload = xml(about(key, HttpMethod.POST).query("uploads"), key).content("UploadId");
        try (InputStream in = Files.newInputStream(file)) {
            Xml parts = Xml.create("CompleteMultipartUpload");
            for (int number = 1; (number - 1L) * PART_BYTES < Files.size(file); number++) {
                Request part = about(key, HttpMethod.PUT)
                        .query("partNumber", "" + number)
                        .query("uploadId", upload);
                try (ResponseInputStream answer = send(part.requestBody(in.readNBytes(PART_BYTES)), key, false)) {
                    parts.element("Part")
                            .element("PartNumber")
                            .content("" + number)
                            .up()
                            .element("ETag")
                            .content(header(answer, "ETag").orElse(""));
                }
            }
            xml(
                    about(key, HttpMethod.POST)
                            .query("uploadId", upload)
                            .header("Content-Type", "application/xml")
                            .requestBody(parts.toString()),
                    key);
        } catch (IOException failure) {
            try {
                send(about(key, HttpMethod.DELETE).query("uploadId", upload), key, true)
                        .close();
            } catch (IOException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
        oldVersions.delete(key);
    }

    void delete(String key) throws IOException {
        send(about(key, HttpMethod.DELETE), key, true).close();
        oldVersions.delete(key);
    }

    /** The first page of a file's versions and delete markers. It may also hold files whose names begin alike. */
    Request versionsOf(String key) {
        return client.path(name).query("versions", "").query("prefix", fullKey(key));
    }

    String fullKey(String key) {
        return root + key;
    }

    XmlElement xml(Request request, String key) throws IOException {
        try (ResponseInputStream answer = send(request, key, false)) {
            String text = new String(Store.small(answer, placeOf(key)), UTF_8);
            XmlElement xml = XmlElement.parse(text, false);
            // Completing an upload can fail after its 200 has been sent.
            if (xml.name().equals("Error")) {
                throw refused(key, answer.statusCode(), text);
            }
            return xml;
        } catch (XmlParseException notS3) {
            throw new IOException(address + " does not answer as an S3 store", notS3);
        }
    }

    ResponseInputStream send(Request request, String key, boolean mayBeAbsent) throws IOException {
        ResponseInputStream answer = answerTo(request);
        if (answer.statusCode() / 100 == 2 || (mayBeAbsent && answer.statusCode() == NOT_FOUND)) {
            return answer;
        }
        try (answer) {
            throw refused(key, answer.statusCode(), new String(answer.readNBytes(4096), UTF_8));
        }
    }

    private ResponseInputStream answerTo(Request request) throws IOException {
        for (int refusals = 1; ; refusals++) {
            ResponseInputStream answer;
            try {
                answer = request.responseInputStream();
            } catch (RuntimeException failure) {
                throw new UnreachableException("the store " + address, failure);
            }
            if ((answer.statusCode() != 429 && answer.statusCode() != 503) || refusals > MOST_PAUSES) {
                return answer;
            }
            answer.close();
            Threads.sleep(Backoff.after(refusals, FIRST_PAUSE, 1));
        }
    }

    /** Only the code, since the rest of a refusal may quote the access key. */
    private IOException refused(String key, int status, String body) {
        Matcher code = Pattern.compile("<Code>(\\w{1,60})</Code>").matcher(body);
        return new IOException(
                "the store refuses " + placeOf(key) + " with " + status + (code.find() ? " " + code.group(1) : ""));
    }
}
