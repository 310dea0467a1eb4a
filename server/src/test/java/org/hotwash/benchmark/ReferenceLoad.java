package org.hotwash.benchmark;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import org.hotwash.testing.Game;

/** The reference load: 300 soldiers and 40 vehicles that wander, and stand still about 30% of the time. */
final class ReferenceLoad {
    static final int FRAMES = 7_200;

    private static final int UNITS = 300;
    static final int COUNT = UNITS + 40;
    private static final int PLAYERS = 128;

    private final SplittableRandom random = new SplittableRandom(1);
    private final double[] east = random.doubles(COUNT, 2_000, 10_000).toArray();
    private final double[] north = random.doubles(COUNT, 2_000, 10_000).toArray();
    private final double[] heading = random.doubles(COUNT, 0, 360).toArray();
    private final double[] speed = new double[COUNT];
    private final Game game;
    private int frame;

    ReferenceLoad(Game game) throws IOException {
        this.game = game.start("'worldName':'Everon','missionName':'Reference load','captureDelay':1");
        StringJoiner entities = new StringJoiner(",", "'entities':[", "]");
        for (int id = 0; id < COUNT; id++) {
            entities.add(
                    id < UNITS
                            ? "{'id':%d,'type':'unit','name':'Soldier %1$d','group':'Squad %d','side':'%s','role':'Rifleman'}"
                                    .formatted(id, id / 10, id / 10 % 2 == 0 ? "WEST" : "EAST")
                            : "{'id':%d,'type':'vehicle','name':'M1025','side':'WEST','class':'car'}".formatted(id));
        }
        game.send("entities", entities.toString());
    }

    void send(int frames) throws IOException {
        for (int left = frames; left > 0; left--) {
            game.send("frames", nextFrame());
            if (frame % 10 == 0) {
                game.events("[%d,'hit',%d,[%d,'M16A2'],150.0]"
                        .formatted(frame - 1, random.nextInt(UNITS), random.nextInt(UNITS)));
            }
        }
    }

    String nextFrame() {
        StringBuilder keys = new StringBuilder("'frameNum':" + frame++ + ",'units':[");
        for (int id = 0; id < COUNT; id++) {
            move(id);
            appendRow(id, keys.append(id == 0 ? "" : id == UNITS ? "],'vehicles':[" : ","));
        }
        return keys.append(']').toString();
    }

    private void move(int id) {
        if (random.nextDouble() < 0.03) {
            speed[id] = random.nextDouble() < 0.3 ? 0 : id < UNITS ? random.nextDouble(1, 5) : random.nextDouble(5, 18);
        }
        if (speed[id] > 0) {
            boolean inside = Math.abs(east[id] - 6_400) < 5_900 && Math.abs(north[id] - 6_400) < 5_900;
            double homeward = Math.toDegrees(Math.atan2(6_400 - east[id], 6_400 - north[id]));
            heading[id] = ((inside ? heading[id] + random.nextDouble(-12, 12) : homeward) + 360) % 360;
            east[id] += speed[id] * Math.sin(Math.toRadians(heading[id]));
            north[id] += speed[id] * Math.cos(Math.toRadians(heading[id]));
        }
    }

    private void appendRow(int id, StringBuilder row) {
        double up = 50 + 30 * Math.sin(east[id] / 400) * Math.cos(north[id] / 300);
        row.append('[')
                .append(id)
                .append(",[")
                .append(rounded(east[id]))
                .append(',')
                .append(rounded(north[id]));
        row.append(',')
                .append(rounded(up))
                .append("],")
                .append((int) heading[id])
                .append(",1,");
        row.append(id < UNITS ? "0,'Soldier " + id + "'," + (id < PLAYERS ? 1 : 0) + ",'Rifleman']" : "[]]");
    }

    private static BigDecimal rounded(double metres) {
        return BigDecimal.valueOf(Math.round(metres * 100), 2);
    }
}
