package org.hotwash.fuzz;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.PackageImport;
import org.hotwash.formats.athena.AthenaImport;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.ingest.logger.LoggerTarget;
import org.hotwash.ingest.recorder.FeedTarget;
import org.hotwash.ingest.recorder.JournalTarget;
import org.hotwash.ingest.relay.SpoolTarget;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.recording.BadPackageException;
import org.hotwash.recording.PackagePlayback;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.simulator.client.BaselineEncoder;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedEncoder;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.ground.GroundSources;
import org.hotwash.terrain.imagery.PmTilesTarget;
import org.hotwash.terrain.survey.SurveyTarget;
import org.slf4j.LoggerFactory;

/** Every target, by name. This is also the class that {@code scripts/fuzz} gives to Jazzer. */
public final class Targets {
    static final Map<String, Target> ALL = new TreeMap<>(Map.ofEntries(
            Map.entry("baseline", new FeedTarget(BaselineEncoder::new)),
            Map.entry("batch", new FeedTarget(BatchEncoder::new)),
            Map.entry("survey", new SurveyTarget()),
            Map.entry("terrain", new EntryTarget(scratch -> Seeds.TERRAIN, ".*", Targets::addsTerrain)),
            Map.entry("journal", new JournalTarget()),
            Map.entry("manifest", inPackage("manifest.json")),
            Map.entry("tracks", inPackage("tracks/.*")),
            Map.entry("shots", inPackage("shots/.*")),
            Map.entry("tables", inPackage(".*json.gz")),
            Map.entry("zip", new FileTarget(scratch -> Files.readAllBytes(Seeds.recording(scratch)), Targets::imports)),
            Map.entry("ocap", new FileTarget(Seeds::ocap, Targets::imports)),
            Map.entry("athena", new EntryTarget(Seeds::athena, ".*", Targets::imports)),
            Map.entry("spool", new SpoolTarget()),
            Map.entry("logger", LoggerTarget.ofHotwash()),
            Map.entry("athena-relay", LoggerTarget.ofAthena()),
            Map.entry(
                    "ground",
                    new EntryTarget(scratch -> GroundSources.everyKindZipped(scratch), ".*", MapTarget::adds)),
            Map.entry("pmtiles", new PmTilesTarget()),
            Map.entry("map", new EntryTarget(MapTarget::seed, ".*json", MapTarget::adds))));

    private static Target chosen;
    private static Path folder;

    private Targets() {}

    /** Writes a target's seeds: TARGET SCRATCH CORPUS. */
    public static void main(String[] arguments) throws Exception {

        fuzzerInitialize(arguments);
        Path corpus = Files.createDirectories(Path.of(arguments[2]));
        for (byte[] seed : chosen.seeds(folder)) {
            Files.write(corpus.resolve("seed-" + Integer.toHexString(Arrays.hashCode(seed))), seed);
        }
    }

    public static void fuzzerInitialize(String[] arguments) {
        chosen = arguments[0].equals("all")
                ? new AnyTarget(List.copyOf(ALL.values()))
                : requireNonNull(ALL.get(arguments[0]), () -> "the targets are " + ALL.keySet());
        folder = Path.of(arguments[1]);
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger("org.hotwash"))
                .setLevel(ch.qos.logback.classic.Level.OFF);
    }

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        run(chosen, input, folder);
    }

    static boolean run(Target target, byte[] input, Path parent) throws Exception {
        Path scratch = Files.createDirectories(parent.resolve("run"));
        try {
            return target.accepts(input, scratch);
        } finally {
            DurableFiles.deleteTree(scratch);
        }
    }

    private static Target inPackage(String entries) {
        return new EntryTarget(Seeds::recording, entries, Targets::imports);
    }

    /** What an import makes of any file must be a sound package, which can be played. */
    private static boolean imports(Path file) throws IOException {
        Path made = file.resolveSibling("made.zip");
        try (InputStream in = Files.newInputStream(file)) {
            if (!PackageReader.looksLikePackage(file)) {
                OcapImport.toPackage(in, Instant.EPOCH, made);
            } else if (AthenaImport.recognises(file)) {
                AthenaImport.toPackage(file, Instant.EPOCH, made);
            } else {
                PackageImport.toPackage(file, made);
            }
        } catch (BadRecordingException | BadPackageException refusal) {
            return false;
        }
        try (PackageReader reader = PackageReader.open(made)) {
            PackageVerifier.verify(reader).fileStem();
            FeedEncoder wire = new BatchEncoder();
            PackagePlayback.play(reader, wire::write);
        }
        return true;
    }

    private static boolean addsTerrain(Path file) throws IOException {
        Terrains terrains = new Terrains(file.resolveSibling("maps"));
        Terrain.About added;
        try {
            added = terrains.add(file);
        } catch (IOException refusal) {
            assertThat(refusal).hasMessageContaining("cannot be read as a terrain");
            return false;
        }
        assertThat(terrains.read(added.id())).isPresent();
        return true;
    }
}
