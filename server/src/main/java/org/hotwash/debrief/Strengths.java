package org.hotwash.debrief;

import java.util.List;
import java.util.Optional;
import org.hotwash.messages.Message;

/** How many each side had alive, as the charts have it. */
record Strengths(Charts charts) {
    boolean areKnown() {
        return !charts.seconds().isEmpty();
    }

    /** At the last of the charts' moments that is not later. 0 where it is not known. */
    int of(List<SideTally> sides, double seconds) {
        int point = Trail.lastAt(charts.seconds(), time -> time, seconds);
        return !areKnown()
                ? 0
                : sides.stream()
                        .mapToInt(side ->
                                charts.sides().get(side.row()).strength().get(point))
                        .sum();
    }

    Optional<Message> tell(Camps camps, double seconds) {
        if (!areKnown() || camps.main().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Message.of(
                "story.strengths",
                "sides",
                Phrases.list(camps.main().stream()
                        .map(camp -> Message.of("story.strength", "side", camp.name())
                                .with("alive", of(camp.sides(), seconds)))
                        .toList())));
    }
}
