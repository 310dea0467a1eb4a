package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Vocabulary;

/** Finds several on foot who were killed by one blast. */
record Bunching(Battle battle) {
    private static final int FEWEST_DEATHS = 3;

    /** It bounds the search where a script kills everyone at once. */
    private static final int MOST_DEATHS = 200;

    /** Games report a blast and its victims within this long of each other. */
    private static final double INSTANT_SECONDS = 1;

    /** The furthest that two victims of one blast may lie apart. */
    private static final double REACH_METRES = 40;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        for (SideTally side : battle.reviewed()) {
            List<Casualty> afoot = battle.deathsOf(side).stream()
                    .filter(death -> death.at != null && death.aboard == null && death.mode == Trail.Mode.FOOT)
                    .sorted(Comparator.comparingDouble(death -> death.struckSeconds))
                    .toList();
            Set<Casualty> told = new HashSet<>();
            for (int i = 0; i < afoot.size(); i++) {
                Casualty first = afoot.get(i);
                List<Casualty> lost = afoot.subList(i, afoot.size()).stream()
                        .takeWhile(death -> death.struckSeconds <= first.struckSeconds + INSTANT_SECONDS)
                        .limit(MOST_DEATHS)
                        .filter(death -> !told.contains(death) && isSameBlow(first, death))
                        .sorted(Comparator.comparingInt(death -> death.index))
                        .toList();
                if (lost.size() < FEWEST_DEATHS) {
                    continue;
                }
                boolean explosive = Vocabulary.explodes(first.weapon) || isAtExplosion(first);
                if (explosive || outnumberTheShots(lost)) {
                    told.addAll(lost);
                    // OCAP names the rifle that the thrower of a grenade holds.
                    found.add(blast(
                            side, lost, first.struckSeconds, explosive || first.firedFrom != null ? first.weapon : ""));
                }
            }
        }
        return found;
    }

    /** Whoever set it off may be among the dead, and is then nobody's kill. */
    private static boolean isSameBlow(Casualty first, Casualty death) {
        return death.isNear(first, REACH_METRES)
                && death.weapon.equals(first.weapon)
                && (death.attacker == null || first.attacker == null || death.attacker.equals(first.attacker));
    }

    /** Bullets cannot have killed more than were fired. */
    private static boolean outnumberTheShots(List<Casualty> lost) {
        return lost.stream()
                .allMatch(death ->
                        death.struckSeconds == death.seconds && death.shots != null && death.shots < lost.size());
    }

    private boolean isAtExplosion(Casualty death) {
        List<Combat.Explosion> all = battle.played.combat.explosions;
        double slack = Math.max(INSTANT_SECONDS, battle.played.frameSeconds);
        for (int i = all.isEmpty() ? -1 : Trail.lastAt(all, Combat.Explosion::seconds, death.struckSeconds + slack);
                i >= 0 && Math.abs(all.get(i).seconds() - death.struckSeconds) <= slack;
                i--) {
            if (all.get(i).at().distanceTo(requireNonNull(death.at)) <= REACH_METRES / 2) {
                return true;
            }
        }
        return false;
    }

    private FindingDraft blast(SideTally side, List<Casualty> lost, double seconds, String weapon) {
        FindingDraft draft = new FindingDraft(Finding.Kind.BUNCHING, side, lost);
        draft.start = seconds;
        draft.peak = seconds;
        draft.weight = 2 * battle.weightOf(lost);
        List<GroundPoint> spots = draft.spots();
        GroundPoint centre = GroundPoint.of(
                spots.stream().mapToInt(GroundPoint::east).average().orElseThrow(),
                spots.stream().mapToInt(GroundPoint::north).average().orElseThrow());
        int radius = (int) Math.max(
                1,
                Math.ceil(spots.stream().mapToDouble(centre::distanceTo).max().orElseThrow()));
        Message across = Message.of("unit.metres", "metres", 2 * radius);
        draft.marks.add(new Finding.Mark(centre, null, radius, across));
        draft.title = Message.of("finding.bunching.title", "side", side.name).with("deaths", lost.size());
        draft.summary = Message.of("finding.bunching.summary", "squads", draft.victims())
                .with("deaths", lost.size())
                .with("armed", String.valueOf(!weapon.isBlank()))
                .with("weapon", weapon)
                .with("byOwnSide", Casualty.teamKillsAmong(lost))
                .with("place", draft.locate(battle.gazetteer).phrase())
                .with("across", across);
        return draft;
    }
}
