package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.hotwash.messages.Message;
import org.hotwash.mission.Profile;
import org.hotwash.mission.verdict.Cause;

/** Finds the death of a side's commander, and several leaders' deaths in a short time. */
final class LeadersLost {
    private static final double LONGEST_SECONDS = 5 * 60;

    /** Or two, if their ranks weigh this much. */
    private static final int FEWEST_LEADERS = 3;

    private static final int WEIGHTY_PAIR = 4;
    private static final int MOST_LEADERS = 12;

    /** Of the side's dead in that time. Where everyone is dying, so are the leaders. */
    private static final double SMALLEST_SHARE = 0.4;

    /** A commander's death is no finding if less than this is left of the mission. */
    private static final double REMAINING_SECONDS = 5 * 60;

    private static final int MOST_NAMED = 4;

    private final Battle battle;
    private final Map<String, Rank> ranks = new HashMap<>();

    LeadersLost(Battle battle) {
        this.battle = battle;
    }

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        for (SideTally side : battle.reviewed()) {
            List<Casualty> deaths = battle.deathsOf(side);
            boolean flagged = deaths.stream().anyMatch(death -> death.led);
            List<Casualty> leaders = deaths.stream()
                    .filter(death -> death.cause != Cause.SELF && (isSenior(death) || ledASquad(death, flagged)))
                    .toList();
            Set<Casualty> told = new HashSet<>();
            IntStream.range(0, leaders.size())
                    .boxed()
                    .flatMap(first -> runsOf(side, Battle.windowOf(leaders, first, LONGEST_SECONDS)).stream())
                    .sorted(Comparator.comparingDouble(draft -> -draft.weight))
                    .forEachOrdered(draft -> {
                        if (Collections.disjoint(told, draft.deaths)) {
                            told.addAll(draft.deaths);
                            found.add(draft);
                        }
                    });
            leaders.stream()
                    .filter(death -> rankOf(death) == Rank.COMPANY)
                    .findFirst()
                    .filter(death -> !told.contains(death) && death.seconds <= battle.played.end - REMAINING_SECONDS)
                    .ifPresent(death -> found.add(commander(side, death)));
        }
        return found;
    }

    /** Each that begins with the first of these, and stands out. */
    private List<FindingDraft> runsOf(SideTally side, List<Casualty> window) {
        // When a leader dies, the game names another, and one who respawns leads again.
        Set<Object> posts = new HashSet<>();
        List<Casualty> leaders = window.stream()
                .filter(death -> posts.add(isSenior(death) ? death.victim.profile.name() : death.victim.squad))
                .limit(MOST_LEADERS)
                .toList();
        List<FindingDraft> runs = new ArrayList<>();
        for (int count = 2; count <= leaders.size(); count++) {
            List<Casualty> lost = leaders.subList(0, count);
            int dead = battle.deathsOf(side, lost.get(0).seconds, lost.get(count - 1).seconds)
                    .size();
            if ((count >= FEWEST_LEADERS || importanceOf(lost) >= WEIGHTY_PAIR) && count >= SMALLEST_SHARE * dead) {
                runs.add(several(side, lost, dead));
            }
        }
        return runs;
    }

    private Rank rankOf(Casualty death) {
        return ranks.computeIfAbsent(death.victim.profile.role(), role -> Rank.of(death.victim.profile.job()));
    }

    private boolean isSenior(Casualty death) {
        return rankOf(death).weight > 1;
    }

    /** The game's word counts where it gives one. Either way, some must have been left to lead. */
    private boolean ledASquad(Casualty death, boolean flagged) {
        return (flagged ? death.led : rankOf(death) == Rank.SQUAD) && death.squadLeft >= 2;
    }

    private int importanceOf(List<Casualty> lost) {
        return lost.stream()
                .mapToInt(death -> Math.max(1, rankOf(death).weight))
                .sum();
    }

    private FindingDraft several(SideTally side, List<Casualty> lost, int dead) {
        FindingDraft draft = new FindingDraft(Finding.Kind.LEADERS_LOST, side, lost);
        draft.weight = 1.5 * importanceOf(lost) * battle.weightOf(lost) / Math.sqrt((double) lost.size() * dead);
        List<Message> names = new ArrayList<>(lost.stream().map(this::nameOf).toList());
        if (names.size() > MOST_NAMED) {
            names.subList(MOST_NAMED - 1, names.size()).clear();
            names.add(Message.of("story.more", "count", lost.size() - names.size()));
        }
        draft.title = Message.of("finding.leaders.title", "side", side.name).with("leaders", lost.size());
        draft.summary = Message.of("finding.leaders.summary", "side", side.name)
                .with("leaders", lost.size())
                .with("dead", dead)
                .with("others", dead - lost.size())
                .with("pace", draft.pace())
                .with("names", Phrases.list(names));
        return draft;
    }

    private FindingDraft commander(SideTally side, Casualty death) {
        FindingDraft draft = new FindingDraft(Finding.Kind.LEADERS_LOST, side, List.of(death));
        draft.weight = 4 * battle.weightOf(draft.deaths);
        if (death.at != null) {
            draft.locate(battle.gazetteer);
        }
        draft.title = Message.of("finding.commander.title", "side", side.name);
        draft.summary = Message.of("finding.commander.summary", "side", side.name)
                .with("leader", nameOf(death))
                .with("byOwnSide", Casualty.teamKillsAmong(draft.deaths))
                .with("time", Phrases.clock(death.seconds))
                .with("remaining", Phrases.duration(battle.played.end - death.seconds));
        return draft;
    }

    /** With the role that says so, or else with the squad that the game says they led. */
    private Message nameOf(Casualty death) {
        Profile leader = death.victim.profile;
        return isSenior(death) || death.victim.squad == null
                ? Message.of("finding.leaders.byRole", "name", leader.name()).with("role", leader.job())
                : Message.of("finding.leaders.bySquad", "name", leader.name()).with("squad", death.victim.squad.name);
    }
}
