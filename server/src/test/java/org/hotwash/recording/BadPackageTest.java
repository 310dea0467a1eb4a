package org.hotwash.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadPackageTest {
    private static final Path SOUND = Path.of("src/test/resources/golden/v1-edges.zip");
    private static final String CHUNK = "tracks/00000.bin.gz";

    @TempDir
    Path folder;

    private Path edited(Consumer<Map<String, byte[]>> change) throws IOException {
        return Zips.edit(SOUND, folder.resolve("edited.zip"), change);
    }

    private Path withManifest(String from, String to) throws IOException {
        return edited(entries -> entries.compute(
                Manifest.ENTRY,
                (name, json) -> new String(json, UTF_8).replace(from, to).getBytes(UTF_8)));
    }

    private static void assertRefused(Path file, String... words) {
        Cli result = Cli.run("verify", file);
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains(file.toString()).contains(words);
    }

    @Test
    void aNewerVersionIsRefusedByEveryCommand() throws IOException {
        Path newer = withManifest("\"version\" : 1", "\"version\" : 2");
        assertRefused(newer, "format version 2", "upgrade");
        assertThat(Cli.run("inspect", newer).err()).contains("format version 2");
        assertThat(Cli.run("export", newer, "-o", folder.resolve("out")).err()).contains("format version 2");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void anEventOfALaterReleaseIsSkipped() throws IOException {
        Path later = edited(entries -> entries.compute(
                "events/00000.json.gz",
                (name, block) -> Gzip.of(new String(Zips.gunzip(block), UTF_8)
                        .replaceFirst("\"type\":\"\\w+\"", "\"type\":\"hologram\"")
                        .getBytes(UTF_8))));
        Cli.succeed("verify", later);
        assertThat(Recorded.read(later).events())
                .hasSize(Recorded.read(SOUND).events().size() - 1);
    }

    @Test
    void eachKindOfDamageIsNamed() throws IOException {
        assertRefused(
                Files.write(folder.resolve("cut.zip"), Arrays.copyOf(Files.readAllBytes(SOUND), 900)), "cut short");
        assertRefused(edited(entries -> entries.remove(Manifest.ENTRY)), "not a Hotwash package");
        assertRefused(edited(entries -> entries.remove(CHUNK)), CHUNK + " is missing");
        assertRefused(edited(entries -> entries.get(CHUNK)[40] ^= 1), CHUNK + " is damaged");
        assertRefused(
                edited(entries -> entries.put(CHUNK, entries.get("tracks/00001.bin.gz"))), "not those in the manifest");
        assertRefused(edited(entries -> entries.put(CHUNK, Gzip.of(new byte[40 << 20]))), "expands past the limit");
        assertRefused(withManifest("\"id\" : \"", "\"id\" : \"../"), "its id must be");
    }

    @Test
    void allEntriesTogetherCanBeHeldToALimit() throws IOException {
        Path large = edited(entries -> entries.put(CHUNK, new byte[2 << 20]));

        try (PackageReader reader = PackageReader.open(large).limitTo(1 << 20)) {
            assertThatThrownBy(() -> reader.copyTo(OutputStream.nullOutputStream()))
                    .hasMessageEndingWith("limit of 1 MiB");
        }
    }

    @Test
    void aChunkListsSeatsUpToTheLimit() {
        List<Seat> crew = Collections.nCopies(1_000, new Seat(0, Seat.Role.UNKNOWN));
        IntFunction<byte[]> chunkOf = seats -> Zips.gunzip(TrackEncoder.encode(TrackChunk.of(List.of(new Snapshot(
                0,
                0,
                IntStream.range(0, seats / crew.size())
                        .mapToObj(id -> new Sample(id + 1, Position.ORIGIN, 0, Life.ALIVE, false, crew))
                        .toList())))));

        assertThat(TrackDecoder.decode(chunkOf.apply(TrackDecoder.MAX_SEATS_IN_ALL))
                        .tracks())
                .hasSize(2_000);
        assertThatThrownBy(() -> TrackDecoder.decode(chunkOf.apply(TrackDecoder.MAX_SEATS_IN_ALL + crew.size())))
                .hasMessageContaining("at most 2000000 seats");
    }

    @Test
    void uidsAndChatLieOnlyInPrivateEntriesWhichMayBeWithheld() throws IOException {
        Path open = edited(entries -> entries.keySet().removeIf(name -> name.startsWith("private/")));
        Zips.read(open).forEach((name, bytes) -> {
            String text = new String(name.endsWith(".gz") ? Zips.gunzip(bytes) : bytes, UTF_8);
            assertThat(text).doesNotContain("uid-1", "Contact!");
            assertThat(text.contains("Able")).as(name).isEqualTo(name.equals("names.json.gz"));
        });
        PackageVerifier.verify(open);
        assertThat(Recorded.read(open).entity(7).profiles())
                .extracting(change -> change.profile().uid())
                .containsOnly("withheld-0");
    }
}
