package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.messages.Message;

/** Finds those who lay unconscious for long before anyone treated them. */
record WoundedWaiting(Battle battle) {
    private static final double LONG_SECONDS = 180;

    /** Those who waited at the same time within this distance are one finding. */
    private static final double TOGETHER_METRES = 100;

    /** For each side, which is more than any list has room for. */
    private static final int MOST = 10;

    List<FindingDraft> find() {
        List<Down> downs = battle.played.downs.all();
        List<FindingDraft> found = new ArrayList<>();
        for (SideTally side : battle.reviewed()) {
            List<Integer> waits = IntStream.range(0, downs.size())
                    .filter(i -> Objects.equals(downs.get(i).unit().force(), side.index)
                            && waitOf(downs.get(i)) >= LONG_SECONDS)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> -weightOf(downs.get(i))))
                    .collect(Collectors.toCollection(ArrayList::new));
            for (int count = 0; count < MOST && !waits.isEmpty(); count++) {
                Down worst = downs.get(waits.get(0));
                List<Integer> together = waits.stream()
                        .filter(i -> areTogether(worst, downs.get(i)))
                        .toList();
                waits.removeAll(new HashSet<>(together));
                found.add(waiting(
                        side, together, together.stream().map(downs::get).toList()));
            }
        }
        return found;
    }

    private static double waitOf(Down down) {
        return down.aid() == null
                ? down.endSeconds() - down.startSeconds()
                : down.aid().afterSeconds();
    }

    private double weightOf(Down down) {
        return battle.weightOf(down.unit().player() != null)
                * Math.min(2, Math.sqrt(waitOf(down) / LONG_SECONDS))
                * (down.outcome() == Down.Outcome.DIED ? 3 : 2);
    }

    private static boolean areTogether(Down one, Down other) {
        return one.at().distanceTo(other.at()) <= TOGETHER_METRES
                && one.startSeconds() < other.startSeconds() + waitOf(other)
                && other.startSeconds() < one.startSeconds() + waitOf(one);
    }

    /** The first of them is the one that is told. */
    private FindingDraft waiting(SideTally side, List<Integer> indices, List<Down> downs) {
        Down worst = downs.get(0);
        FindingDraft draft = new FindingDraft(Finding.Kind.WOUNDED_WAITING, side, List.of());
        draft.downs = indices;
        draft.squads = downs.stream()
                .map(down -> down.unit().squad())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        draft.start = downs.stream().mapToDouble(Down::startSeconds).min().orElseThrow();
        draft.end = downs.stream().mapToDouble(Down::endSeconds).max().orElseThrow();
        draft.peak = worst.startSeconds() + waitOf(worst) / 2;
        draft.weight = weightOf(worst) * Math.sqrt(downs.size());
        draft.place = battle.gazetteer.placeOf(worst.at());
        draft.title = Message.of("finding.wounded.title", "side", side.name)
                .with("aided", String.valueOf(worst.aid() != null))
                .with("duration", Phrases.duration(waitOf(worst)));

        Integer squad = worst.unit().squad();
        String id = battle.played.treatments.all().isEmpty()
                ? "finding.wounded.lay"
                : worst.aid() == null ? "finding.wounded.unaided" : "finding.wounded.aided";
        List<Message> sentences = new ArrayList<>();
        sentences.add(Message.of(id, "name", requireNonNull(worst.unit().name()))
                .with(
                        "squad",
                        SideLabels.squadsOf(
                                side, squad == null ? List.of() : List.of(battle.played.roster.squads.get(squad))))
                .with("duration", Phrases.duration(waitOf(worst)))
                .with("outcome", worst.outcome().name().toLowerCase(Locale.ROOT))
                .with("others", downs.size() - 1)
                .with(
                        "shortest",
                        Phrases.duration(downs.stream()
                                .mapToDouble(WoundedWaiting::waitOf)
                                .min()
                                .orElseThrow())));
        // Someone may have dragged them away.
        TrackedEntity unit =
                requireNonNull(battle.played.roster.find(worst.unit().entity()));
        GroundPoint at = Objects.requireNonNullElse(unit.trail.at(draft.peak), worst.at());
        battle.nearestFriend(side, at, draft.peak, who -> true).ifPresent(friend -> {
            draft.marks.add(FindingDraft.measure(at, friend.at()));
            sentences.add(Message.of("finding.wounded.friend", "distance", Phrases.length(at.distanceTo(friend.at()))));
        });
        downs.forEach(down -> draft.marks.add(new Finding.Mark(down.at(), null, 5, Phrases.duration(waitOf(down)))));
        draft.summary = Phrases.paragraph(sentences);
        return draft;
    }
}
