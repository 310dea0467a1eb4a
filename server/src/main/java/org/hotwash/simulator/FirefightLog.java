package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hotwash.simulator.math.Point;

/** Gathers shots into firefights as they are fired, and hands each on, and forgets it, once it has gone quiet. */
final class FirefightLog {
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

    private final Battlefield field;
    private final Consumer<Firefight> listener;
    private final List<Ongoing> ongoing = new ArrayList<>();

    FirefightLog(Battlefield field, Consumer<Firefight> listener) {
        this.field = field;
        this.listener = listener;
    }

    void noteShot(Group shooter, Group target, Point midpoint) {
        Ongoing fight = near(midpoint).orElseGet(() -> begin(midpoint));
        fight.shots++;
        fight.centre = fight.centre.partWayTo(midpoint, 1.0 / fight.shots);
        fight.endMs = field.journal.ms();
        fight.squads.add(shooter.callsign);
        fight.squads.add(target.callsign);
        fight.kills += fight.deathsSinceLastShot;
        fight.deathsSinceLastShot = 0;
    }

    void noteKill(Point where) {
        near(where).ifPresent(fight -> {
            if (fight.endMs == field.journal.ms()) {
                fight.kills++;
            } else {
                fight.deathsSinceLastShot++;
            }
        });
    }

    void closeQuiet() {
        close(fight -> field.journal.ms() - fight.endMs >= QUIET_MS);
    }

    void closeAll() {
        close(fight -> true);
    }

    private Ongoing begin(Point centre) {
        Ongoing fight = new Ongoing(field.journal.ms(), centre);
        ongoing.add(fight);
        return fight;
    }

    private Optional<Ongoing> near(Point point) {
        return ongoing.stream()
                .filter(fight -> fight.centre.distanceTo(point) < RADIUS)
                .min(Comparator.comparingDouble(fight -> fight.centre.distanceTo(point)));
    }

    private void close(Predicate<Ongoing> isOver) {
        ongoing.stream().filter(isOver).map(this::finished).forEachOrdered(listener);
        ongoing.removeIf(isOver);
    }

    private Firefight finished(Ongoing fight) {
        return new Firefight(
                fight.startMs,
                fight.endMs,
                field.ground.positionOf(fight.centre, 0),
                List.copyOf(fight.squads),
                fight.kills);
    }
}
