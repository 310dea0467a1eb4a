package org.hotwash.export.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.export.report.Svg.Xy;
import org.hotwash.mission.Position;
import org.hotwash.mission.Seat;

/**
 * The movement and fire within a frame, thinned as it comes in, so that a long mission needs no more memory than a short
 * one.
 */
final class MapScene {
    private static final int MOMENTS = 200;
    private static final int MAX_SHOTS = 700;
    private static final double SHORTEST_STEP = 2.5;

    /** So that a track that leaves the picture reaches its edge. */
    private static final double BEYOND_EDGE = 150;

    /** One unbroken way of a unit on foot, or of a vehicle with a crew. */
    record Trail(int entity, int force, boolean vehicle, List<Xy> points) {
        Xy end() {
            return points.get(points.size() - 1);
        }
    }

    record Shot(int force, Xy from, Xy to) {}

    /**
     * Someone who is to be drawn.
     *
     * @param crew empty for a unit
     * @param jumped whether a script has put them here, so that no line leads from where they were
     */
    record Mover(int entity, int force, List<Seat> crew, Position position, boolean jumped) {}

    private final List<Trail> trails = new ArrayList<>();
    private final MapFrame frame;
    private final Set<Integer> involved;
    private Map<Integer, Trail> open = new HashMap<>();
    private List<Shot> shots = new ArrayList<>();
    private long shotsSeen;
    private long shotStride = 1;
    private double nextSeconds = Double.NEGATIVE_INFINITY;

    /** Only the fire of those involved is kept. */
    MapScene(MapFrame frame, Set<Integer> involved) {
        this.frame = frame;
        this.involved = new HashSet<>(involved);
    }

    /** A vehicle is, once any of its crew is. */
    boolean involves(Trail trail) {
        return involved.contains(trail.entity());
    }

    MapFrame frame() {
        return frame;
    }

    List<Trail> trails() {
        return trails;
    }

    /** The trails of those who were still there at the end. */
    List<Trail> survivors() {
        return trails.stream()
                .filter(trail -> trail.equals(open.get(trail.entity())))
                .toList();
    }

    List<Shot> shots() {
        return shots;
    }

    void move(double seconds, List<Mover> movers) {
        if (!frame.covers(seconds)) {
            return;
        }
        boolean due = seconds >= nextSeconds;
        if (due) {
            nextSeconds = seconds + (frame.toSeconds() - frame.fromSeconds()) / MOMENTS;
        }
        Map<Integer, Trail> before = open;
        open = new HashMap<>();
        for (Mover mover : movers) {
            Xy at = frame.at(mover.position());
            Trail trail = before.get(mover.entity());
            if (!MapFrame.shows(at, BEYOND_EDGE)) {
                continue;
            } else if (trail == null || mover.jumped() || trail.force() != mover.force()) {
                if (!due) {
                    continue;
                }
                trail = new Trail(mover.entity(), mover.force(), !mover.crew().isEmpty(), new ArrayList<>(List.of(at)));
                trails.add(trail);
            } else if (due && at.distanceTo(trail.end()) >= SHORTEST_STEP) {
                trail.points().add(at);
            }
            open.put(mover.entity(), trail);
            if (mover.crew().stream().anyMatch(seat -> involved.contains(seat.unit()))) {
                involved.add(mover.entity());
            }
        }
    }

    /** Keeps an even sample of the shots. */
    void fire(double seconds, int shooter, int force, Position origin, Position target) {
        if (!frame.covers(seconds) || !involved.contains(shooter)) {
            return;
        }
        Shot shot = new Shot(force, frame.at(origin), frame.at(target));
        if ((MapFrame.shows(shot.from(), 0) || MapFrame.shows(shot.to(), 0)) && shotsSeen++ % shotStride == 0) {
            shots.add(shot);
            if (shots.size() == MAX_SHOTS) {
                shots = IntStream.range(0, MAX_SHOTS / 2)
                        .mapToObj(index -> shots.get(2 * index))
                        .collect(Collectors.toCollection(ArrayList::new));
                shotStride *= 2;
            }
        }
    }
}
