package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.debrief.SquadStory.InView;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;

/** Finds a squad that walked in the enemy's line of sight, and lost people there. */
record OpenCrossings(Battle battle, List<SquadStory> stories) {
    private static final int FEWEST_DEATHS = 2;
    private static final double SHORTEST_METRES = 50;

    /** Those who are fired on stop, so its dead may fall a little after a crossing, and beside it. */
    private static final double AFTER_SECONDS = 45;

    private static final double BESIDE_METRES = 75;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        battle.deathsBySquad().forEach((squad, deaths) -> {
            List<Casualty> untold = new ArrayList<>(deaths);
            List<InView> stretches = stories.get(squad.index).inView();
            for (InView crossing : stretches == null ? List.<InView>of() : stretches) {
                if (!crossing.sure()
                        || crossing.travel() != SquadStory.Travel.FOOT
                        || crossing.start().spot().distanceTo(crossing.end().spot()) < SHORTEST_METRES) {
                    continue;
                }
                List<Casualty> lost =
                        untold.stream().filter(death -> fellOn(crossing, death)).toList();
                if (lost.size() >= FEWEST_DEATHS) {
                    untold.removeAll(lost);
                    found.add(draftOf(squad, crossing, lost));
                }
            }
        });
        return found;
    }

    private static boolean fellOn(InView crossing, Casualty death) {
        return death.cause == Cause.ENEMY
                && death.mode == Trail.Mode.FOOT
                && death.struckSeconds >= crossing.start().seconds()
                && death.seconds <= crossing.end().seconds() + AFTER_SECONDS
                && crossing.points().stream()
                        .anyMatch(point -> point.spot().distanceTo(requireNonNull(death.at)) <= BESIDE_METRES);
    }

    private FindingDraft draftOf(SquadTally squad, InView crossing, List<Casualty> lost) {
        FindingDraft draft = new FindingDraft(Finding.Kind.CROSSED_IN_VIEW, squad.side, lost);
        draft.start = crossing.start().seconds();
        draft.weight = 1.2 * battle.weightOf(lost);
        Finding.Mark way =
                FindingDraft.measure(crossing.start().spot(), crossing.end().spot());
        Finding.Mark watched = FindingDraft.measure(crossing.at(), crossing.enemy());
        draft.marks.addAll(List.of(way, watched));
        draft.title = Message.of("finding.inView.title", "squad", draft.victims());
        draft.summary = Message.of("finding.inView.summary", "squad", draft.victims())
                .with("distance", requireNonNull(way.label()))
                .with("place", draft.locate(battle.gazetteer).phrase())
                .with("range", requireNonNull(watched.label()))
                .with("way", Phrases.way(crossing.at(), crossing.enemy()))
                .with("deaths", lost.size());
        return draft;
    }
}
