package org.hotwash.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;

class RetentionTest extends WithSite {
    private String add(String title, int daysOld) throws IOException {
        String id = admin.upload(OcapFiles.gzipped(title));
        admin.patch(id, "'startedAt':'" + Instant.now().minus(Duration.ofDays(daysOld)) + "'")
                .expect(200);
        return id;
    }

    private void awaitTitles(String... titles) {
        Eventually.until(
                "the library to be " + List.of(titles), () -> admin.titles("").equals(List.of(titles)));
    }

    @Test
    void oldRecordingsGoToTheTrashUnlessPinned() throws IOException {
        add("New", 1);
        add("Old", 40);
        admin.patch(add("Pinned", 50), "'pinned':true");
        restartWith(Map.of("HOTWASH_MAX_AGE", "30d"));
        awaitTitles("New", "Pinned");
        assertThat(admin.titles("trash=true")).containsExactly("Old");
    }

    @Test
    void pastTheSizeTheTrashGoesFirstAndThenTheOldest() throws IOException {
        long bytes = admin.json(at(add("A", 1))).get("bytes").asLong();
        add("B", 2);
        add("C", 3);
        admin.patch(add("D", 4), "'pinned':true");
        admin.send("DELETE", at(add("E", 0)));
        restartWith(Map.of("HOTWASH_MAX_SIZE", bytes * 3.5 / 1000 + "kB"));
        awaitTitles("A", "B", "D");
        assertThat(server.packages()).hasSize(3);
    }

    @Test
    void theTrashEmptiesAfterThirtyDaysAndNothingElseGoesByDefault() throws IOException {
        add("Ancient", 9_000);
        String id = add("Trashed", 1);
        server.close();
        Files.writeString(
                data.resolve("archive/" + id + ".json"),
                "{\"trashedAt\": \"" + Instant.now().minus(Duration.ofDays(31)) + "\"}");
        restartWith(Map.of());
        Eventually.until("the package to go", () -> server.packages().size() == 1);
        assertThat(admin.titles("")).containsExactly("Ancient");
    }

    @Test
    void aShortMissionIsKeptButNotPublished() throws IOException {
        restartWith(Map.of("HOTWASH_MIN_DURATION", "5s"));
        game.start().frame(0, Game.unit(1, 0)).frame(4, Game.unit(1, 0));
        String id = finish().manifest().id();
        expire();
        game.start("'missionName':'Long enough','captureDelay':1")
                .frame(0, Game.unit(1, 0))
                .frame(5, Game.unit(1, 0))
                .end();
        assertThat(awaitUpload(1).fields()).containsEntry("missionName", "Long enough");
        assertThat(visitor.titles("")).containsExactly("Long enough");
        admin.patch(id, "'hidden':false");
        visitor.get(at(id)).expect(200);
    }
}
