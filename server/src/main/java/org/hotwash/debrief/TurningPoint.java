package org.hotwash.debrief;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.messages.Message;

/** Finds the moment after which the losses went one way, between the two main camps. */
record TurningPoint(Battle battle) {
    /** Before a turn, and after it, there must be so many deaths, and this share of them all. */
    private static final int FEWEST_DEATHS = 6;

    private static final double SMALLEST_SHARE = 0.15;

    /** The log of how much likelier the deaths are with a turn than with none. Chance seldom gives this much. */
    private static final double CLEAR = 5;

    /** How far beyond an even share of the dead a camp is losing. */
    private static final double MARGIN = 0.1;

    /** By how many times the rate of exchange must worsen. */
    private static final double SWING = 2;

    /** After losses were last level, the loser's must be so many times the other's, and so many more. */
    private static final double ONE_WAY = 1.5;

    private static final int SMALLEST_LEAD = 5;

    /** The deaths that are shown as evidence. */
    private static final int SHOWN = 12;

    Optional<FindingDraft> find() {
        List<Camps.Camp> camps =
                Camps.of(battle.played.roster, battle.played.idleSeconds()).main();
        if (camps.size() < 2) {
            return Optional.empty();
        }
        List<Casualty> deaths = battle.deaths.stream()
                .filter(death -> camps.stream().anyMatch(camp -> camp.has(death.victim.side)))
                .toList();
        return Stream.of(0, 1)
                .flatMap(loser -> turnAgainst(camps.get(loser), camps.get(1 - loser), deaths).stream())
                .max(Comparator.comparingDouble(draft -> draft.start));
    }

    private Optional<FindingDraft> turnAgainst(Camps.Camp loser, Camps.Camp other, List<Casualty> deaths) {
        int all = deaths.size();
        int[] lost = new int[all + 1];
        for (int i = 0; i < all; i++) {
            lost[i + 1] = lost[i] + (loser.has(deaths.get(i).victim.side) ? 1 : 0);
        }
        // A camp that is half of those who fight has an even battle while it has half of the dead.
        double even = (double) strengthOf(loser) / Math.max(1, strengthOf(loser) + strengthOf(other));
        int fewest = Math.max(FEWEST_DEATHS, (int) (SMALLEST_SHARE * all));
        int turn = -1;
        int level = -1;
        double clearest = CLEAR;
        for (int cut = 1; cut < all; cut++) {
            if (deaths.get(cut).seconds == deaths.get(cut - 1).seconds) {
                continue;
            }
            level = 2 * lost[cut] <= cut ? cut : level;
            int since = lost[all] - lost[cut];
            double clarity = fit(lost[cut], cut) + fit(since, all - cut) - fit(lost[all], all);
            if (Math.min(cut, all - cut) >= fewest
                    && lost[cut] <= (even + MARGIN / 2) * cut
                    && since >= (even + MARGIN) * (all - cut)
                    && (double) since * (cut - lost[cut]) >= SWING * lost[cut] * (all - cut - since)
                    && clarity > clearest) {
                clearest = clarity;
                turn = cut;
            }
        }
        if (turn < 0 && level >= fewest) {
            int since = lost[all] - lost[level];
            int others = all - level - since;
            boolean oneWay =
                    since >= ONE_WAY * others && since - others >= SMALLEST_LEAD && since > even * (all - level);
            turn = oneWay ? level : -1;
        }
        return turn < 0 ? Optional.empty() : Optional.of(draftOf(loser, other, deaths, turn, lost));
    }

    /** The log of how likely so many of these deaths are one camp's, at the rate that suits them best. */
    private static double fit(int theirs, int all) {
        return IntStream.of(theirs, all - theirs)
                .filter(part -> part > 0)
                .mapToDouble(part -> part * StrictMath.log((double) part / all))
                .sum();
    }

    private int strengthOf(Camps.Camp camp) {
        return camp.sides().stream()
                .mapToInt(battle.played.chartBuilder::greatestStrength)
                .sum();
    }

    private FindingDraft draftOf(Camps.Camp loser, Camps.Camp other, List<Casualty> deaths, int turn, int[] lost) {
        int all = deaths.size();
        FindingDraft draft = new FindingDraft(
                Finding.Kind.TURNING_POINT, loser.sides().get(0), deaths.subList(turn, Math.min(all, turn + SHOWN)));
        draft.peak = draft.start;
        draft.weight = 10;
        draft.title = Message.of("finding.turn.title", "loser", loser.name());
        draft.summary = Message.of(2 * lost[turn] == turn ? "finding.turn.level" : "finding.turn.summary")
                .with("time", Phrases.clock(draft.start))
                .with("loser", loser.name())
                .with("other", other.name())
                .with("loserBefore", lost[turn])
                .with("otherBefore", turn - lost[turn])
                .with("loserAfter", lost[all] - lost[turn])
                .with("otherAfter", all - turn - (lost[all] - lost[turn]));
        return draft;
    }
}
