package org.hotwash.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.PackageSizes;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageRoundTripTest {
    private static final MissionInfo MISSION = MissionInfo.unknown(Instant.EPOCH);

    @Property(tries = 150)
    void anyTracksAndShotsComeBackExactly(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int[] ids = random.ints(random.nextInt(1, 12), 0, random.nextBoolean() ? 20 : Integer.MAX_VALUE)
                .distinct()
                .sorted()
                .toArray();
        int step = List.of(1, 10, 100).get(random.nextInt(3));
        Map<Integer, Sample> latest = new HashMap<>();
        List<Snapshot> snapshots = new ArrayList<>();
        List<Event> shots = new ArrayList<>();
        int frame = random.nextInt(50);
        long ms = 0;
        for (int left = random.nextInt(600); left > 0; left--) {
            frame += random.nextInt(20) == 0 ? random.nextInt(1, 100_000) : 1;
            ms += random.nextInt(20) == 0 ? random.nextLong(1L << 38) : 1000;
            List<Sample> samples = new ArrayList<>();
            for (int id : ids) {
                if (random.nextInt(15) > 0) {
                    samples.add(latest.compute(id, (same, previous) -> next(id, previous, ids, step, random)));
                }
                if (random.nextInt(4) == 0) {
                    Position origin = random.nextBoolean() ? null : anywhere(step, random);
                    Position target = random.nextInt(9) == 0 ? null : anywhere(step, random);
                    shots.add(new Event(
                            frame,
                            ms + random.nextInt(999),
                            new Detail.Shot(id, "Ж".repeat(random.nextInt(3)), origin, target)));
                }
            }
            snapshots.add(new Snapshot(frame, ms, samples));
        }
        Path file = Files.createTempFile("round-trip", ".zip");
        try {
            Recorded recorded = Recorded.read(Recorded.write(file, MISSION, List.of(), snapshots, shots));
            assertThat(recorded.snapshots()).isEqualTo(snapshots);
            assertThat(Recorded.counted(recorded.events())).isEqualTo(Recorded.counted(shots));
        } finally {
            Files.delete(file);
        }
    }

    private static Sample next(int id, Sample previous, int[] ids, int step, SplittableRandom random) {
        if (previous == null || random.nextInt(10) == 0) {
            List<Seat> crew = random.ints(random.nextInt(3), 0, ids.length)
                    .mapToObj(index -> new Seat(ids[index], Seat.Role.ofCode(random.nextInt(5))))
                    .toList();
            return new Sample(
                    id,
                    anywhere(step, random),
                    random.nextInt(360),
                    Life.ofCode(random.nextInt(3)),
                    random.nextBoolean(),
                    crew,
                    anyPose(random));
        }
        Position at = previous.position();
        // Everyone moves alike, so that riders can follow their vehicles.
        Position moved =
                new Position(at.east() - Integer.signum(at.east()) * 700, at.north() / 2 / step * step, at.up());
        return random.nextInt(3) == 0
                ? previous
                : new Sample(
                        id,
                        moved,
                        previous.bearing() + 100,
                        previous.life(),
                        previous.mounted(),
                        previous.crew(),
                        random.nextBoolean() ? previous.pose() : anyPose(random));
    }

    private static Pose anyPose(SplittableRandom random) {
        return random.nextBoolean()
                ? Pose.UNKNOWN
                : Pose.of(
                        Pose.Stance.ofCode(random.nextInt(6)),
                        random.nextBoolean() ? null : new Pose.Attitude(random.nextInt(), random.nextInt()),
                        random.nextBoolean() ? null : new Pose.Aim(random.nextInt(), random.nextInt()));
    }

    @Test
    void aChunkWithoutPosesIsStoredAsTheFirstReleaseStoredIt() throws IOException {
        Path golden = Path.of("src/test/resources/golden/v1-battle.zip");
        try (PackageReader reader = PackageReader.open(golden)) {
            Manifest.Block first = reader.manifest().blocksOf(Series.TRACKS).get(0);
            assertThat(Zips.gunzip(TrackEncoder.encode(reader.tracks(first))))
                    .isEqualTo(Zips.gunzip(Zips.read(golden).get(first.entry())));
        }
    }

    private static Position anywhere(int step, SplittableRandom random) {
        int reach = (random.nextBoolean() ? 5_000 : Position.LIMIT) / step;
        int[] at = random.ints(3, -reach, reach + 1).map(steps -> steps * step).toArray();
        return new Position(at[0], at[1], at[2]);
    }

    @Test
    void aWholeBattleComesBackExactlyAndAnyMomentTakesUnder300kB(@TempDir Path folder) throws IOException {
        GroundTruth truth = GroundTruth.of(new BattleOptions(1, 300, 40, 900, 2, Instant.EPOCH));
        Path file = Recorded.write(folder.resolve("battle.zip"), truth);
        assertThat(PackageVerifier.verify(file).blocksOf(Series.TRACKS)).hasSizeGreaterThan(5);
        Recorded.read(file).assertMatches(truth);
        assertThat(PackageSizes.firstFrameBytes(file)).isLessThan(300_000);
    }
}
