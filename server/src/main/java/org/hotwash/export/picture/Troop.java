package org.hotwash.export.picture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.export.format.ExportInput;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;

/**
 * A soldier on foot or a vehicle with a crew, alive at some moment.
 *
 * @param entities its own id, and its crew's
 * @param trail the way that it has just come, which ends where it is
 */
public record Troop(Set<Integer> entities, Lineup.Member member, int bearing, List<Position> trail) {
    private static final long TRAIL_MS = 30_000;

    // Nothing moves so fast by itself, so a script has put it there.
    private static final double FASTEST_ON_FOOT_METRES_A_SECOND = 40;
    private static final double FASTEST_VEHICLE_METRES_A_SECOND = 600;

    /** It reads only the chunks around that moment. */
    public static List<Troop> at(double seconds, ExportInput input) throws IOException {
        PackageReader source = input.source();
        long firstMs = source.manifest().firstMs();
        long ms = firstMs + Math.round(seconds * 1000);
        long fromMs = Math.max(
                ms - TRAIL_MS, firstMs + Math.round(input.debrief().get().startSeconds() * 1000));
        List<Manifest.Block> begun = source.manifest().blocksOf(Series.TRACKS).stream()
                .filter(block -> block.firstMs() <= ms)
                .toList();
        List<Snapshot> snapshots = new ArrayList<>();
        for (int index = 0; index < begun.size(); index++) {
            if (begun.get(index).lastMs() >= fromMs || index == begun.size() - 1) {
                for (Snapshot snapshot : source.tracks(begun.get(index)).snapshots()) {
                    if (snapshot.ms() <= fromMs) {
                        snapshots.clear();
                    }
                    if (snapshot.ms() <= ms) {
                        snapshots.add(snapshot);
                    }
                }
            }
        }
        return snapshots.isEmpty()
                ? List.of()
                : of(snapshots, new Lineup(input.verdicts().get(), source.entities()));
    }

    private static List<Troop> of(List<Snapshot> snapshots, Lineup lineup) {
        Map<Integer, List<Position>> trails = Map.of();
        Snapshot last = snapshots.get(0);
        for (Snapshot snapshot : snapshots) {
            trails = extended(trails, snapshot, Math.max(1, (snapshot.ms() - last.ms()) / 1000.0));
            last = snapshot;
        }
        List<Troop> troops = new ArrayList<>();
        for (Sample sample : last.samples()) {
            Lineup.Member member = lineup.at(sample.id(), last.frame());
            List<Position> trail = trails.get(sample.id());
            if (member != null
                    && member.force() != null
                    && trail != null
                    && sample.life() != Life.DEAD
                    && (member.kind() != Kind.VEHICLE || !sample.crew().isEmpty())) {
                Set<Integer> entities = Stream.concat(
                                Stream.of(sample.id()), sample.crew().stream().map(Seat::unit))
                        .collect(Collectors.toSet());
                troops.add(new Troop(entities, member, sample.bearing(), trail));
            }
        }
        return troops;
    }

    private static Map<Integer, List<Position>> extended(
            Map<Integer, List<Position>> trails, Snapshot next, double seconds) {
        Set<Integer> seated = next.samples().stream()
                .flatMap(sample -> sample.crew().stream())
                .map(Seat::unit)
                .collect(Collectors.toSet());
        Map<Integer, List<Position>> longer = new HashMap<>();
        for (Sample sample : next.samples()) {
            if (sample.position().isKnown() && !seated.contains(sample.id())) {
                boolean rides = sample.mounted() || !sample.crew().isEmpty();
                double reach = seconds * (rides ? FASTEST_VEHICLE_METRES_A_SECOND : FASTEST_ON_FOOT_METRES_A_SECOND);
                List<Position> trail = trails.get(sample.id());
                if (trail == null || trail.get(trail.size() - 1).distanceTo(sample.position()) / 100 > reach) {
                    trail = new ArrayList<>();
                }
                trail.add(sample.position());
                longer.put(sample.id(), trail);
            }
        }
        return longer;
    }

    public Position position() {
        return trail.get(trail.size() - 1);
    }

    boolean isVehicle() {
        return member.kind() == Kind.VEHICLE;
    }
}
