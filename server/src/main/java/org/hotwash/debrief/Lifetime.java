package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hotwash.debrief.PersonStory.Fate;
import org.hotwash.debrief.SquadStory.Waypoint;
import org.jspecify.annotations.Nullable;

/**
 * One life of a player. Only a death ends it: whoever reconnects or changes body lives on.
 *
 * @param stretches in order of their starts; empty if the recording has no positions of it
 */
record Lifetime(
        double start,
        double end,
        Fate fate,
        List<Trail.Stretch> stretches,
        @Nullable Casualty death) {
    /** A body's rows may turn dead this long after its death is reported. */
    static final double DYING_SECONDS = 10;

    /** Players begin to leave as soon as the result is plain. */
    private static final double PARTING_SECONDS = 30;

    /** @param over when the mission was decided, or else the recording's last row */
    static List<Lifetime> of(Person person, List<Casualty> casualties, double over) {
        List<Trail.Stretch> all = person.assignments.stream()
                .map(assignment -> assignment.actor)
                .distinct()
                .flatMap(unit -> unit.trail.stretches().stream())
                .filter(stretch -> person.equals(stretch.who().person))
                .sorted(Comparator.comparingDouble(Trail.Stretch::start))
                .toList();
        List<Lifetime> lives = new ArrayList<>();
        int from = 0;
        for (int index : person.tally.deaths) {
            Casualty death = casualties.get(index);
            int to = from;
            while (to < all.size() && precedes(all.get(to), death)) {
                to++;
            }
            double start = to > from ? Math.min(all.get(from).start(), death.seconds) : death.seconds;
            lives.add(new Lifetime(start, death.seconds, Fate.DIED, all.subList(from, to), death));
            from = to;
        }
        List<Trail.Stretch> rest = all.subList(from, all.size());
        if (!rest.isEmpty() && (lives.isEmpty() || rest.get(0).start() < over)) {
            double end = rest.stream().mapToDouble(Trail.Stretch::end).max().orElseThrow();
            lives.add(new Lifetime(
                    rest.get(0).start(), end, lastsUntil(end, over) ? Fate.SURVIVED : Fate.LEFT, rest, null));
        }
        return lives;
    }

    /** Whether someone who was last seen alive at this time was there at the end. */
    static boolean lastsUntil(double seconds, double over) {
        return seconds >= over - PARTING_SECONDS;
    }

    private static boolean precedes(Trail.Stretch stretch, Casualty death) {
        return stretch.start() < death.seconds
                || (stretch.who().actor.equals(death.victim.actor) && stretch.end() <= death.seconds + DYING_SECONDS);
    }

    @Nullable
    GroundPoint at(double seconds) {
        return stretches.isEmpty()
                ? null
                : stretches
                        .get(Trail.lastAt(stretches, Trail.Stretch::start, seconds))
                        .at(seconds);
    }

    @Nullable
    GroundPoint endedAt() {
        return death != null && death.at != null ? death.at : at(end);
    }

    /** A leg for each way of travelling. None crosses a teleport or an absence. */
    List<SquadStory.Leg> route() {
        List<SquadStory.Leg> legs = new ArrayList<>();
        List<Waypoint> points = new ArrayList<>();
        for (int i = 0; i < stretches.size(); i++) {
            Trail.Stretch stretch = stretches.get(i);
            for (Trail.Fix fix : stretch.fixes()) {
                int seconds = Math.round(fix.seconds());
                if (points.isEmpty() || seconds > points.get(points.size() - 1).seconds()) {
                    points.add(
                            new Waypoint(seconds, fix.spot().east(), fix.spot().north()));
                }
            }
            Trail.Stretch next = i + 1 < stretches.size() ? stretches.get(i + 1) : null;
            boolean joined = next != null
                    && next.joined()
                    && next.who().actor.equals(stretch.who().actor)
                    && next.start() - stretch.end() <= PARTING_SECONDS;
            if (!joined || next == null || next.mode() != stretch.mode()) {
                if (points.size() > 1) {
                    legs.add(new SquadStory.Leg(
                            SquadStory.Travel.valueOf(stretch.mode().name()), true, 1, SquadParty.thinned(points)));
                }
                points = new ArrayList<>(points.subList(points.size() - (joined ? 1 : 0), points.size()));
            }
        }
        return legs;
    }
}
