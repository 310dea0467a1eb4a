package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every combatant's trail, cut into legs and stays. */
final class Itineraries {
    /** A time that a unit spent in one place, with its death if that ended it. */
    record Stay(
            Assignment who,
            GroundPoint at,
            double start,
            double end,
            @Nullable Casualty death) {}

    /** Whoever stays this near for so long has halted. */
    private static final double HALT_METRES = 50;

    private static final double HALT_SECONDS = 180;

    /** Defenders move about their position, and hold it longer than a march pauses. */
    private static final double POST_METRES = 130;

    private static final double POST_SECONDS = 300;

    /** Getting out to open a gate does not end a drive. */
    private static final double PAUSE_SECONDS = 60;

    /** A march goes on after a halt of up to this long, if it keeps its direction to within this angle. */
    private static final double BOUND_SECONDS = 480;

    private static final double BOUND_DEGREES = 70;

    private static final double SHORTEST = 100;
    private static final double TURNING_BACK_DEGREES = 130;

    /** Over this distance a heading is measured. */
    private static final double HEADING_METRES = 120;

    /** A squad's fire after so long without any begins a new fight. */
    private static final double QUIET_SECONDS = 300;

    private static final double LONGEST_FALL_SECONDS = 120;

    /** A death this soon after a unit's last step ended its leg. */
    private static final double DYING_SECONDS = 20;

    final List<Leg> legs = new ArrayList<>();
    final List<Stay> stays = new ArrayList<>();

    private final Map<TrackedEntity, List<Casualty>> deaths;

    /** When each squad opened fire on an enemy nearby. */
    private final Map<SquadTally, List<Double>> openings = new HashMap<>();

    Itineraries(Forces roster, List<Casualty> casualties, List<Contact> contacts) {
        Map<SquadTally, Double> firedAt = new HashMap<>();
        for (Contact fire : contacts) {
            SquadTally squad = fire.attacker().squad;
            if (squad != null && fire.range() != null && fire.range() <= Manoeuvres.ENGAGED_METRES) {
                Double before = firedAt.put(squad, fire.seconds());
                if (before == null || fire.seconds() - before > QUIET_SECONDS) {
                    openings.computeIfAbsent(squad, absent -> new ArrayList<>()).add(fire.seconds());
                }
            }
        }
        deaths = casualties.stream().collect(Collectors.groupingBy(casualty -> casualty.victim.actor));
        roster.actors().forEach(unit -> cut(withFreeFalls(unit.trail.stretches())));
    }

    /** Heights may be missing or unclear, but whoever was on foot between an aircraft and a parachute was falling. */
    private static List<Trail.Stretch> withFreeFalls(List<Trail.Stretch> recorded) {
        List<Trail.Stretch> stretches = new ArrayList<>(recorded);
        int flight = -1;
        for (int i = 0; i < recorded.size(); i++) {
            Trail.Stretch stretch = recorded.get(i);
            if (stretch.mode() == Trail.Mode.PARACHUTE
                    && flight >= 0
                    && stretch.start() - recorded.get(flight).end() <= LONGEST_FALL_SECONDS) {
                stretches
                        .subList(flight + 1, i + 1)
                        .replaceAll(
                                fall -> new Trail.Stretch(fall.who(), Trail.Mode.PARACHUTE, null, true, fall.fixes()));
            }
            if (stretch.mode() != Trail.Mode.FOOT) {
                flight = stretch.mode().flies() && stretch.mode() != Trail.Mode.PARACHUTE ? i : -1;
            }
        }
        return stretches;
    }

    private void cut(List<Trail.Stretch> stretches) {
        Leg flight = null;
        List<Trail.Fix> life = new ArrayList<>();
        int next = 0;
        while (next < stretches.size()) {
            Trail.Stretch first = stretches.get(next);
            Trail.Stretch longest = first;
            List<Trail.Fix> fixes = new ArrayList<>();
            do {
                Trail.Stretch stretch = stretches.get(next++);
                fixes.addAll(stretch.fixes());
                if (stretch.mode() == first.mode()
                        && stretch.fixes().size() > longest.fixes().size()) {
                    longest = stretch;
                }
            } while (continues(first.mode(), stretches, next));
            Trail.Stretch after = next < stretches.size() && stretches.get(next).joined() ? stretches.get(next) : null;
            life.addAll(fixes);
            if (longest.who().isCombatant()) {
                boolean jumped = first.mode() == Trail.Mode.PARACHUTE;
                Leg whole = new Leg(
                        longest.who(),
                        first.mode(),
                        jumped && flight != null ? flight.vehicle() : longest.vehicle(),
                        fixes,
                        after != null && after.mode() == Trail.Mode.FOOT && !jumped,
                        null,
                        jumped ? flight : null);
                List<Leg> found = legsOf(whole, after == null);
                legs.addAll(found);
                flight = after != null && first.mode().flies() && !found.isEmpty() ? found.get(found.size() - 1) : null;
                if (after == null) {
                    addStays(longest.who(), life);
                }
            }
            if (after == null) {
                life.clear();
            }
        }
    }

    private static boolean continues(Trail.Mode mode, List<Trail.Stretch> stretches, int index) {
        if (index >= stretches.size() || !stretches.get(index).joined()) {
            return false;
        }
        Trail.Stretch stretch = stretches.get(index);
        return stretch.mode() == mode
                || (index + 1 < stretches.size()
                        && stretches.get(index + 1).joined()
                        && stretches.get(index + 1).mode() == mode
                        && stretch.end() - stretch.start() <= PAUSE_SECONDS
                        && stretch.at(stretch.start()).distanceTo(stretch.at(stretch.end())) <= HALT_METRES);
    }

    private List<Leg> legsOf(Leg whole, boolean isLast) {
        List<List<Trail.Fix>> parts = new ArrayList<>();
        if (whole.mode() == Trail.Mode.PARACHUTE) {
            parts.add(whole.fixes());
        } else if (whole.mode() == Trail.Mode.FOOT) {
            cutAtFights(whole).forEach(fixes -> parts.addAll(joinBounds(movesOf(whole, fixes))));
        } else {
            parts.addAll(movesOf(whole, whole.fixes()));
        }
        List<Leg> found = new ArrayList<>();
        for (List<Trail.Fix> part : parts) {
            Trail.Fix last = part.get(part.size() - 1);
            boolean arrived = found.size() == parts.size() - 1 && last.spot().distanceTo(whole.to()) <= 2 * SHORTEST;
            found.add(new Leg(
                    whole.who(),
                    whole.mode(),
                    whole.vehicle(),
                    part,
                    whole.dismounted()
                            && arrived
                            && whole.mode() != Trail.Mode.FOOT
                            && whole.end() - last.seconds() <= HALT_SECONDS,
                    isLast ? deathOf(whole.who(), last.seconds()) : null,
                    whole.flight()));
        }
        return found;
    }

    /** A march ends where it meets the enemy and turns aside, however short the halt. */
    private List<List<Trail.Fix>> cutAtFights(Leg whole) {
        List<List<Trail.Fix>> parts = new ArrayList<>();
        List<Trail.Fix> rest = whole.fixes();
        for (double seconds : openings.getOrDefault(whole.who().squad, List.of())) {
            int at = Trail.lastAt(rest, Trail.Fix::seconds, seconds);
            List<Trail.Fix> before = rest.subList(0, at + 1);
            List<Trail.Fix> after = rest.subList(at, rest.size());
            if (at > 0 && after.size() > 1 && turnBetween(before, after) > BOUND_DEGREES) {
                parts.add(before);
                rest = after;
            }
        }
        parts.add(rest);
        return parts;
    }

    /** From the way that one was going at its end, to the way that the other sets off. */
    private static double turnBetween(List<Trail.Fix> earlier, List<Trail.Fix> later) {
        return 180 - GroundPoint.angleBetween(headingFrom(earlier, earlier.size() - 1, -1), headingFrom(later, 0, 1));
    }

    private static double headingFrom(List<Trail.Fix> fixes, int first, int step) {
        GroundPoint from = fixes.get(first).spot();
        int last = first;
        while (last + step >= 0
                && last + step < fixes.size()
                && from.distanceTo(fixes.get(last).spot()) < HEADING_METRES) {
            last += step;
        }
        return from.bearingTo(fixes.get(last).spot());
    }

    private static List<List<Trail.Fix>> movesOf(Leg whole, List<Trail.Fix> fixes) {
        List<List<Trail.Fix>> parts = new ArrayList<>();
        int from = 0;
        for (int[] halt : haltsOf(fixes, HALT_METRES, HALT_SECONDS)) {
            addMoves(whole, fixes.subList(from, halt[0] + 1), parts);
            from = halt[1];
        }
        addMoves(whole, fixes.subList(from, fixes.size()), parts);
        return parts;
    }

    /** Without the waiting at either end, and cut where the unit went back the way that it came. A loop is one move. */
    private static void addMoves(Leg whole, List<Trail.Fix> fixes, List<List<Trail.Fix>> parts) {
        GroundPoint from = fixes.get(0).spot();
        GroundPoint to = fixes.get(fixes.size() - 1).spot();
        Trail.Fix furthest = Collections.max(fixes, Comparator.comparingDouble(fix -> from.distanceTo(fix.spot())));
        GroundPoint turn = furthest.spot();
        if (from.distanceTo(turn) < SHORTEST) {
            return;
        }
        int turnsAt = fixes.indexOf(furthest);
        if (!whole.mode().flies()
                && turn.distanceTo(to)
                        >= Math.max(2 * SHORTEST, whole.mode() == Trail.Mode.FOOT ? 0 : from.distanceTo(turn) / 2)
                && GroundPoint.angleBetween(from.bearingTo(turn), turn.bearingTo(to)) >= TURNING_BACK_DEGREES
                && Curves.distance(
                                to,
                                fixes.subList(0, turnsAt + 1).stream()
                                        .map(Trail.Fix::spot)
                                        .toList())
                        <= turn.distanceTo(to) / 2) {
            addMoves(whole, fixes.subList(0, turnsAt + 1), parts);
            addMoves(whole, fixes.subList(turnsAt, fixes.size()), parts);
            return;
        }
        // Vehicles shuffle about before they leave, and after they arrive.
        double near = whole.mode() == Trail.Mode.FOOT
                ? HALT_METRES / 2
                : Math.min(1.5 * SHORTEST, from.distanceTo(turn) / 15);
        int first = turnsAt - 1;
        while (fixes.get(first).spot().distanceTo(from) > near) {
            first--;
        }
        int last = turnsAt;
        while (fixes.get(last).spot().distanceTo(to) > near) {
            last++;
        }
        while (last > first + 1 && fixes.get(last - 1).spot().distanceTo(to) <= near) {
            last--;
        }
        parts.add(fixes.subList(first, last + 1));
    }

    /** An advance by bounds is one move. */
    private static List<List<Trail.Fix>> joinBounds(List<List<Trail.Fix>> parts) {
        for (int i = parts.size() - 1; i > 0; i--) {
            List<Trail.Fix> earlier = parts.get(i - 1);
            List<Trail.Fix> later = parts.get(i);
            if (later.get(0).seconds() - earlier.get(earlier.size() - 1).seconds() <= BOUND_SECONDS
                    && Math.min(
                                    GroundPoint.angleBetween(bearingOf(earlier), bearingOf(later)),
                                    turnBetween(earlier, later))
                            <= BOUND_DEGREES) {
                parts.set(
                        i - 1,
                        Stream.concat(earlier.stream(), parts.remove(i).stream())
                                .toList());
            }
        }
        return parts;
    }

    private static double bearingOf(List<Trail.Fix> fixes) {
        return fixes.get(0).spot().bearingTo(fixes.get(fixes.size() - 1).spot());
    }

    private void addStays(Assignment who, List<Trail.Fix> life) {
        for (int[] halt : haltsOf(life, POST_METRES, POST_SECONDS)) {
            List<Trail.Fix> fixes = life.subList(halt[0], halt[1] + 1);
            double start = fixes.get(0).seconds();
            double end = fixes.get(fixes.size() - 1).seconds();
            List<GroundPoint> spots = IntStream.range(0, 5)
                    .mapToObj(i -> Trail.at(fixes, start + (end - start) * (i + 0.5) / 5))
                    .toList();
            stays.add(new Stay(who, GroundPoint.medianOf(spots), start, end, deathOf(who, end)));
        }
    }

    /** The first and last index of each run of fixes that stays so near its first for so long. */
    private static List<int[]> haltsOf(List<Trail.Fix> fixes, double metres, double seconds) {
        List<int[]> halts = new ArrayList<>();
        int first = 0;
        while (first < fixes.size()) {
            Trail.Fix anchor = fixes.get(first);
            int last = first;
            while (last + 1 < fixes.size()
                    && GroundPoint.length(
                                    fixes.get(last + 1).east() - anchor.east(),
                                    fixes.get(last + 1).north() - anchor.north())
                            <= metres) {
                last++;
            }
            if (fixes.get(last).seconds() - anchor.seconds() >= seconds) {
                halts.add(new int[] {first, last});
                first = last;
            } else {
                first++;
            }
        }
        return halts;
    }

    private @Nullable Casualty deathOf(Assignment who, double seconds) {
        return deaths.getOrDefault(who.actor, List.of()).stream()
                .filter(death -> Math.abs(death.seconds - seconds) <= DYING_SECONDS)
                .findFirst()
                .orElse(null);
    }
}
