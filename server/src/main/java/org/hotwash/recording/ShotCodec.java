package org.hotwash.recording;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Position;

/**
 * A block of shots. They are most of a battle's events, so they get columns as the tracks do.
 *
 * <p>Shots are grouped by shooter, and each is counted from that shooter's previous one.
 */
final class ShotCodec {
    static final int MAX_SHOTS = 8_192;

    private static final int HEADS = 0;
    private static final int FRAMES = 1;
    private static final int TIMES = 2;
    private static final int KINDS = 3;
    /** East and north of a shot in a later frame than the one before it; the aim has usually moved. */
    private static final int FAR = 4;
    /** The same, within one frame. */
    private static final int NEAR = 5;

    private static final int UP = 6;
    private static final int ORIGINS = 7;
    private static final int COLUMNS = 8;

    private static final int HAS_ORIGIN = 1;
    private static final int HAS_TARGET = 2;
    private static final int KIND_SHIFT = 2;

    private ShotCodec() {}

    /** The shots must be in frame order. */
    static byte[] encode(List<Event> shots, long frameMs) {
        ColumnWriter[] out = ColumnWriter.create(COLUMNS);
        Map<String, Integer> weapons = new LinkedHashMap<>();
        Map<Integer, List<Event>> byShooter = new TreeMap<>();
        for (Event event : shots) {
            weapons.putIfAbsent(shot(event).weapon(), weapons.size());
            byShooter
                    .computeIfAbsent(shot(event).shooter(), id -> new ArrayList<>())
                    .add(event);
        }
        out[HEADS].add(frameMs);
        out[HEADS].add(weapons.size());
        weapons.keySet().forEach(out[HEADS]::addText);
        out[HEADS].add(byShooter.size());
        Cursor cursor = new Cursor();
        for (List<Event> run : byShooter.values()) {
            int shooter = shot(run.get(0)).shooter();
            PositionStep grid = gridOf(run);
            out[HEADS].addSigned((long) shooter - cursor.shooter);
            out[HEADS].add(run.size());
            grid.write(out[HEADS]);
            cursor.beginRun(shooter);
            for (Event event : run) {
                write(event, weapons.getOrDefault(shot(event).weapon(), 0), frameMs, grid, cursor, out);
            }
        }
        return ColumnWriter.gzip(out);
    }

    private static void write(
            Event event, int weapon, long frameMs, PositionStep grid, Cursor cursor, ColumnWriter[] out) {
        Position origin = shot(event).origin();
        Position target = shot(event).target();
        int frames = event.frame() - cursor.frame;
        out[FRAMES].add(frames);
        out[TIMES].addSigned(event.ms() - cursor.ms - frames * frameMs);
        out[KINDS].add(weapon << KIND_SHIFT | (origin == null ? 0 : HAS_ORIGIN) | (target == null ? 0 : HAS_TARGET));
        if (origin != null) {
            writeStep(origin, cursor.origin, grid, out[ORIGINS], out[ORIGINS]);
            cursor.origin = origin;
        }
        if (target != null) {
            writeStep(target, cursor.target, grid, out[frames == 0 ? NEAR : FAR], out[UP]);
            cursor.target = target;
        }
        cursor.frame = event.frame();
        cursor.ms = event.ms();
    }

    /** Gives the shots in order of frame, then time. */
    static List<Event> decode(byte[] block) {
        ColumnReader[] in = ColumnReader.open(block, COLUMNS);
        long frameMs = in[HEADS].next();
        List<String> weapons = new ArrayList<>();
        for (int left = in[HEADS].nextInt("the number of weapons", MAX_SHOTS); left > 0; left--) {
            weapons.add(in[HEADS].nextText());
        }
        List<Event> shots = new ArrayList<>();
        Cursor cursor = new Cursor();
        for (int runs = in[HEADS].nextInt("the number of shooters", MAX_SHOTS); runs > 0; runs--) {
            cursor.beginRun(Math.toIntExact(cursor.shooter + in[HEADS].nextSigned()));
            int count = in[HEADS].nextInt("a shooter's number of shots", MAX_SHOTS - shots.size());
            PositionStep grid = PositionStep.read(in[HEADS]);
            for (int i = 0; i < count; i++) {
                shots.add(read(weapons, frameMs, grid, cursor, in));
            }
        }
        shots.sort(Comparator.comparingInt(Event::frame).thenComparingLong(Event::ms));
        return shots;
    }

    private static Event read(List<String> weapons, long frameMs, PositionStep grid, Cursor cursor, ColumnReader[] in) {
        int frames = in[FRAMES].nextInt("a frame", Integer.MAX_VALUE - cursor.frame);
        cursor.frame += frames;
        cursor.ms += frames * frameMs + in[TIMES].nextSigned();
        int kind = in[KINDS].nextInt("a shot's weapon and flags", (weapons.size() << KIND_SHIFT) - 1);
        Position origin = null;
        Position target = null;
        if ((kind & HAS_ORIGIN) != 0) {
            origin = readStep(cursor.origin, grid, in[ORIGINS], in[ORIGINS]);
            cursor.origin = origin;
        }
        if ((kind & HAS_TARGET) != 0) {
            target = readStep(cursor.target, grid, in[frames == 0 ? NEAR : FAR], in[UP]);
            cursor.target = target;
        }
        return new Event(
                cursor.frame,
                cursor.ms,
                new Detail.Shot(cursor.shooter, weapons.get(kind >> KIND_SHIFT), origin, target));
    }

    private static void writeStep(Position to, Position from, PositionStep grid, ColumnWriter flat, ColumnWriter up) {
        flat.addSigned(PositionStep.residual(to.east(), from.east(), grid.east()));
        flat.addSigned(PositionStep.residual(to.north(), from.north(), grid.north()));
        up.addSigned(PositionStep.residual(to.up(), from.up(), grid.up()));
    }

    private static Position readStep(Position from, PositionStep grid, ColumnReader flat, ColumnReader up) {
        return new Position(
                PositionStep.restore(flat.nextSigned(), from.east(), grid.east()),
                PositionStep.restore(flat.nextSigned(), from.north(), grid.north()),
                PositionStep.restore(up.nextSigned(), from.up(), grid.up()));
    }

    private static PositionStep gridOf(List<Event> run) {
        PositionStep grid = PositionStep.COARSEST;
        for (Event event : run) {
            grid = grid.holding(requireNonNullElse(shot(event).origin(), Position.ORIGIN))
                    .holding(requireNonNullElse(shot(event).target(), Position.ORIGIN));
        }
        return grid;
    }

    private static Detail.Shot shot(Event event) {
        return (Detail.Shot) event.detail();
    }

    /** The values that the next shot is counted from. Positions carry over from one shooter to the next. */
    private static final class Cursor {
        int shooter;
        int frame;
        long ms;
        Position origin = Position.ORIGIN;
        Position target = Position.ORIGIN;

        void beginRun(int nextShooter) {
            shooter = nextShooter;
            frame = 0;
            ms = 0;
        }
    }
}
