package org.hotwash.debrief;


import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.hotwash.messages.Message;
import org.hotwash.mission.Profile;
import org.hotwash.mission.verdict.Cause;

/** Finds the death of a side's commander, and several leaders' deaths in a short time. */
record LeadersLost(Battle battle) {
    private static final double LONGEST_SECONDS = 5 * 60;

    /** Of squads' leaders. One who leads several squads counts as two. */
    private static final int FEWEST_LEADERS = 3;

    /** Where everyone is dying, so are the leaders. */
    private static final double SMALLEST_SHARE = 1 / 3.0;

    /** A commander's death is no finding if less than this is left of the mission. */
    private static final double REMAINING_SECONDS = 5 * 60;

    private static final int MOST_NAMED = 4;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        for (SideTally side : battle.reviewed()) {
            List<Casualty> deaths = battle.deathsOf(side);
            boolean flagged = deaths.stream().anyMatch(death -> death.led);
            List<Casualty> leaders = deaths.stream()
                    .filter(death -> death.cause != Cause.SELF)
                    .filter(death -> rankOf(death).ordinal() > Rank.SQUAD.ordinal() || ledASquad(death, flagged))
                    .toList();
            for (int first = 0; first < leaders.size(); first++) {
                List<Casualty> window = Battle.windowOf(leaders, first, LONGEST_SECONDS);
                // When a leader dies, the game names another, and one who respawns leads again.
                Set<Object> posts = new HashSet<>();
                List<Casualty> lost = window.stream()
                        .filter(death -> posts.add(Objects.requireNonNullElse(death.victim.squad, death.victim.actor)))
                        .toList();
                List<Casualty> all = between(deaths, lost.get(0).seconds, lost.get(lost.size() - 1).seconds);
                if (lost.size() > 1
                        && importanceOf(lost) >= FEWEST_LEADERS
                        && lost.size() >= SMALLEST_SHARE * all.size()) {
                    found.add(several(side, lost, all.size()));
                    first += window.size() - 1;
                } else if (rankOf(lost.get(0)) == Rank.COMPANY
                        && lost.get(0).seconds <= battle.played.end - REMAINING_SECONDS) {
                    found.add(commander(side, lost.get(0)));
                }
            }
        }
        return found;
    }

    private static List<Casualty> between(List<Casualty> deaths, double from, double to) {
        int before = Trail.lastAt(deaths, death -> death.seconds, Math.nextDown(from));
        return deaths.subList(
                deaths.get(before).seconds < from ? before + 1 : before,
                Trail.lastAt(deaths, death -> death.seconds, to) + 1);
    }

    private static Rank rankOf(Casualty death) {
        return Rank.of(death.victim.profile.job());
    }

    /** The game's word counts where it gives one. Either way, someone must have been left to lead. */
    private static boolean ledASquad(Casualty death, boolean flagged) {
        return death.victim.squad != null
                && (flagged ? death.led : rankOf(death) == Rank.SQUAD)
                && death.squadLeft >= 2;
    }

    private static int importanceOf(List<Casualty> lost) {
        return lost.stream()
                .mapToInt(death -> Math.max(1, rankOf(death).ordinal()))
                .sum();
    }

    private FindingDraft several(SideTally side, List<Casualty> lost, int dead) {
        FindingDraft draft = new FindingDraft(Finding.Kind.LEADERS_LOST, side, lost);
        draft.weight = 1.2 * importanceOf(lost) * battle.weightOf(lost) / lost.size();
        List<Message> names =
                new ArrayList<>(lost.stream().map(LeadersLost::nameOf).toList());
        if (names.size() > MOST_NAMED) {
            names.subList(MOST_NAMED - 1, names.size()).clear();
            names.add(Message.of("story.more", "count", lost.size() - names.size()));
        }
        draft.title = Message.of("finding.leaders.title", "side", side.name).with("leaders", lost.size());
        draft.summary = Message.of("finding.leaders.summary", "side", side.name)
                .with("leaders", lost.size())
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
        draft.title = Message.of("finding.commander.title", "side", side.name).with("role", death.victim.profile.job());
        draft.summary = Message.of("finding.commander.summary", "side", side.name)
                .with("leader", nameOf(death))
                .with("byOwnSide", Casualty.teamKillsAmong(draft.deaths))
                .with("time", Phrases.duration(death.seconds))
                .with("remaining", Phrases.duration(battle.played.end - death.seconds));
        return draft;
    }

    /** With the role that says so, or else with the squad that the game says they led. */
    private static Message nameOf(Casualty death) {
        Profile leader = death.victim.profile;
        return rankOf(death).ordinal() > Rank.SQUAD.ordinal() || death.victim.squad == null
                ? Message.of("finding.leaders.byRole", "name", leader.name()).with("role", leader.job())
                : Message.of("finding.leaders.bySquad", "name", leader.name()).with("squad", death.victim.squad.name);
    }
}
