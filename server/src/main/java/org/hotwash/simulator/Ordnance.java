package org.hotwash.simulator;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail.Projectile;
import org.hotwash.mission.Position;
import org.hotwash.simulator.math.Point;

/** Tells of what is thrown, launched or laid. It decides nothing: what a blast does is up to {@link Gunfire}. */
final class Ordnance {
    private static final int SEGMENTS = 4;
    private static final int THROW_MS = 2_000;
    private static final int MORTAR_SECONDS = 10;
    private static final int SMOKE_MS = 60_000;
    private static final double GRAVITY = 9.81;
    private static final String WHITE = "#E8E8E8";

    /** One thing, of which there may be several pieces of news. */
    record Item(String id, String kind, int owner, String weapon, String colour) {
        Projectile is(String state, List<Projectile.Waypoint> path) {
            return new Projectile(id, kind, owner, weapon, colour, state, path);
        }

        Projectile is(String state, Position at) {
            return is(state, List.of(Projectile.at(0, at)));
        }
    }

    private record Due(long ms, Projectile news) {}

    private final Battlefield field;
    private final PriorityQueue<Due> due = new PriorityQueue<>(
            Comparator.comparingLong(Due::ms).thenComparing(next -> next.news().id()));
    private int nextId;

    Ordnance(Battlefield field) {
        this.field = field;
    }

    void step() {
        while (!due.isEmpty() && due.element().ms() <= field.ms()) {
            field.report(due.remove().news());
        }
    }

    /** The flight of a round that bursts now. */
    void land(Soldier shooter, Weapon weapon, Point impact) {
        double metres = shooter.position.distanceTo(impact);
        String kind = weapon == Weapon.GRENADE_LAUNCHER ? "grenade" : weapon == Weapon.ROCKET ? "rocket" : "shell";
        double seconds = switch (weapon) {
            case GRENADE_LAUNCHER -> metres / 75;
            case ROCKET -> metres / 150;
            case CANNON -> metres / 900;
            default -> MORTAR_SECONDS;
        };
        Item round = item(kind, shooter, weapon.nameIn(shooter.army), "");
        field.report(round.is("exploded", path(shooter.position, impact, (int) (seconds * 1000))));
    }

    void throwSmoke(Soldier thrower, Point towards) {
        Point spot = thrower.position.towards(towards, 25);
        Item smoke = item(
                "smoke",
                thrower,
                thrower.army == Army.US ? "M18 Violet" : "RDG-2",
                thrower.army == Army.US ? "#9B59D0" : WHITE);
        later(THROW_MS, smoke.is(Projectile.RESTING, path(thrower.position, spot, THROW_MS)));
        later(THROW_MS + SMOKE_MS, smoke.is("gone", field.ground.positionOf(spot, 0)));
    }

    /** A mortar's smoke round. Its flight is long, so it is told second by second. */
    void screen(Soldier observer, Point from, Point target) {
        String weapon = Weapon.MORTAR.nameIn(observer.army);
        Item shell = item("shell", observer, weapon, "");
        int flightMs = MORTAR_SECONDS * 1000;
        for (int ms = 0; ms <= flightMs; ms += 1000) {
            Position at = arc(from, target, flightMs, (double) ms / flightMs);
            later(ms, shell.is(ms < flightMs ? Projectile.FLYING : "gone", at));
        }
        Item smoke = item("smoke", observer, weapon, WHITE);
        Position spot = field.ground.positionOf(target, 0);
        later(flightMs, smoke.is(Projectile.RESTING, spot));
        later(flightMs + SMOKE_MS, smoke.is("gone", spot));
    }

    /** Gives the news to report when it is lifted. */
    Projectile layMine(Soldier sapper, Point spot) {
        Item mine = item("mine", sapper, sapper.army == Army.US ? "M15" : "TM-62M", "");
        Position at = field.ground.positionOf(field.ground.nearestLand(spot), 0);
        field.report(mine.is(Projectile.RESTING, at));
        return mine.is("gone", at);
    }

    private Item item(String kind, Soldier owner, String weapon, String colour) {
        return new Item(Integer.toString(nextId++), kind, owner.id, weapon, colour);
    }

    private void later(int ms, Projectile news) {
        due.add(new Due(field.ms() + ms, news));
    }

    private List<Projectile.Waypoint> path(Point from, Point to, int flightMs) {
        return IntStream.rangeClosed(0, SEGMENTS)
                .mapToObj(i -> Projectile.at(
                        flightMs * (SEGMENTS - i) / SEGMENTS, arc(from, to, flightMs, (double) i / SEGMENTS)))
                .toList();
    }

    private Position arc(Point from, Point to, int flightMs, double share) {
        double seconds = flightMs / 1000.0;
        Point under = from.partWayTo(to, share);
        double chord = field.ground.heightAt(from) * (1 - share) + field.ground.heightAt(to) * share;
        double loft = GRAVITY * seconds * seconds * share * (1 - share) / 2;
        return field.ground.positionOf(under, Math.max(0, chord + loft - field.ground.heightAt(under)));
    }
}
