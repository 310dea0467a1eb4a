package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.hotwash.debrief.SquadStory.Leg;
import org.hotwash.debrief.SquadStory.Waypoint;

/** Members of a squad who keep together, and the legs that their centre draws. */
final class SquadParty {
    /** Whoever is further from the centre has left, in metres. Parties meet at half of it. */
    private static final double REACH_ON_FOOT = 160;

    private static final double REACH_MOUNTED = 500;

    /** Within this of the centre a member has not begun to leave, and a party that stays within it goes nowhere. */
    private static final double CLOSE = 50;

    /** A smaller party that is away for less is only straggling. */
    private static final int SHORTEST_ABSENCE_SECONDS = 120;

    /** How far a point that is dropped may lie from the line, in metres. */
    private static final double SLACK = 10;

    /** A unit for as long as it is in the squad with no break in its trail. */
    static final class Member {
        private final List<Trail.Stretch> stretches;
        private final double end;
        private int index;
        private GroundPoint spot;

        /** Its own way since it was last close to its party's centre. */
        private final List<Waypoint> astray = new ArrayList<>(0);

        Member(List<Trail.Stretch> stretches, double end) {
            this.stretches = stretches;
            this.end = end;
            spot = stretches.get(0).at(0);
        }

        double start() {
            return stretches.get(0).start();
        }

        /** Returns whether it is still there. */
        boolean moveOn(int seconds) {
            while (index + 1 < stretches.size() && stretches.get(index + 1).start() <= seconds) {
                index++;
            }
            spot = stretches.get(index).at(seconds);
            return seconds <= end;
        }

        Trail.Mode mode() {
            return stretches.get(index).mode();
        }
    }

    private final List<Member> members = new ArrayList<>();
    private final List<Leg> legs = new ArrayList<>();
    private final int founded;
    private int lastNoted;
    private GroundPoint centre;
    private Trail.Mode mode;

    // The leg that is being drawn.
    private List<Waypoint> points;
    private Trail.Mode legMode;
    private boolean main;
    private int units = 1;

    SquadParty(Member founder, int seconds) {
        founded = seconds;
        members.add(founder);
        centre = founder.spot;
        mode = founder.mode();
        legMode = mode;
        points = new ArrayList<>(founder.astray);
    }

    int size() {
        return members.size();
    }

    GroundPoint centre() {
        return centre;
    }

    /** Adds those who have left it to the loose. */
    void moveOn(int seconds, List<Member> loose) {
        members.removeIf(member -> !member.moveOn(seconds));
        while (!members.isEmpty()) {
            measure();
            Member furthest =
                    Collections.max(members, Comparator.comparingDouble(member -> member.spot.distanceTo(centre)));
            if (furthest.spot.distanceTo(centre) <= reachOf(furthest.mode())) {
                return;
            }
            members.remove(furthest);
            loose.add(furthest);
        }
    }

    /** An aircraft that passes overhead has met nobody. */
    boolean isWith(SquadParty other) {
        return mode.flies() == other.mode.flies() && centre.distanceTo(other.centre) <= reachOf(other.mode) / 2;
    }

    void takeIn(SquadParty other, int seconds) {
        members.addAll(other.members);
        other.members.clear();
        measure();
        if (!other.points.isEmpty()) {
            other.points.add(new Waypoint(seconds, centre.east(), centre.north()));
        }
    }

    void note(Waypoint point, boolean isMain) {
        if (mode != legMode || isMain != main) {
            List<Waypoint> before = points;
            if (before.size() > 1) {
                closeLeg();
                points = new ArrayList<>(List.of(before.get(before.size() - 1)));
            }
            legMode = mode;
            main = isMain;
            units = 0;
        }
        points.add(point);
        lastNoted = point.seconds();
        units = Math.max(units, size());
        for (Member member : members) {
            if (member.spot.distanceTo(centre) <= CLOSE) {
                member.astray.clear();
            }
            member.astray.add(new Waypoint(point.seconds(), member.spot.east(), member.spot.north()));
        }
    }

    /** Its legs, or none if it was only straggling. */
    List<Leg> end() {
        if (points.size() > 1) {
            closeLeg();
        }
        List<Waypoint> all = legs.stream().flatMap(leg -> leg.points().stream()).toList();
        boolean told = legs.stream().anyMatch(Leg::main)
                || (lastNoted - founded >= SHORTEST_ABSENCE_SECONDS
                        && (goesSomewhere(all) || legs.stream().anyMatch(leg -> leg.units() > 1)));
        return told ? legs : List.of();
    }

    static boolean goesSomewhere(List<Waypoint> points) {
        return points.stream()
                .anyMatch(point -> point.spot().distanceTo(points.get(0).spot()) > CLOSE);
    }

    private double reachOf(Trail.Mode other) {
        return mode != Trail.Mode.FOOT && other == mode ? REACH_MOUNTED : REACH_ON_FOOT;
    }

    /** Finds the centre, and how most of them travel. */
    private void measure() {
        PointSpread spread = new PointSpread();
        Map<Trail.Mode, Integer> counts = new EnumMap<>(Trail.Mode.class);
        for (Member member : members) {
            spread.add(member.spot);
            counts.merge(member.mode(), 1, Integer::sum);
        }
        centre = spread.centre();
        counts.forEach((other, count) -> mode = count > counts.getOrDefault(mode, 0) ? other : mode);
    }

    private void closeLeg() {
        legs.add(new Leg(SquadStory.Travel.valueOf(legMode.name()), main, units, thinned(points)));
    }

    /** Douglas and Peucker's way, but measured at equal times, so that a halt keeps its two ends. */
    static List<Waypoint> thinned(List<Waypoint> points) {
        BitSet kept = new BitSet();
        kept.set(0);
        kept.set(points.size() - 1);
        int from = 0;
        while (from < points.size() - 1) {
            int to = kept.nextSetBit(from + 1);
            Waypoint first = points.get(from);
            Waypoint last = points.get(to);
            int worst = to;
            double worstMetres = SLACK;
            for (int i = from + 1; i < to; i++) {
                double share =
                        (points.get(i).seconds() - first.seconds()) / (double) (last.seconds() - first.seconds());
                double metres = first.spot()
                        .towards(last.spot(), share)
                        .distanceTo(points.get(i).spot());
                if (metres > worstMetres) {
                    worst = i;
                    worstMetres = metres;
                }
            }
            kept.set(worst);
            from = worst == to ? to : from;
        }
        return kept.stream().mapToObj(points::get).toList();
    }
}
