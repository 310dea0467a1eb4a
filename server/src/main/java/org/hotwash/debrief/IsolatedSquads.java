package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/** Finds squads that lost most of their strength in a short time, far from any other. */
record IsolatedSquads(Battle battle) {
    private static final double LONGEST_SECONDS = 6 * 60;
    private static final int FEWEST_DEATHS = 3;
    private static final double SMALLEST_SHARE = 0.6;
    private static final double ALONE_METRES = 300;

    /** Of other squads, beside each of its own dead. */
    private static final double MOST_ATTACHED = 1 / 3.0;

    private static final double BESIDE_METRES = 150;
    private static final double BESIDE_SECONDS = 60;

    /** Those who died further from the first of them were not with the squad. */
    private static final double TOGETHER_METRES = 1_000;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        battle.deathsBySquad().forEach((squad, deaths) -> {
            for (int first = 0; first < deaths.size(); first++) {
                List<Casualty> window = Battle.windowOf(deaths, first, LONGEST_SECONDS);
                FindingDraft draft = window.size() < FEWEST_DEATHS ? null : destruction(squad, window);
                if (draft != null) {
                    found.add(draft);
                    first += Trail.lastAt(window, death -> death.seconds, draft.end);
                }
            }
        });
        return found;
    }

    private static boolean diedFighting(Casualty death) {
        return death.cause != Cause.SELF && death.cause != Cause.MISHAP && !death.mode.flies();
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
        List<Casualty> dead = window.stream()
                .filter(death -> members.remove(death.victim.actor))
                .toList();
        List<Casualty> body = dead.stream()
                .filter(death -> diedFighting(death) && death.isNear(first, TOGETHER_METRES))
                .toList();
        if (body.size() < Math.max(FEWEST_DEATHS, SMALLEST_SHARE * strength)
                || !body.contains(first)
                || isOneWreck(body)) {
            return null;
        }
        double end = body.get(body.size() - 1).seconds;
        List<Casualty> lost =
                dead.stream().filter(death -> death.seconds <= end).toList();
        List<Casualty> fallen = battle.deathsOf(squad.side, first.seconds, end).stream()
                .filter(death -> lost.contains(death) || isAttached(death, body))
                .toList();
        Finding.Mark help =
                fallen.size() - lost.size() > MOST_ATTACHED * body.size() ? null : wayToHelp(squad, body, fallen);
        if (help == null) {
            return null;
        }
        GroundPoint friend = requireNonNull(help.to());
        Message name = SideLabels.squadOf(first.victim);
        boolean reduced = strength < squad.largest && squad.tally.deaths.get(0) < lost.get(0).index;
        FindingDraft draft = new FindingDraft(Finding.Kind.ISOLATED_SQUAD, squad.side, fallen);
        draft.squads = List.of(squad.index);
        draft.weight = battle.weightOf(body) * (0.5 + 1.5 * lost.size() / Math.max(strength, squad.largest));
        draft.marks.add(help);
        draft.title = Message.of("finding.isolated.title", "squad", name);
        draft.summary = Message.of("finding.isolated.summary", "squad", name)
                .with("deaths", lost.size())
                .with("strength", strength)
                .with("survivors", strength - lost.size())
                .with("reduced", String.valueOf(reduced))
                .with("byOwnSide", Casualty.teamKillsAmong(lost))
                .with("attached", fallen.size() - lost.size())
                .with("pace", draft.pace())
                .with("place", draft.locate(battle.gazetteer).phrase())
                .with("distance", requireNonNull(help.label()))
                .with("way", Phrases.way(help.from(), friend));
        return draft;
    }

    /** A medic or a leader of another squad who fell beside them was no help from outside. */
    private static boolean isAttached(Casualty death, List<Casualty> body) {
        return body.stream()
                .anyMatch(member -> !Objects.equals(member.victim.squad, death.victim.squad)
                        && death.isNear(member, BESIDE_METRES)
                        && Math.abs(death.seconds - member.seconds) <= BESIDE_SECONDS);
    }

    /** The shortest at any of their deaths. Null if help was near, or if there was none to be had. */
    private Finding.@Nullable Mark wayToHelp(SquadTally squad, List<Casualty> lost, List<Casualty> fallen) {
        Set<TrackedEntity> party =
                fallen.stream().map(death -> death.victim.actor).collect(Collectors.toSet());
        Finding.Mark shortest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Casualty death : lost) {
            GroundPoint at = requireNonNull(death.at);
            GroundPoint friend = battle.nearestFriend(
                            squad.side,
                            at,
                            death.seconds,
                            who -> !squad.equals(who.squad) && !party.contains(who.actor))
                    .map(Battle.Presence::at)
                    .orElse(null);
            if (friend == null || friend.distanceTo(at) < ALONE_METRES) {
                return null;
            } else if (friend.distanceTo(at) < least) {
                least = friend.distanceTo(at);
                shortest = FindingDraft.measure(at, friend);
            }
        }
        return shortest;
    }

    /** The agenda tells of a vehicle that was lost with those aboard. */
    private static boolean isOneWreck(List<Casualty> lost) {
        return Battle.groupsOf(lost.stream(), death -> death.aboard).values().stream()
                .anyMatch(crew -> lost.size() - crew.size() < 2);
    }
}
