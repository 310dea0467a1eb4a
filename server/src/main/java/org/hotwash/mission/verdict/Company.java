package org.hotwash.mission.verdict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;

/** Measures how much each faction's units stand with another's. */
final class Company {
    /** Enemies who come within a square or two of each other do not stay there. */
    private static final int SQUARE_CENTIMETRES = 4_000;

    private final Map<String, Integer> sightings = new HashMap<>();
    private final Map<List<String>, Integer> together = new HashMap<>();

    void survey(Traces traces) {
        Map<Long, Set<String>> squares = new HashMap<>();
        List<Map.Entry<Long, String>> units = new ArrayList<>();
        for (Trace unit : traces.standing) {
            Position at = unit.position;
            if (at != null && !unit.isVehicle && unit.life == Life.ALIVE && !unit.outOfPlay) {
                String faction = traces.profileOf(unit).faction();
                if (sightings.size() < Relations.MOST_FACTIONS || sightings.containsKey(faction)) {
                    long square = squareOf(at.east() / SQUARE_CENTIMETRES, at.north() / SQUARE_CENTIMETRES);
                    sightings.merge(faction, 1, Integer::sum);
                    squares.computeIfAbsent(square, absent -> new HashSet<>()).add(faction);
                    units.add(Map.entry(square, faction));
                }
            }
        }
        Set<String> near = new HashSet<>();
        for (Map.Entry<Long, String> unit : units) {
            near.clear();
            for (int i = 0; i < 9; i++) {
                near.addAll(squares.getOrDefault(unit.getKey() + squareOf(i / 3 - 1, i % 3 - 1), Set.of()));
            }
            near.remove(unit.getValue());
            near.forEach(other -> together.merge(List.of(unit.getValue(), other), 1, Integer::sum));
        }
    }

    private static long squareOf(int column, int row) {
        return column * 1_000_003L + row;
    }

    /** The share of its time that one faction's units spent beside the other's, for whichever did so more. */
    double shareOf(String one, String other) {
        return Math.max(shareWith(one, other), shareWith(other, one));
    }

    private double shareWith(String faction, String other) {
        return together.getOrDefault(List.of(faction, other), 0) / (double) sightings.getOrDefault(faction, 1);
    }
}
