package org.hotwash.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.hotwash.access.Authenticator;
import org.hotwash.access.Role;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.library.Importer;
import org.hotwash.library.Query;
import org.hotwash.library.history.HistoryIndexer;
import org.hotwash.library.history.PlayerHistory;
import org.hotwash.recording.PackageReader;
import org.hotwash.review.StoredPresenters;
import org.hotwash.settings.Settings;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.OcapFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a library does wherever it is kept. Two {@link Stores} on the same settings stand for two processes. */
@Tag("slow")
abstract class StoreContract {
    @TempDir
    Path folder;

    private final List<Closeable> open = new ArrayList<>();
    private Map<String, String> settings;
    private OpenLibrary one;
    private OpenLibrary other;

    abstract Map<String, String> settings() throws IOException;

    /** That of the first or the second process. */
    abstract Path dataOf(int process);

    private OpenLibrary open(int process) throws IOException {
        Map<String, String> all = new HashMap<>(settings);
        all.put("HOTWASH_DATA", dataOf(process).toString());
        OpenLibrary library = OpenLibrary.of(Settings.read(List.of(), Map.of(), all));
        open.add(library);
        return library;
    }

    @BeforeEach
    void openTwice() throws IOException {
        settings = settings();
        one = open(1);
        other = open(2);
    }

    @AfterEach
    void closeAll() throws IOException {
        for (Closeable part : open) {
            part.close();
        }
    }

    private String add(String title) throws IOException {
        return new Importer(one.library())
                .add(Files.write(folder.resolve("file"), OcapFiles.gzipped(title)), title, Importer.Change.NONE)
                .id();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.json", "Операция 1+1 & 100%.zip", "altis@m4x.map"})
    void aFileIsWrittenReplacedAndDeletedForAll(String name) throws IOException {
        Store mine = one.library().archive();
        Store theirs = other.library().archive();
        assertThat(theirs.read(name)).isEmpty();
        assertThat(theirs.stampOf(name)).isEqualTo(Stamp.ABSENT);

        mine.write(name, new byte[] {1});
        Stamp first = theirs.stampOf(name);
        assertThat(theirs.read(name)).contains(new byte[] {1});
        assertThat(theirs.fileOf(name, first)).hasBinaryContent(new byte[] {1});
        assertThat(theirs.list()).containsExactly(Map.entry(name, first));

        Stamp second = mine.commit(Files.write(mine.newDraft("test"), new byte[] {2, 2}), name);
        assertThat(theirs.stampOf(name)).isEqualTo(second).isNotEqualTo(first);
        assertThat(theirs.read(name)).contains(new byte[] {2, 2});
        assertThat(theirs.fileOf(name, second)).hasBinaryContent(new byte[] {2, 2});

        mine.delete(name);
        mine.delete(name);
        assertThat(theirs.read(name)).isEmpty();
        assertThat(theirs.list()).isEmpty();
    }

    @Test
    void aLargeFileArrivesWholeAndIsNotReadIntoMemory() throws IOException {
        byte[] content = new byte[Store.MOST_READ_BYTES + 1];
        new Random(1).nextBytes(content);
        Stamp stamp = one.library().archive().copyIn(Files.write(folder.resolve("large"), content), "large.zip");
        assertThat(other.library().archive().list()).containsEntry("large.zip", stamp);
        assertThat(Files.mismatch(other.library().archive().fileOf("large.zip", stamp), folder.resolve("large")))
                .isEqualTo(-1);
        assertThatThrownBy(() -> other.library().archive().read("large.zip")).hasMessageContaining("limit of 16 MiB");
    }

    @Test
    void noEditIsLostWhenManyAreMadeAtOnce() throws IOException {
        String id = add("Raid");
        IntStream.range(0, 12)
                .mapToObj(number -> CompletableFuture.runAsync(
                        () -> {
                            try {
                                (number % 2 == 0 ? one : other)
                                        .library()
                                        .edit(id, annotations -> annotations.ocapNames.add("name" + number));
                            } catch (IOException failure) {
                                throw new UncheckedIOException(failure);
                            }
                        },
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(one.library().catalog().findByOcapName("name7").orElseThrow().annotations().ocapNames)
                .hasSize(12);
    }

    @Test
    void theCatalogSearchesAndIsRebuiltFromTheArchive() throws IOException {
        String hidden = add("Ночной рейд 100%");
        String purged = add("Purged");
        add("Day raid");
        one.library().edit(hidden, annotations -> annotations.tag = "a\0b");
        other.library().edit(hidden, annotations -> annotations.hidden = true);
        other.library().purge(purged, annotations -> true);

        one.database().jdbi().useHandle(db -> db.execute("DELETE FROM recordings"));
        assertThat(other.scan(false, Assertions::fail)).isEqualTo(2);
        Query query = new Query();
        assertThat(titles(query)).containsExactly("Day raid");
        query.withHidden = true;
        query.text = "РЕЙД 100%";
        assertThat(titles(query)).containsExactly("Ночной рейд 100%");
        assertThat(one.library().catalog().facets(query).get("world")).hasSize(1);
        try (PackageReader reader =
                other.library().open(other.library().catalog().find(hidden).orElseThrow(), true)) {
            assertThat(reader.entities()).isNotEmpty();
        }
    }

    private List<String> titles(Query query) {
        return one.library().catalog().list(query).entries().stream()
                .map(entry -> entry.mission().title())
                .toList();
    }

    @Test
    void playersAreCountedAndAnonymised() throws IOException {
        String id = add("Raid");
        add("Another");
        HistoryIndexer indexer =
                new HistoryIndexer(one.library(), one.database().jdbi(), () -> false, List.of());
        open.add(0, indexer);
        PlayerHistory history =
                new PlayerHistory(other.library(), other.database().jdbi(), indexer, false);
        Eventually.until("both to be read", () -> history.list(new Query(), "").unread() == 0);
        PlayerHistory.Career player = history.list(new Query(), "").items().get(0);
        assertThat(history.page(new Query(), player.id()).orElseThrow().appearances())
                .hasSize(2);

        one.library().edit(id, annotations -> {
            annotations.tag = "Training";
            annotations.sideNames = Map.of("WEST", "Blue");
        });
        Eventually.until(
                "the correction to be followed",
                () -> history.list(new Query(), "").unread() == 0);
        assertThat(other.library()
                        .catalog()
                        .find(id)
                        .orElseThrow()
                        .summary()
                        .sides()
                        .get(0)
                        .name())
                .isEqualTo("Blue");
        Query counted = new Query();
        counted.tagsOutsideHistory = List.of("Training");
        assertThat(history.list(counted, "").operations()).isOne();

        history.anonymise(player.id());
        Eventually.until(
                "both to be rewritten", () -> history.list(new Query(), "").unread() == 0);
        try (PackageReader reader =
                other.library().open(other.library().catalog().find(id).orElseThrow(), true)) {
            assertThat(reader.entities())
                    .extracting(entity -> entity.declared().name())
                    .contains("Anonymous 1")
                    .doesNotContain(player.name());
        }
    }

    @Test
    void aPasswordAndASignInHoldForAll() throws IOException {
        Authenticator.Configured none = new Authenticator.Configured("", "", "");
        try (Authenticator mine = new Authenticator(one.stores().credentials(), one.database(), none);
                Authenticator theirs = new Authenticator(other.stores().credentials(), other.database(), none)) {
            String link = one.stores().credentials().newPasswordLink();
            String otherLink = other.stores().credentials().newPasswordLink();
            String cookie = theirs.choosePassword(link, "a chosen password")
                    .orElseThrow()
                    .cookie();
            assertThat(mine.roleOf(cookie)).contains(Role.ADMIN);
            assertThat(mine.choosePassword(otherLink, "another password")).isEmpty();
            String password = other.stores().credentials().newPassword();
            assertThat(mine.roleOf(cookie)).isEmpty();
            assertThat(mine.signIn(password)).isPresent();
        }
    }

    @Test
    void aRoomsPresenterIsKnownToAll() {
        try (StoredPresenters mine = new StoredPresenters(one.database())) {
            mine.remember("room", "first");
            mine.remember("room", "second");
        }
        try (StoredPresenters theirs = new StoredPresenters(other.database())) {
            assertThat(theirs.lastOf("room")).contains("second");
        }
    }
}
