package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers what the detectors find, and keeps a short, varied list of the weightiest. */
final class Findings {
    /** How many a match may have, and how many more for each hour beyond a usual one. */
    private static final int USUAL = 12;

    private static final int MORE_AN_HOUR = 5;
    private static final double USUAL_HOURS = 1.5;
    private static final int MOST = 25;

    /** A skirmish has this many, and one more for every few deaths. */
    private static final int FEWEST = 2;

    private static final int DEATHS_FOR_ANOTHER = 4;

    /** What a finding keeps of its weight for each one before it of its kind, and if its deaths have all been told. */
    private static final double REPEATED_KIND = 0.7;

    private static final double REPEATED_DEATHS = 0.6;

    /** An attacker who is further away is left out of the picture. */
    private static final double PICTURE_METRES = 1_500;

    private Findings() {}

    /** The most important first. */
    static List<Finding> of(Battle battle, List<SquadStory> squads, boolean hideKills) {
        RecordingPass played = battle.played;
        List<FindingDraft> drafts = new ArrayList<>();
        drafts.addAll(new FriendlyFire(battle, hideKills).find());
        drafts.addAll(new IsolatedSquads(battle).find());
        drafts.addAll(new FlankFire(battle).find());
        drafts.addAll(new OpenCrossings(battle, squads).find());
        drafts.addAll(new Bunching(battle).find());
        drafts.addAll(new LeadersLost(battle).find());
        drafts.addAll(new WoundedWaiting(battle).find());
        drafts.addAll(hideKills ? List.of() : new TopKillers(battle).find());
        new TurningPoint(battle).find().ifPresent(drafts::add);

        double hours = Math.max(0, (played.end - played.idleSeconds()) / 3_600 - USUAL_HOURS);
        int room = Math.min(
                Math.min(MOST, USUAL + (int) Math.round(hours * MORE_AN_HOUR)),
                FEWEST + (battle.deaths.size() + played.downs.all().size()) / DEATHS_FOR_ANOTHER);
        AgendaIds ids = new AgendaIds();
        return best(drafts, room).stream()
                .map(draft -> draft.toFinding(ids.next("finding", draft.start), PICTURE_METRES))
                .toList();
    }

    private static List<FindingDraft> best(List<FindingDraft> drafts, int room) {
        List<FindingDraft> chosen = new ArrayList<>();
        Map<Finding.Kind, Integer> kinds = new HashMap<>();
        Set<Casualty> told = new HashSet<>();
        while (chosen.size() < room && !drafts.isEmpty()) {
            FindingDraft next = Collections.max(
                    drafts,
                    Comparator.comparingDouble(draft -> draft.weight
                            * StrictMath.pow(REPEATED_KIND, kinds.getOrDefault(draft.kind, 0))
                            * (1 - (1 - REPEATED_DEATHS) * shareOf(draft, told))));
            chosen.add(next);
            told.addAll(next.deaths);
            int ofKind = kinds.merge(next.kind, 1, Integer::sum);
            Set<Casualty> its = new HashSet<>(next.deaths);
            drafts.remove(next);
            drafts.removeIf(draft -> draft.kind == next.kind
                    && (ofKind >= Math.max(2, room / 4)
                            || (draft.isTotal == next.isTotal && tellsTheSame(draft, its))));
        }
        return chosen;
    }

    private static double shareOf(FindingDraft draft, Set<Casualty> deaths) {
        return (double) draft.deaths.stream().filter(deaths::contains).count() / Math.max(1, draft.deaths.size());
    }

    /** Whether most of the larger one's deaths are in both. */
    private static boolean tellsTheSame(FindingDraft draft, Set<Casualty> deaths) {
        return 2 * draft.deaths.stream().filter(deaths::contains).count()
                > Math.max(draft.deaths.size(), deaths.size());
    }
}
