package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.hotwash.simulator.math.Point;

/** Gathers a battle's shots into firefights as they are fired. */
public final class FirefightLog implements CombatListener {
    private static final long QUIET_MS = 40_000;
    /** Wider than one assault, and narrower than the gap between two objectives. */
    private static final double RADIUS = 500;

    private static final class Ongoing {
        final long startMs;
        final SortedSet<String> squads = new TreeSet<>();
        Point centre;
        long shots;
        long endMs;
        int kills;
        /** These count only if the shooting goes on. */
        int deathsSinceLastShot;

        Ongoing(long startMs, Point centre) {
            this.startMs = startMs;
            this.centre = centre;
        }
    }

    private final List<Firefight> over = new ArrayList<>();
    private final List<Ongoing> ongoing = new ArrayList<>();

    /** In order of their first shots. Ask once the battle has ended. */
    public List<Firefight> firefights() {
        close(fight -> true);
        over.sort(Comparator.comparingLong(Firefight::startMs));
        return List.copyOf(over);
    }

    @Override
    public void shot(long ms, String shooter, String target, Point midpoint) {
        Ongoing fight = near(midpoint).orElseGet(() -> begin(ms, midpoint));
        fight.shots++;
        fight.centre = fight.centre.partWayTo(midpoint, 1.0 / fight.shots);
        fight.endMs = ms;
        fight.squads.add(shooter);
        fight.squads.add(target);
        fight.kills += fight.deathsSinceLastShot;
        fight.deathsSinceLastShot = 0;
    }

    @Override
    public void killed(long ms, Point where) {
        near(where).ifPresent(fight -> {
            if (fight.endMs == ms) {
                fight.kills++;
            } else {
                fight.deathsSinceLastShot++;
            }
        });
    }

    @Override
    public void stepBegins(long ms) {
        close(fight -> ms - fight.endMs >= QUIET_MS);
    }

    private Ongoing begin(long ms, Point centre) {
        Ongoing fight = new Ongoing(ms, centre);
        ongoing.add(fight);
        return fight;
    }

    private Optional<Ongoing> near(Point point) {
        return ongoing.stream()
                .filter(fight -> fight.centre.distanceTo(point) < RADIUS)
                .min(Comparator.comparingDouble(fight -> fight.centre.distanceTo(point)));
    }

    private void close(Predicate<Ongoing> isOver) {
        ongoing.stream().filter(isOver).map(this::finished).forEachOrdered(over::add);
        ongoing.removeIf(isOver);
    }

    private Firefight finished(Ongoing fight) {
        return new Firefight(
                fight.startMs,
                fight.endMs,
                Ground.SHARED.positionOf(fight.centre, 0),
                List.copyOf(fight.squads),
                fight.kills);
    }
}
