package org.hotwash.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.io.database.Database;
import org.hotwash.io.database.PostgresAddress;
import org.hotwash.io.net.WebAddress;
import org.hotwash.settings.Settings;
import org.hotwash.testing.Cli;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Postgres;
import org.hotwash.testing.Seaweed;
import org.hotwash.testing.StandInOcap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Databases and buckets as hosts really offer them. */
@Tag("slow")
class OutsideStoresTest {
    @TempDir
    Path folder;

    private String succeed(Map<String, String> settings, Object... arguments) {
        List<Object> words = new ArrayList<>(List.of(arguments));
        words.addAll(List.of("--data", folder.resolve("data")));
        Settings.all().stream()
                .filter(setting -> settings.containsKey(setting.name()))
                .forEach(setting -> words.addAll(List.of(setting.flag(), settings.get(setting.name()))));
        return Cli.succeed(words.toArray());
    }

    private Path recording(String title) throws IOException {
        return Files.write(folder.resolve(title + ".json.gz"), OcapFiles.gzipped(title));
    }

    @Test
    void theCatalogWorksBehindAPoolerInTransactionMode() throws IOException {
        Map<String, String> settings = Map.of("DATABASE_URL", Postgres.behindPooler(Postgres.newDatabase()));
        for (String title : List.of("One", "Two", "Three")) {
            succeed(settings, "import", recording(title), recording(title + "More"));
        }
        assertThat(succeed(settings, "reindex")).contains(": 6");
    }

    @Test
    void aVersionedBucketKeepsNothingThatWasReplacedOrDeleted() throws IOException {
        Map<String, String> settings = Seaweed.newVersionedBucket();
        String id = succeed(settings, "import", recording("Raid")).strip();
        succeed(settings, "delete", "--forever", id);
        assertThat(Seaweed.versionsIn(settings))
                .filteredOn(key -> !key.endsWith("/.identity"))
                .containsExactly("archive/" + id + ".json");
    }

    @Test
    void aWriteOutlastsAStoreThatAsksForPatience() throws IOException {
        AtomicInteger writes = new AtomicInteger();
        long[] firstAt = new long[1];
        HttpServer store = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        store.createContext("/", exchange -> {
            firstAt[0] = firstAt[0] == 0 ? System.nanoTime() : firstAt[0];
            boolean tooSoon = System.nanoTime() - firstAt[0] < 1_000_000_000;
            writes.addAndGet(tooSoon ? 0 : 1);
            exchange.sendResponseHeaders(tooSoon ? 429 : 200, -1);
            exchange.close();
        });
        store.start();
        try (Stores stores = Stores.of(Settings.of(Map.of(
                Settings.DATA,
                folder.toString(),
                Settings.S3_URL,
                "http://127.0.0.1:" + store.getAddress().getPort() + "/bucket",
                Settings.S3_ACCESS_KEY,
                "key",
                Settings.S3_SECRET_KEY,
                "secret")))) {
            stores.archive().write("name.json", new byte[1]);
        } finally {
            store.stop(0);
        }
        assertThat(writes).hasValue(1);
    }

    @Test
    void aDefaultPortIsLeftOutAsItIsOfTheHostHeaderThatIsSigned() {
        assertThat(WebAddress.parse("http://store:80/bucket")).hasToString("http://store/bucket");
        assertThat(WebAddress.parse("HTTPS://store:443/bucket").origin()).isEqualToIgnoringCase("https://store");
        assertThat(WebAddress.parse("https://store:80").origin()).isEqualTo("https://store:80");
    }

    @Test
    void hostsWithAnUnderscoreWork() throws IOException {
        Map<String, String> settings = new HashMap<>(Seaweed.withPostgres());
        try (StandInOcap ocap = new StandInOcap()) {
            settings.putAll(ocap.settings());
            settings.replaceAll((name, value) -> value.replace("127.0.0.1", "a_service"));
            Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 a_service localhost\n");
            settings.put("JAVA_TOOL_OPTIONS", "-Djdk.net.hosts.file=" + hosts);
            settings.put("HOTWASH_DISK_WARNING", "1MB");
            settings.put("HOTWASH_INGEST_KEY", "key");
            settings.put("HOTWASH_PUBLIC_URL", "https://our_unit.example.org");
            try (HotwashProcess doctor = HotwashProcess.run(folder, settings, "doctor")) {
                assertThat(doctor.awaitExit()).as(doctor.output()).isZero();
                assertThat(doctor.output()).contains("postgres://a_service:", "takes the secret");
            }
        }
        assertThatThrownBy(() -> WebAddress.parse("https://a_service/aar")).hasMessageContaining("underscore");
    }

    @Test
    void theDoctorChangesNothing() throws IOException {
        Map<String, String> settings = new HashMap<>(Seaweed.newVersionedBucket());
        settings.putAll(Map.of("HOTWASH_DISK_WARNING", "1MB", "LISTEN_ADDR", "127.0.0.1:0"));
        Object before = Files.getLastModifiedTime(folder);
        assertThat(succeed(settings, "doctor")).contains("can be written");
        String database = Postgres.newDatabase();
        settings.put("DATABASE_URL", database);
        assertThat(succeed(settings, "doctor")).contains("makes its tables");

        assertThat(Files.getLastModifiedTime(folder)).isEqualTo(before);
        assertThat(Seaweed.versionsIn(settings)).isEmpty();
        assertThat(succeed(settings, "doctor")).contains("makes its tables");
        Database.open(PostgresAddress.parse(database)).close();
        assertThat(succeed(settings, "doctor")).contains("is up to date");
    }
}
