package org.hotwash.recording;

import static org.hotwash.recording.TrackLayout.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;

/** Turns a block back into a {@link TrackChunk}. Damage is an unchecked exception that names it. */
final class TrackDecoder {
    private static final int MAX_SEATS = 1_000;
    static final int MAX_SEATS_IN_ALL = 2_000_000;

    private final ColumnReader[] columns;
    private final List<Track> tracks = new ArrayList<>();
    private Position previousStart = Position.ORIGIN;
    private int seats;

    private TrackDecoder(byte[] block) {
        columns = ColumnReader.open(block, COLUMNS);
    }

    static TrackChunk decode(byte[] block) {
        TrackDecoder decoder = new TrackDecoder(block);
        List<TrackChunk.Tick> ticks = decoder.readTicks();
        decoder.readTracks(ticks.size());
        if (decoder.columns.length >= COLUMNS + PoseColumns.COUNT) {
            PoseColumns.read(Arrays.copyOfRange(decoder.columns, COLUMNS, COLUMNS + PoseColumns.COUNT), decoder.tracks);
        }
        return new TrackChunk(ticks, decoder.tracks);
    }

    private List<TrackChunk.Tick> readTicks() {
        ColumnReader in = columns[TICKS];
        List<TrackChunk.Tick> ticks = new ArrayList<>();
        long frame = 0;
        long ms = 0;
        long step = 0;
        for (int left = in.nextInt("the number of ticks", TrackChunk.MAX_TICKS); left > 0; left--) {
            frame += in.next();
            step += in.nextSigned();
            ms += step;
            ticks.add(new TrackChunk.Tick(ByteReader.toUnsignedInt(frame), ms));
        }
        return ticks;
    }

    private void readTracks(int tickCount) {
        ColumnReader heads = columns[HEADS];
        long id = 0;
        int rows = 0;
        for (int left = heads.nextInt("the number of tracks", TrackChunk.MAX_ROWS); left > 0; left--) {
            id += heads.nextSigned();
            int firstTick = heads.nextInt("a track's first tick", tickCount - 1);
            int length = tickCount - firstTick - heads.nextInt("a track's unused ticks", tickCount - firstTick - 1);
            rows += length;
            if (rows > TrackChunk.MAX_ROWS) {
                throw new IllegalArgumentException("a chunk may hold at most " + TrackChunk.MAX_ROWS + " rows");
            }
            Track track = new Track(ByteReader.toUnsignedInt(id), firstTick, new ArrayList<>(length));
            readRows(track, length, PositionStep.read(heads));
            tracks.add(track);
        }
    }

    private void readRows(Track track, int length, PositionStep grid) {
        List<Sample> samples = track.samples();
        Sample previous = beforeFirst(previousStart);
        int mask = 0;
        Track leader = null;
        for (int i = 0; i < length; i++) {
            mask = columns[mask == 0 ? RESTING_MASKS : MOVING_MASKS].nextInt("a mask", 255);
            int kind = mask & GUESS_BITS;
            int tick = track.firstTick() + i;
            if (kind == FOLLOWS_ANOTHER) {
                leader = tracks.get(columns[RARE].nextInt("a leader's index", tracks.size() - 1));
            }
            Guess guess;
            if (kind == STAYS) {
                guess = Guess.at(previous);
            } else if (kind == KEEPS_GOING && i >= 2) {
                guess = Guess.moved(previous, samples.get(i - 2), previous, false);
            } else if (kind >= FOLLOWS && leader != null && leader.covers(tick - 1) && leader.covers(tick)) {
                guess = Guess.moved(previous, leader.at(tick - 1), leader.at(tick), true);
            } else {
                throw new IllegalArgumentException("a row of entity " + track.id() + " refers to rows that are absent");
            }
            if (mask != 0 || i == 0) {
                previous = readRow(track.id(), mask, i == 0, previous, guess, grid);
            }
            samples.add(previous);
        }
        previousStart = samples.get(0).position();
    }

    private Sample readRow(int id, int mask, boolean first, Sample previous, Guess guess, PositionStep grid) {
        int status = (mask & HAS_STATUS) == 0 ? status(previous) : columns[RARE].nextInt("a status", 7);
        List<Seat> crew = (mask & HAS_CREW) == 0 ? previous.crew() : readCrew();
        Position position = new Position(
                PositionStep.restore(residual(mask & HAS_EAST, first ? STARTS : EAST), guess.east(), grid.east()),
                PositionStep.restore(residual(mask & HAS_NORTH, first ? STARTS : NORTH), guess.north(), grid.north()),
                PositionStep.restore(residual(mask & HAS_UP, first ? STARTS : UP), guess.up(), grid.up()));
        int bearing = guess.bearing() + (int) residual(mask & HAS_BEARING, first ? STARTS : BEARING);
        return new Sample(id, position, bearing, Life.ofCode(status & 3), (status & MOUNTED) != 0, crew);
    }

    private long residual(int present, int column) {
        return present == 0 ? 0 : columns[column].nextSigned();
    }

    private List<Seat> readCrew() {
        ColumnReader in = columns[RARE];
        List<Seat> crew = new ArrayList<>();
        long unit = 0;
        int size = in.nextInt("a crew's size", MAX_SEATS);
        seats += size;
        if (seats > MAX_SEATS_IN_ALL) {
            throw new IllegalArgumentException("a chunk may list at most " + MAX_SEATS_IN_ALL + " seats");
        }
        for (int left = size; left > 0; left--) {
            unit += in.nextSigned();
            crew.add(new Seat(ByteReader.toUnsignedInt(unit), Seat.Role.ofCode(in.nextInt("a seat", 255))));
        }
        return crew;
    }
}
