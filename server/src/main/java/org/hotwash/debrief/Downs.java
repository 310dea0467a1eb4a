package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Life;

/** Each spell that a unit spent unconscious. */
final class Downs {
    private final List<Down> all = new ArrayList<>();
    /** The index of each spell that has not ended. */
    private final Map<TrackedEntity, Integer> open = new HashMap<>();

    /** Until it ends, a spell is unresolved and lasts to the latest frame. */
    void follow(List<TrackedEntity> living, long tick, double seconds) {
        open.entrySet().removeIf(spell -> {
            TrackedEntity unit = spell.getKey();
            Down down = all.get(spell.getValue());
            Down.Outcome outcome = switch (unit.life) {
                case ALIVE -> Down.Outcome.RECOVERED;
                case DEAD -> Down.Outcome.DIED;
                case UNCONSCIOUS -> unit.killedAt >= down.startSeconds() ? Down.Outcome.DIED : Down.Outcome.UNRESOLVED;
            };
            all.set(spell.getValue(), new Down(down.startSeconds(), seconds, down.unit(), down.at(), outcome));
            return unit.life != Life.UNCONSCIOUS || unit.tick != tick;
        });
        for (TrackedEntity unit : living) {
            if (unit.life == Life.UNCONSCIOUS && open.putIfAbsent(unit, all.size()) == null) {
                unit.assignment().tallies.forEach(tally -> tally.downs.add(all.size()));
                all.add(new Down(seconds, seconds, unit.assignment().party(), unit.spot(), Down.Outcome.UNRESOLVED));
            }
        }
    }

    List<Down> all() {
        return List.copyOf(all);
    }
}
