package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Vocabulary;

/** Finds squads that lost several to fire from one direction, while they were firing or moving in another. */
record FlankFire(Battle battle) {
    private static final int FEWEST_DEATHS = 3;
    private static final double LONGEST_SECONDS = 180;
    private static final double TOGETHER_METRES = 250;

    /** Nearer than this, sampled positions give no direction. */
    private static final double SHORTEST_RANGE = 30;

    /** In degrees, as are the two after it. */
    private static final double SAME_WAY = 35;

    private static final double FLANK = 65;
    private static final double REAR = 135;

    /** A squad's front is measured over this long before the first blow. */
    private static final double FRONT_SECONDS = 60;

    private static final int FEWEST_SHOTS = 3;
    private static final double SHORTEST_MARCH = 30;

    /** The share of its shots or its members that must go the same way. */
    private static final double AGREEING = 0.7;

    /** A squad's attention, as a line that starts where it was. */
    private record Front(String doing, GroundPoint from, GroundPoint to) {
        double bearing() {
            return from.bearingTo(to);
        }

        boolean isLike(Front other) {
            return doing.equals(other.doing) && GroundPoint.angleBetween(bearing(), other.bearing()) <= SAME_WAY;
        }
    }

    List<FindingDraft> find() {
        Map<SquadTally, List<Contact>> fire = Battle.groupsOf(
                battle.played.combat.contacts.stream().filter(contact -> contact.from() != null),
                contact -> contact.attacker().squad);
        List<FindingDraft> found = new ArrayList<>();
        Set<Casualty> told = new HashSet<>();
        Collection<List<Casualty>> bySquad = battle.deathsBySquad().values();
        bySquad.forEach(deaths -> found.addAll(among(deaths, fire, told)));
        // Then for squads that were together, and lost too few each.
        SideLabels.bySide(bySquad.stream()
                        .flatMap(List::stream)
                        .sorted(Comparator.comparingInt(death -> death.index))
                        .toList())
                .values()
                .forEach(deaths -> found.addAll(among(deaths, fire, told)));
        return found;
    }

    private List<FindingDraft> among(List<Casualty> deaths, Map<SquadTally, List<Contact>> fire, Set<Casualty> told) {
        List<FindingDraft> found = new ArrayList<>();
        List<Casualty> shot = deaths.stream()
                .filter(death -> !told.contains(death) && hasDirection(death))
                .toList();
        for (int i = 0; i < shot.size(); i++) {
            Casualty first = shot.get(i);
            if (told.contains(first)) {
                continue;
            }
            List<Casualty> lost = Battle.windowOf(shot, i, LONGEST_SECONDS).stream()
                    .filter(death -> death.isNear(first, TOGETHER_METRES)
                            && !told.contains(death)
                            && GroundPoint.angleBetween(sourceOf(death), sourceOf(first)) <= SAME_WAY)
                    .toList();
            if (lost.size() >= FEWEST_DEATHS) {
                // A front that is measured later would be one that this fire had already changed.
                told.addAll(lost);
                sharedFront(lost, fire).flatMap(front -> flanking(lost, front)).ifPresent(found::add);
            }
        }
        return found;
    }

    private Optional<Front> sharedFront(List<Casualty> lost, Map<SquadTally, List<Contact>> fire) {
        List<Optional<Front>> fronts = lost.stream()
                .map(death -> requireNonNull(death.victim.squad))
                .distinct()
                .map(squad -> frontOf(squad, lost, fire.getOrDefault(squad, List.of())))
                .toList();
        return fronts.get(0)
                .filter(first -> fronts.stream()
                        .allMatch(front -> front.filter(first::isLike).isPresent()));
    }

    private static boolean hasDirection(Casualty death) {
        return death.isHostile()
                && death.from != null
                && death.from.distanceTo(requireNonNull(death.at)) >= SHORTEST_RANGE
                && !death.mode.flies()
                && death.aboard == null
                && (death.firedFrom == null || !death.firedFrom.isAircraft())
                && !Vocabulary.isUnaimed(death.weapon);
    }

    private static double sourceOf(Casualty death) {
        return requireNonNull(death.at).bearingTo(requireNonNull(death.from));
    }

    /** Empty if it had none, or if it was already firing at where the blows came from. */
    private Optional<Front> frontOf(SquadTally squad, List<Casualty> lost, List<Contact> fire) {
        Casualty first = Collections.min(lost, Comparator.comparingDouble(death -> death.struckSeconds));
        GroundPoint at = requireNonNull(first.at);
        double until = first.struckSeconds - battle.played.frameSeconds;
        List<Front> shots = new ArrayList<>();
        for (int i = fire.isEmpty() ? -1 : Trail.lastAt(fire, Contact::seconds, until);
                i >= 0 && fire.get(i).seconds() >= until - FRONT_SECONDS;
                i--) {
            Contact shot = fire.get(i);
            if (shot.seconds() <= until && requireNonNull(shot.from()).distanceTo(at) <= TOGETHER_METRES) {
                shots.add(new Front("firing", shot.from(), shot.at()));
            }
        }
        if (shots.size() >= FEWEST_SHOTS) {
            return commonTo(shots, shots.size());
        } else if (shots.stream().anyMatch(shot -> GroundPoint.angleBetween(shot.bearing(), sourceOf(first)) < FLANK)) {
            return Optional.empty();
        }
        List<Battle.Presence> members = battle.living(until, who -> squad.equals(who.squad)).stream()
                .filter(member -> member.at().distanceTo(at) <= TOGETHER_METRES)
                .toList();
        List<Front> marches = new ArrayList<>();
        for (Battle.Presence member : members) {
            Trail.Stretch stretch = requireNonNull(member.who().actor.trail.stretchAt(until));
            GroundPoint was = stretch.at(until - FRONT_SECONDS);
            if (stretch.mode() == Trail.Mode.FOOT && was.distanceTo(member.at()) >= SHORTEST_MARCH) {
                marches.add(new Front("moving", was, member.at()));
            }
        }
        return commonTo(marches, members.size());
    }

    /** The one nearest to their mean, if enough of so many agree with it. */
    private static Optional<Front> commonTo(List<Front> fronts, int all) {
        double mean = Math.toDegrees(StrictMath.atan2(
                fronts.stream()
                        .mapToDouble(front -> StrictMath.sin(Math.toRadians(front.bearing())))
                        .sum(),
                fronts.stream()
                        .mapToDouble(front -> StrictMath.cos(Math.toRadians(front.bearing())))
                        .sum()));
        List<Front> agreeing = fronts.stream()
                .filter(front -> GroundPoint.angleBetween(front.bearing(), mean) <= SAME_WAY)
                .toList();
        return agreeing.size() < Math.max(2, AGREEING * all)
                ? Optional.empty()
                : agreeing.stream()
                        .min(Comparator.comparingDouble(front -> GroundPoint.angleBetween(front.bearing(), mean)));
    }

    private Optional<FindingDraft> flanking(List<Casualty> hit, Front front) {
        List<Casualty> lost = hit.stream()
                .filter(death -> GroundPoint.angleBetween(sourceOf(death), front.bearing()) >= FLANK)
                .toList();
        if (lost.size() < FEWEST_DEATHS) {
            return Optional.empty();
        }
        GroundPoint at = requireNonNull(lost.get(0).at);
        GroundPoint from = requireNonNull(lost.get(0).from);
        double turn = Math.IEEEremainder(at.bearingTo(from) - front.bearing(), 360);
        String quarter = Math.abs(turn) >= REAR ? "rear" : turn > 0 ? "right" : "left";
        FindingDraft draft = new FindingDraft(Finding.Kind.FLANK_FIRE, requireNonNull(lost.get(0).victim.side), lost);
        draft.weight = 1.8 * battle.weightOf(lost);
        draft.peak = draft.start;
        draft.marks.add(
                new Finding.Mark(front.from, front.to, null, Message.of("finding.flank.front", "doing", front.doing)));
        draft.marks.add(FindingDraft.measure(from, at));
        draft.title =
                Message.of("finding.flank.title", "squad", draft.victims()).with("quarter", quarter);
        draft.summary = Message.of("finding.flank.summary", "squad", draft.victims())
                .with("count", draft.squads.size())
                .with("doing", front.doing)
                .with("front", Phrases.way(front.from, front.to))
                .with("quarter", quarter)
                .with("source", Phrases.way(at, from))
                .with("distance", Phrases.length(at.distanceTo(from)))
                .with("deaths", lost.size())
                .with("pace", draft.pace());
        draft.locate(battle.gazetteer);
        return Optional.of(draft);
    }
}
