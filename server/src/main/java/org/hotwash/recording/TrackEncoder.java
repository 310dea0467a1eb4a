package org.hotwash.recording;

import static org.hotwash.recording.TrackLayout.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;

/**
 * Turns a {@link TrackChunk} into a block.
 *
 * <p>Each row is stored as its distance from the best of three guesses: the entity stayed, kept going, or moved as its
 * vehicle did. Vehicles with crews come first, so that their riders can refer to them.
 */
final class TrackEncoder {
    /** Roughly the bits that it takes to name a guess other than the previous row's. */
    private static final int SWITCH_COST = 2;

    private static final int NOBODY = -1;

    private final ColumnWriter[] columns = ColumnWriter.create(COLUMNS);
    private final List<Track> tracks;
    private final int tickCount;
    /** For each unit that rides, the index of its vehicle's track at each tick. */
    private final Map<Integer, int[]> carriers = new HashMap<>();

    private final Set<Integer> tracked = new HashSet<>();

    private Position previousStart = Position.ORIGIN;
    private boolean hasPoses;

    private TrackEncoder(TrackChunk chunk) {
        tickCount = chunk.ticks().size();
        Map<Boolean, List<Track>> byCrew = chunk.tracks().stream()
                .sorted(Comparator.comparingInt(Track::id))
                .collect(Collectors.partitioningBy(TrackEncoder::hasCrew));
        tracks = new ArrayList<>(byCrew.get(true));
        tracks.addAll(byCrew.get(false));
        tracks.forEach(track -> tracked.add(track.id()));
    }

    static byte[] encode(TrackChunk chunk) {
        TrackEncoder encoder = new TrackEncoder(chunk);
        encoder.writeTicks(chunk.ticks());
        encoder.writeTracks();
        if (!encoder.hasPoses) {
            return ColumnWriter.gzip(encoder.columns);
        }
        return ColumnWriter.gzip(Stream.of(encoder.columns, PoseColumns.write(encoder.tracks))
                .flatMap(Arrays::stream)
                .toArray(ColumnWriter[]::new));
    }

    private static boolean hasCrew(Track track) {
        return track.samples().stream().anyMatch(sample -> !sample.crew().isEmpty());
    }

    private void writeTicks(List<TrackChunk.Tick> ticks) {
        ColumnWriter out = columns[TICKS];
        out.add(ticks.size());
        TrackChunk.Tick previous = new TrackChunk.Tick(0, 0);
        long previousStep = 0;
        for (TrackChunk.Tick tick : ticks) {
            long step = tick.ms() - previous.ms();
            out.add(tick.frame() - previous.frame());
            out.addSigned(step - previousStep);
            previous = tick;
            previousStep = step;
        }
    }

    private void writeTracks() {
        ColumnWriter heads = columns[HEADS];
        heads.add(tracks.size());
        long previousId = 0;
        for (int index = 0; index < tracks.size(); index++) {
            Track track = tracks.get(index);
            PositionStep grid = PositionStep.COARSEST;
            for (Sample sample : track.samples()) {
                grid = grid.holding(sample.position());
                hasPoses |= sample.pose().isKnown();
            }
            heads.addSigned(track.id() - previousId);
            heads.add(track.firstTick());
            heads.add(tickCount - track.firstTick() - track.samples().size());
            grid.write(heads);
            writeRows(track, grid);
            noteRiders(track, index);
            previousId = track.id();
        }
    }

    private void writeRows(Track track, PositionStep grid) {
        List<Sample> samples = track.samples();
        int[] carrierAt = carriers.get(track.id());
        Sample previous = beforeFirst(previousStart);
        int previousMask = 0;
        int leader = NOBODY;
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            int tick = track.firstTick() + i;
            int carrier = i == 0 || carrierAt == null ? NOBODY : carrierAt[tick];
            int previousKind = Math.min(previousMask & GUESS_BITS, FOLLOWS);
            Candidate best = Candidate.of(STAYS, sample, Guess.at(previous), grid);
            if (best.bits() > 0 && i >= 2) {
                Guess guess = Guess.moved(previous, samples.get(i - 2), previous, false);
                best = best.orCheaper(Candidate.of(KEEPS_GOING, sample, guess, grid), previousKind);
            }
            if (best.bits() > 0 && carrier != NOBODY && tracks.get(carrier).covers(tick - 1)) {
                Track vehicle = tracks.get(carrier);
                Guess guess = Guess.moved(previous, vehicle.at(tick - 1), vehicle.at(tick), true);
                best = best.orCheaper(Candidate.of(FOLLOWS, sample, guess, grid), previousKind);
            }
            int mask = best.mask();
            if (best.kind() == FOLLOWS && carrier != leader) {
                mask |= FOLLOWS_ANOTHER;
                columns[RARE].add(carrier);
                leader = carrier;
            }
            mask |= writeState(sample, previous);
            columns[previousMask == 0 ? RESTING_MASKS : MOVING_MASKS].add(mask);
            writeResidual(i == 0 ? STARTS : EAST, best.east());
            writeResidual(i == 0 ? STARTS : NORTH, best.north());
            writeResidual(i == 0 ? STARTS : UP, best.up());
            writeResidual(i == 0 ? STARTS : BEARING, best.turn());
            previous = sample;
            previousMask = mask;
        }
        previousStart = samples.get(0).position();
    }

    private void writeResidual(int column, long residual) {
        if (residual != 0) {
            columns[column].addSigned(residual);
        }
    }

    private int writeState(Sample sample, Sample previous) {
        ColumnWriter out = columns[RARE];
        int mask = 0;
        if (status(sample) != status(previous)) {
            mask |= HAS_STATUS;
            out.add(status(sample));
        }
        if (!sample.crew().equals(previous.crew())) {
            mask |= HAS_CREW;
            out.add(sample.crew().size());
            long unit = 0;
            for (Seat seat : sample.crew()) {
                out.addSigned(seat.unit() - unit);
                out.add(seat.role().code());
                unit = seat.unit();
            }
        }
        return mask;
    }

    private void noteRiders(Track track, int index) {
        for (int i = 0; i < track.samples().size(); i++) {
            for (Seat seat : track.samples().get(i).crew()) {
                if (tracked.contains(seat.unit())) {
                    carriers.computeIfAbsent(seat.unit(), unit -> withoutCarrier())[track.firstTick() + i] = index;
                }
            }
        }
    }

    private int[] withoutCarrier() {
        int[] carrierAt = new int[tickCount];
        Arrays.fill(carrierAt, NOBODY);
        return carrierAt;
    }

    /** What is left to store after one kind of guess. */
    private record Candidate(int kind, long east, long north, long up, int turn) {

        static Candidate of(int kind, Sample sample, Guess guess, PositionStep grid) {
            Position at = sample.position();
            return new Candidate(
                    kind,
                    PositionStep.residual(at.east(), guess.east(), grid.east()),
                    PositionStep.residual(at.north(), guess.north(), grid.north()),
                    PositionStep.residual(at.up(), guess.up(), grid.up()),
                    Math.floorMod(sample.bearing() - guess.bearing() + 180, 360) - 180);
        }

        Candidate orCheaper(Candidate other, int previousKind) {
            return other.cost(previousKind) < cost(previousKind) ? other : this;
        }

        private int cost(int previousKind) {
            return bits() + (kind == previousKind ? 0 : SWITCH_COST);
        }

        int bits() {
            return width(east) + width(north) + width(up) + width(turn);
        }

        int mask() {
            return kind
                    | (east == 0 ? 0 : HAS_EAST)
                    | (north == 0 ? 0 : HAS_NORTH)
                    | (up == 0 ? 0 : HAS_UP)
                    | (turn == 0 ? 0 : HAS_BEARING);
        }

        private static int width(long residual) {
            return residual == 0 ? 0 : Long.SIZE + 2 - Long.numberOfLeadingZeros(Math.abs(residual));
        }
    }
}
