package org.hotwash.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Lands;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Seaweed;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class MoveTest extends WithSite {
    private Cli run(Path dataFolder, Map<String, String> settings, String... command) throws IOException {
        Path config = Files.write(
                data.resolve("shared.conf"),
                settings.entrySet().stream().map(Object::toString).toList());
        return Cli.run(Stream.concat(Arrays.stream(command), Stream.of("--config", config, "--data", dataFolder))
                .toArray());
    }

    @Test
    void anEmbeddedLibraryMovesWholeAndMapsFollowFromThenOn(@TempDir Path elsewhere) throws IOException {
        Map<String, String> shared = Seaweed.withPostgres();
        admin.upload(OcapFiles.gzipped("Open"));
        admin.patch(admin.upload(OcapFiles.gzipped("Secret")), "'hidden':true");
        Lands.surveyOf(Lands.Cone.AT_ORIGIN, server).answerAll();
        String terrain = Fingerprint.of("reforger", Lands.Cone.AT_ORIGIN).id();
        String token = Cli.succeed("token", "script", "--data", data).strip();
        assertThat(run(data, shared, "move").err()).contains("Stop it first");
        server.close();

        assertThat(run(data, shared, "move").out()).contains("has 2 recordings");
        assertThat(run(data, shared, "move").out()).contains("Copied 0 files");
        try (TestServer node = new TestServer(elsewhere, shared)) {
            Api site = new Api(node.url());
            assertThat(site.titles("")).containsExactly("Open");
            assertThat(site.withToken(token).titles("")).containsExactlyInAnyOrder("Open", "Secret");
            Eventually.until(
                    "the map to come", () -> site.get("/api/maps/" + terrain).status() == 200);
            assertThat(run(data, shared, "maps", "remove", terrain).exitCode()).isZero();
            Eventually.until(
                    "the map to go", () -> site.get("/api/maps/" + terrain).status() == 404);
        }
    }

    @Test
    void aWrongSecretIsNamedAsTheCauseAndNotShown() throws IOException {
        Map<String, String> shared = Seaweed.withPostgres();
        server.close();
        shared.put("HOTWASH_S3_SECRET_KEY", "not-the-secret");
        assertThat(run(data, shared, "move").err())
                .contains("403 SignatureDoesNotMatch")
                .doesNotContain("not-the-secret");
        shared.compute("DATABASE_URL", (name, url) -> url.replace("p%40ss", "not-the-secret"));
        assertThat(run(data, shared, "move").err())
                .contains("password authentication failed")
                .doesNotContain("not-the-secret");
    }
}
