package org.hotwash.library;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hotwash.io.database.Database;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Sample;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.hotwash.recording.Track;
import org.hotwash.terrain.fetch.Coverage;
import org.hotwash.terrain.fetch.Played;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where the library's recordings were played.
 *
 * @param running the missions that are not in it yet
 */
public record RecordedGround(Database database, Library library, Supplier<List<MissionInfo>> running)
        implements Played {
    private static final Logger LOG = LoggerFactory.getLogger(RecordedGround.class);
    private static final int CHUNKS_READ = 40;

    @Override
    public List<World> worlds() {
        Stream<World> finished = new Worlds(database, library.catalog())
                .all().stream().map(world -> new World(world.latest().mission(), world.ids()));
        return Stream.concat(running.get().stream().map(mission -> new World(mission, List.of())), finished)
                .toList();
    }

    @Override
    public void addTracks(String recording, Coverage coverage) {
        Optional<Entry> entry = library.catalog().find(recording);
        if (entry.isEmpty()) {
            return;
        }
        try (PackageReader source = library.open(entry.get(), false)) {
            for (Manifest.Block block : Preview.evenly(source.manifest().blocksOf(Series.TRACKS), CHUNKS_READ)) {
                for (Track track : source.tracks(block).tracks()) {
                    coverage.add(track.samples().stream()
                            .filter(sample -> sample.life() != Life.DEAD)
                            .map(Sample::position));
                }
            }
        } catch (IOException unreadable) {
            LOG.warn("Cannot tell which ground {} covers: {}", recording, Failures.describe(unreadable));
        }
    }
}
