package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/** Finds squads that lost most of their strength in a short time, far from any other. */
record IsolatedSquads(Battle battle) {
    private static final double LONGEST_SECONDS = 6 * 60;
    private static final int FEWEST_DEATHS = 3;
    private static final double SMALLEST_SHARE = 0.6;
    private static final double ALONE_METRES = 300;

    /** Those who died further from the first of them were not with the squad. */
    private static final double TOGETHER_METRES = 500;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        battle.deathsBySquad().forEach((squad, deaths) -> {
            List<Casualty> fought = deaths.stream()
                    .filter(death -> death.cause != Cause.SELF && death.cause != Cause.MISHAP && !death.mode.flies())
                    .toList();
            for (int first = 0; first + FEWEST_DEATHS <= fought.size(); first++) {
                List<Casualty> window = Battle.windowOf(fought, first, LONGEST_SECONDS);
                FindingDraft draft = window.size() < FEWEST_DEATHS ? null : destruction(squad, window);
                if (draft != null) {
                    found.add(draft);
                    first += window.indexOf(draft.deaths.get(draft.deaths.size() - 1));
                }
            }
        });
        return found;
    }

    private @Nullable FindingDraft destruction(SquadTally squad, List<Casualty> window) {
        Casualty first = window.get(0);
        // A unit's trail ends with the frame before its death.
        double before = first.seconds - 2 * battle.played.frameSeconds;
        Set<TrackedEntity> members = new HashSet<>();
        battle.living(first.seconds, who -> squad.equals(who.squad)).forEach(member -> members.add(member.who().actor));
        window.stream()
                .filter(death -> death.victim.actor.trail.stretchAt(before) != null)
                .forEach(death -> members.add(death.victim.actor));
        int strength = members.size();
        List<Casualty> lost = window.stream()
                .filter(death -> death.isNear(first, TOGETHER_METRES) && members.remove(death.victim.actor))
                .toList();
        if (lost.size() < Math.max(FEWEST_DEATHS, SMALLEST_SHARE * strength) || isOneWreck(lost)) {
            return null;
        }
        GroundPoint fell = null;
        GroundPoint help = null;
        for (Casualty death : lost) {
            GroundPoint at = requireNonNull(death.at);
            GroundPoint friend = battle.nearestFriend(squad.side, at, death.seconds, who -> !squad.equals(who.squad))
                    .map(Battle.Presence::at)
                    .orElse(null);
            if (friend == null || friend.distanceTo(at) < ALONE_METRES) {
                return null;
            } else if (fell == null || friend.distanceTo(at) < fell.distanceTo(requireNonNull(help))) {
                fell = at;
                help = friend;
            }
        }
        double apart = requireNonNull(fell).distanceTo(requireNonNull(help));
        FindingDraft draft = new FindingDraft(Finding.Kind.ISOLATED_SQUAD, squad.side, lost);
        draft.weight = battle.weightOf(lost) * (1 + (double) lost.size() / strength);
        draft.measure(fell, help);
        draft.title = Message.of("finding.isolated.title", "squad", draft.victims());
        draft.summary = Message.of("finding.isolated.summary", "squad", draft.victims())
                .with("deaths", lost.size())
                .with("strength", strength)
                .with("survivors", strength - lost.size())
                .with("byOwnSide", Casualty.teamKillsAmong(lost))
                .with("pace", draft.pace())
                .with("place", draft.locate(battle.gazetteer).phrase())
                .with("distance", Phrases.length(apart))
                .with("way", Phrases.way(fell, help));
        return draft;
    }

    /** The agenda tells of a vehicle that was lost with those aboard. */
    private static boolean isOneWreck(List<Casualty> lost) {
        return Battle.groupsOf(lost.stream(), death -> death.aboard).values().stream()
                .anyMatch(crew -> lost.size() - crew.size() < 2);
    }
}
