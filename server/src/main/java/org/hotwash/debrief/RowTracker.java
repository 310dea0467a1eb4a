package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.verdict.Verdicts;

/** Follows the rows: who is where, distances, time alive and down, squads' spread, and where the idle start ends. */
final class RowTracker {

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
    private final TravelModes travel;
    private final List<TrackedEntity> crewed = new ArrayList<>();
    private final List<SquadTally> activeSquads = new ArrayList<>();

    private long tick;
    private double seconds;
    private double elapsed;
    private double surveyedAt;

    RowTracker(Forces roster, HeatMapBuilder heat, Downs downs, Verdicts.Heights heights) {
        travel = new TravelModes(heights);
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
        crewed.clear();

        activeSquads.forEach(squad -> squad.living.clear());
        activeSquads.clear();
    }

    void take(TrackedEntity actor, Sample row, int frame) {
        boolean placed = row.position().isKnown();
        double east = placed ? row.position().east() / 100.0 : actor.east;
        double north = placed ? row.position().north() / 100.0 : actor.north;
        if (actor.tick == tick - 1 && actor.life != Life.DEAD && !actor.isVehicle()) {
            addDistance(actor, actor.placed ? actor.distanceTo(east, north) : 0, actor.mounted || row.mounted());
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
        actor.up = placed ? row.position().up() / 100.0 : actor.up;
        actor.bearing = row.bearing();
        actor.falling = row.pose().stance() == Pose.Stance.FALLING;
        actor.vehicle = null;
        actor.mounted = row.mounted();
        actor.life = row.life();
        actor.crew = row.crew();
        actor.advanceTo(frame);
        if (revived != null && revived.aliveInTick >= 0 && revived.equals(actor.assignment().person)) {
            revived.respawns++;
        }
        if (!actor.crew.isEmpty()) {
            crewed.add(actor);
            actor.crewedAt = seconds;
        }
        if (!actor.isVehicle()) {
            hasUnitRows = true;
            if (actor.life != Life.DEAD && actor.assignment().side != null) {
                muster(actor);
            }
        }
    }

    void endFrame() {

        for (TrackedEntity vehicle : crewed) {
            for (Seat seat : vehicle.crew) {
                TrackedEntity unit = roster.find(seat.unit());
                if (unit != null) {
                    unit.vehicle = vehicle;
                }
            }
        }
        for (TrackedEntity unit : living) {
            if (unit.placed) {
                travel.follow(unit, tick, seconds);
            }
        }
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

    private void addDistance(TrackedEntity unit, double metres, boolean mounted) {
        Assignment assignment = unit.assignment();
        Person person = assignment.person;
        // A Game Master may have two bodies, but lives only once.
        if (person == null || person.aliveInTick != tick) {
            assignment.secondsAlive += elapsed;
        }
        if (person != null) {
            person.aliveInTick = tick;
        }
        if (!TravelModes.isTeleport(metres, elapsed, mounted)) {
            assignment.metresMounted += mounted ? metres : 0;
            assignment.metresOnFoot += mounted ? 0 : metres;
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
