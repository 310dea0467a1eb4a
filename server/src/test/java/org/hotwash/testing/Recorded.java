package org.hotwash.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageWriter;
import org.hotwash.recording.Series;
import org.hotwash.simulator.GroundTruth;

/** All of a package, in memory. Events are series by series. */
public record Recorded(Manifest manifest, List<Entity> entities, List<Snapshot> snapshots, List<Event> events) {

    public static Recorded read(Path file) throws IOException {
        try (PackageReader reader = PackageReader.open(file)) {
            List<Snapshot> snapshots = new ArrayList<>();
            for (Manifest.Block block : reader.manifest().blocksOf(Series.TRACKS)) {
                snapshots.addAll(reader.tracks(block).snapshots());
            }
            List<Event> events = new ArrayList<>();
            for (Series series : Series.OF_EVENTS) {
                reader.forEachEvent(series, events::add);
            }
            return new Recorded(reader.manifest(), reader.entities(), snapshots, events);
        }
    }

    public static List<Path> packagesIn(Path dataFolder) throws IOException {
        return DurableFiles.list(dataFolder.resolve("archive"), "*.zip");
    }

    /** Writes a package of these, as part 1 of a mission with no remarks. */
    public static Path write(
            Path file, MissionInfo mission, List<Entity> entities, List<Snapshot> snapshots, List<Event> events)
            throws IOException {
        try (PackageWriter writer = new PackageWriter(file)) {
            for (Snapshot snapshot : snapshots) {
                writer.add(snapshot);
            }
            for (Event event : events) {
                writer.add(event);
            }
            writer.finish(
                    RecordingId.first(), mission, new Remarks("missionEnd", List.of(), List.of(), List.of()), entities);
        }
        return file;
    }

    public static Path write(Path file, GroundTruth truth) throws IOException {
        return write(file, truth.info(), truth.entities(), truth.snapshots(), truth.events());
    }

    /** Events as a bag, since their order within a frame carries no meaning. */
    public static Map<Event, Long> counted(List<Event> events) {
        return events.stream().collect(Collectors.groupingBy(event -> event, Collectors.counting()));
    }

    public void assertMatches(GroundTruth truth) {
        assertThat(manifest.mission()).isEqualTo(truth.info());
        assertThat(entities).isEqualTo(truth.entities());
        assertThat(snapshots).hasSameSizeAs(truth.snapshots());
        for (int i = 0; i < snapshots.size(); i++) {
            assertThat(snapshots.get(i)).isEqualTo(truth.snapshots().get(i));
        }
        assertThat(counted(events)).isEqualTo(counted(truth.events()));
    }

    public Entity entity(int id) {
        return entities.stream().filter(entity -> entity.id() == id).findFirst().orElseThrow();
    }

    /** An entity's sample in each frame that has one. */
    public SortedMap<Integer, Sample> track(int id) {
        SortedMap<Integer, Sample> track = new TreeMap<>();
        for (Snapshot snapshot : snapshots) {
            snapshot.samples().stream()
                    .filter(sample -> sample.id() == id)
                    .forEach(sample -> track.put(snapshot.frame(), sample));
        }
        return track;
    }

    /** Whole metres east, frame by frame. */
    public List<Integer> easts(int id) {
        return track(id).values().stream()
                .map(sample -> sample.position().east() / 100)
                .toList();
    }

    public List<Detail> details() {
        return events.stream().map(Event::detail).toList();
    }
}
