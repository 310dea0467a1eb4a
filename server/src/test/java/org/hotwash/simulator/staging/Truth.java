package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Movement;
import org.hotwash.mission.Life;
import org.hotwash.mission.Side;

/**
 * What really happened in a staged operation. A clear case of each kind must be told. A weaker case that came about by
 * chance may be, so each kind also has a looser test of what is true. Neither knows how the debrief decides.
 */
final class Truth {
    static final String COMMANDER = "Company Commander";

    /** What killed a man. */
    enum Blow {
        BULLET,
        BLAST,
        /** He died with his vehicle, which the enemy hit. */
        WRECK,
        /** The game blames the driver. */
        CRASH
    }

    /** The angle is between his squad's front and the attacker. */
    record Death(Actor victim, Actor attacker, Blow blow, double angle) {
        boolean isByEnemy() {
            return attacker.side() != victim.side();
        }

        boolean isOnFoot() {
            return victim.vehicleAt(victim.dies) == null;
        }
    }

    /** A finding that must be told, and the dead or wounded that it is about. */
    record Mistake(Finding.Kind kind, List<Actor> victims, double seconds) {}

    final List<Actor> cast = new ArrayList<>();
    final List<Journey> journeys = new ArrayList<>();
    final Map<Journey, Movement.Manoeuvre> manoeuvres = new LinkedHashMap<>();
    /** The journeys that must be told. */
    final List<Journey> movements = new ArrayList<>();

    final List<Mistake> mistakes = new ArrayList<>();
    final Map<Actor, Death> deaths = new LinkedHashMap<>();

    void died(Actor victim, Actor attacker, Blow blow) {
        double bearing =
                victim.at(victim.dies).at().bearingTo(attacker.at(victim.dies).at());
        double angle = Math.abs(Math.IEEEremainder(bearing - victim.squad.front, 360));
        deaths.put(victim, new Death(victim, attacker, blow, angle));
    }

    /** Nobody reviews the AI's mistakes. */
    void expect(Finding.Kind kind, List<Actor> victims) {
        if (victims.get(0).profile.player()) {
            mistakes.add(new Mistake(kind, victims, Math.min(victims.get(0).dies, victims.get(0).falls)));
        }
    }

    /** Whether most of those named went that way then. */
    boolean holds(Movement told) {
        return mostWent(
                told,
                journeys.stream()
                        .filter(journey -> journey.kind() == told.kind())
                        .toList());
    }

    boolean holdsManoeuvre(Movement told) {
        return mostWent(
                told,
                journeys.stream()
                        .filter(journey -> manoeuvres.get(journey) == told.manoeuvre())
                        .toList());
    }

    private boolean mostWent(Movement told, List<Journey> ways) {
        return most(
                told.entities(),
                id -> ways.stream()
                        .anyMatch(journey ->
                                journey.overlap(told) > 0 && journey.men().contains(cast.get(id))));
    }

    /** The victims are those whose deaths or wounds it gives as evidence. */
    boolean holds(Finding told, List<Actor> victims) {
        List<Death> dead =
                victims.stream().map(deaths::get).filter(Objects::nonNull).toList();
        return switch (told.kind()) {
            case FRIENDLY_FIRE ->
                dead.size() >= 2 && dead.stream().noneMatch(death -> death.isByEnemy() || death.blow() == Blow.CRASH);
            case ISOLATED_SQUAD ->
                most(
                        dead,
                        death -> death.isOnFoot() && isHalfDead(death.victim().squad) && helpFor(death.victim()) > 300);
            case FLANK_FIRE ->
                dead.size() >= 2 && most(dead, death -> death.isOnFoot() && death.isByEnemy() && death.angle() > 50);
            case CROSSED_IN_VIEW -> dead.size() >= 2 && most(dead, death -> death.isOnFoot() && death.isByEnemy());
            case BUNCHING -> dead.size() >= 2 && most(dead, death -> death.blow() == Blow.BLAST);
            case LEADERS_LOST ->
                dead.stream().allMatch(death -> death.victim().squad.isLedBy(death.victim(), death.victim().dies))
                        && (dead.size() >= 2
                                || victims.stream()
                                        .anyMatch(man -> man.profile.role().equals(COMMANDER)));
            case WOUNDED_WAITING ->
                most(victims, man -> Math.min(man.dies, Math.min(man.aided, man.wakes)) - man.falls >= 120);
            case TOP_KILLERS -> {
                long few = dead.stream().map(Death::attacker).distinct().count();
                yield few > 0
                        && few <= 5
                        && dead.size() >= 3 * few
                        && 3 * dead.size() >= killsBy(told.side()).size();
            }
            case TURNING_POINT -> swingAt(told.peakSeconds()) >= 0.25;
        };
    }

    List<Death> killsBy(Side side) {
        return deaths.values().stream()
                .filter(death -> death.isByEnemy() && death.attacker().side() == side)
                .toList();
    }

    long lossesOf(Side side, double from, double to) {
        return deaths.keySet().stream()
                .filter(man -> man.side() == side && from <= man.dies && man.dies < to)
                .count();
    }

    /** How much a side's share of the dead differs before and after. It is 0 unless eight died in each part. */
    double swingAt(double seconds) {
        double westBefore = lossesOf(Side.WEST, 0, seconds);
        double westAfter = lossesOf(Side.WEST, seconds, Actor.NEVER);
        double before = westBefore + lossesOf(Side.EAST, 0, seconds);
        double after = deaths.size() - before;
        return Math.min(before, after) < 8 ? 0 : Math.abs(westBefore / before - westAfter / after);
    }

    /** How far the nearest fit man of another squad of his side was when he died. */
    double helpFor(Actor victim) {
        double seconds = victim.dies;
        return cast.stream()
                .filter(man -> man.squad != null && !man.squad.equals(victim.squad) && man.side() == victim.side())
                .filter(man -> man.isPresentAt(seconds) && man.lifeAt(seconds) == Life.ALIVE)
                .mapToDouble(man ->
                        man.at(seconds).at().distanceTo(victim.at(seconds).at()))
                .min()
                .orElse(Actor.NEVER);
    }

    private static boolean isHalfDead(Squad squad) {
        return 2 * squad.members.stream().filter(man -> man.dies < Actor.NEVER).count() >= squad.members.size();
    }

    private static <T> boolean most(List<T> all, Predicate<T> test) {
        return 2 * all.stream().filter(test).count() > all.size();
    }
}
