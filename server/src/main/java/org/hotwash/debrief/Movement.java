package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.hotwash.mission.Life;
import org.hotwash.mission.Sample;

/** Follows the rows: who is where, distances, time alive and down, squads' spread, and where the idle start ends. */
final class Movement {
    /** Anything faster is a teleport, in metres a second. */
    private static final double FASTEST_ON_FOOT = 15;

    private static final double FASTEST_MOUNTED = 700;
    private static final double SURVEY_SECONDS = 10;

    /** The units that are alive in the latest frame. */
    final List<TrackedEntity> living = new ArrayList<>();
    /** The units whose row turned dead in the latest frame. */
    final List<TrackedEntity> fallen = new ArrayList<>();

    final IdleStart idle;
    boolean hasUnitRows;

    private final Forces roster;
    private final HeatMapBuilder heat;
    private final Downs downs;
    private final List<SquadTally> activeSquads = new ArrayList<>();

    private long tick;
    private double seconds;
    private double elapsed;
    private double surveyedAt;

    Movement(Forces roster, HeatMapBuilder heat, Downs downs) {
        this.roster = roster;
        this.heat = heat;
        this.downs = downs;
        idle = new IdleStart(!roster.people.isEmpty());
    }

    void beginFrame(double now) {
        tick++;
        elapsed = Math.max(0, now - seconds);
        seconds = now;
        living.clear();
        fallen.clear();

        activeSquads.forEach(squad -> squad.living.clear());
        activeSquads.clear();
    }

    void take(TrackedEntity actor, Sample row, int frame) {
        boolean placed = row.position().isKnown();
        double east = placed ? row.position().east() / 100.0 : actor.east;
        double north = placed ? row.position().north() / 100.0 : actor.north;
        if (actor.tick == tick - 1 && actor.life != Life.DEAD && !actor.isVehicle()) {
            travel(actor, actor.placed ? actor.distanceTo(east, north) : 0, actor.mounted || row.mounted());
            if (row.life() == Life.DEAD && actor.placed) {
                fallen.add(actor);
            }
        }
        Person revived = actor.life == Life.DEAD && row.life() != Life.DEAD ? actor.assignment().person : null;
        actor.tick = tick;
        actor.seenAt = seconds;
        actor.placed |= placed;
        actor.east = east;
        actor.north = north;
        actor.bearing = row.bearing();
        actor.mounted = row.mounted();
        actor.life = row.life();
        actor.crew = row.crew();
        actor.advanceTo(frame);
        if (revived != null && revived.aliveInTick >= 0 && revived.equals(actor.assignment().person)) {
            revived.respawns++;
        }
        if (!actor.isVehicle()) {
            hasUnitRows = true;
            if (actor.life != Life.DEAD && actor.assignment().side != null) {
                muster(actor);
            }
        }
    }

    void endFrame() {

        downs.follow(living, tick, seconds);
        if (seconds - surveyedAt >= SURVEY_SECONDS || tick == 1) {
            if (idle.follow(living, seconds)) {
                heat.forget(HeatMaps.Measure.PRESENCE);
                roster.squads.forEach(SquadTally::forgetSpread);
            }
            if (idle.isOver()) {
                activeSquads.forEach(squad -> squad.measureSpread(seconds));
                living.forEach(unit -> heat.add(HeatMaps.Measure.PRESENCE, unit, seconds - surveyedAt));
            }
            surveyedAt = seconds;
        }
    }

    /** Where the middle one of each side's living players is or, if it has none, of its AI. */
    Map<SideTally, GroundPoint> positionsOfSides() {
        Map<SideTally, GroundPoint> positions = new TreeMap<>();
        living.stream()
                .filter(TrackedEntity::isPlaced)
                .collect(Collectors.groupingBy(unit -> requireNonNull(unit.assignment().side)))
                .forEach((side, units) -> {
                    List<TrackedEntity> players = units.stream()
                            .filter(unit -> unit.assignment().person != null)
                            .toList();
                    List<TrackedEntity> body = players.isEmpty() ? units : players;
                    positions.put(
                            side, GroundPoint.of(median(body, unit -> unit.east), median(body, unit -> unit.north)));
                });
        return positions;
    }

    private static double median(List<TrackedEntity> units, ToDoubleFunction<TrackedEntity> measure) {
        return units.stream().mapToDouble(measure).sorted().toArray()[units.size() / 2];
    }

    private void travel(TrackedEntity unit, double metres, boolean mounted) {
        Assignment assignment = unit.assignment();
        Person person = assignment.person;
        // A Game Master may have two bodies, but lives only once.
        if (person == null || person.aliveInTick != tick) {
            assignment.secondsAlive += elapsed;
        }
        if (person != null) {
            person.aliveInTick = tick;
        }
        // Rows reach a server unevenly, so a short frame is given a whole second.
        double allowed = Math.max(1, elapsed);
        if (mounted && metres <= FASTEST_MOUNTED * allowed) {
            assignment.metresMounted += metres;
        } else if (metres <= FASTEST_ON_FOOT * allowed) {
            assignment.metresOnFoot += metres;
        }
    }

    private void muster(TrackedEntity unit) {
        living.add(unit);
        SquadTally squad = unit.assignment().squad;
        if (squad != null) {
            if (squad.living.isEmpty()) {
                activeSquads.add(squad);
            }
            squad.living.add(unit);
            squad.largest = Math.max(squad.largest, squad.living.size());
        }
    }
}
