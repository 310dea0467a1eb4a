package org.hotwash.testing;

import com.github.davidmoten.aws.lw.client.Client;
import com.github.davidmoten.aws.lw.client.HttpMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A real S3 server on loopback, which checks signatures. It is started when a test first needs it and stopped with the JVM. */
public final class Seaweed {
    private static final String ACCESS_KEY = "access-key-of-the-tests";
    private static final String SECRET_KEY = "secret/key+of-the-tests";
    private static final List<String> PORTS = List.of(
            "s3.port",
            "s3.port.grpc",
            "master.port",
            "master.port.grpc",
            "volume.port",
            "volume.port.grpc",
            "filer.port",
            "filer.port.grpc");
    private static final AtomicInteger FOLDERS = new AtomicInteger();
    private static String origin;
    private static Client client;

    private Seaweed() {}

    /** The settings of a new, empty folder in a bucket. */
    public static synchronized Map<String, String> newFolder() throws IOException {
        if (origin == null) {
            start();
        }
        return Map.of(
                "HOTWASH_S3_URL", origin + "/hotwash/library" + FOLDERS.incrementAndGet(),
                "HOTWASH_S3_ACCESS_KEY", ACCESS_KEY,
                "HOTWASH_S3_SECRET_KEY", SECRET_KEY);
    }

    /** The settings of a new bucket that keeps every version of each file. */
    public static Map<String, String> newVersionedBucket() throws IOException {
        Map<String, String> settings = new HashMap<>(newFolder());
        String bucket = "versioned" + FOLDERS.incrementAndGet();
        client.path(bucket).method(HttpMethod.PUT).requestBody("").execute();
        client.path(bucket)
                .method(HttpMethod.PUT)
                .query("versioning")
                .requestBody("<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>")
                .execute();
        settings.put("HOTWASH_S3_URL", origin + "/" + bucket);
        return settings;
    }

    /** The name of each version and delete marker in such a bucket. */
    public static List<String> versionsIn(Map<String, String> settings) {
        String url = settings.get("HOTWASH_S3_URL");
        return client.path(url.substring(origin.length() + 1)).query("versions").responseAsXml().children().stream()
                .filter(child -> child.name().matches("Version|DeleteMarker"))
                .map(child -> child.content("Key"))
                .toList();
    }

    private static void start() throws IOException {
        Path weed =
                Daemons.find("weed", List.of(Path.of(System.getProperty("user.home"), ".cache/hotwash/seaweedfs/bin")));
        Path folder = Daemons.newFolder();
        int[] ports = Daemons.freePorts(PORTS.size());
        List<String> command = new ArrayList<>(List.of(
                weed.toString(),
                "server",
                "-dir=.",
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-master.peers=none",
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=64",
                "-volume.max=60",
                "-volume.minFreeSpace=0",
                "-s3",
                "-s3.port.iceberg=0",
                "-filer.localSocket=filer.sock",
                "-s3.localSocket=s3.sock"));
        for (int index = 0; index < ports.length; index++) {
            command.add("-" + PORTS.get(index) + "=" + ports[index]);
        }
        Daemons.start(
                folder,
                Map.of("AWS_ACCESS_KEY_ID", ACCESS_KEY, "AWS_SECRET_ACCESS_KEY", SECRET_KEY),
                command.toArray(String[]::new));
        String address = "http://127.0.0.1:" + ports[0];
        client = Client.s3()
                .region("us-east-1")
                .accessKey(ACCESS_KEY)
                .secretKey(SECRET_KEY)
                .baseUrlFactory((service, region) -> address)
                .retryMaxAttempts(1)
                .build();
        Eventually.until("SeaweedFS to take a file", () -> {
            try {
                client.path("hotwash").method(HttpMethod.PUT).requestBody("").response();
                return client.path("hotwash", "probe")
                        .method(HttpMethod.PUT)
                        .requestBody(new byte[10_000])
                        .response()
                        .isOk();
            } catch (RuntimeException notYet) {
                return false;
            }
        });
        origin = address;
    }

    /** A new library that nodes can share. */
    public static Map<String, String> withPostgres() throws IOException {
        Map<String, String> settings = new HashMap<>(newFolder());
        settings.put("DATABASE_URL", Postgres.newDatabase());
        return settings;
    }
}
