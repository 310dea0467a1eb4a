package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Life;

/** Each spell that a unit spent unconscious. */
final class Downs {
    /** The treatment that wakes a unit may be reported just after the row that shows it awake. */
    private static final double LATE_SECONDS = 1;

    private final List<Down> all = new ArrayList<>();
    /** The index of each spell that has not ended. */
    private final Map<TrackedEntity, Integer> open = new HashMap<>();

    private final Map<TrackedEntity, Integer> latest = new HashMap<>();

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
            all.set(
                    spell.getValue(),
                    new Down(down.startSeconds(), seconds, down.unit(), down.at(), outcome, down.aid()));
            return unit.life != Life.UNCONSCIOUS || unit.tick != tick;
        });
        for (TrackedEntity unit : living) {
            if (unit.life == Life.UNCONSCIOUS && open.putIfAbsent(unit, all.size()) == null) {
                latest.put(unit, all.size());
                unit.assignment().tallies.forEach(tally -> tally.downs.add(all.size()));
                all.add(new Down(
                        seconds, seconds, unit.assignment().party(), unit.spot(), Down.Outcome.UNRESOLVED, null));
            }
        }
    }

    void aid(TrackedEntity unit, Treatment treatment, int treatmentIndex) {
        Integer index = latest.get(unit);
        if (index == null) {
            return;
        }
        Down down = all.get(index);
        if (down.aid() == null && (open.containsKey(unit) || treatment.seconds() <= down.endSeconds() + LATE_SECONDS)) {
            double after = Math.max(0, Math.round((treatment.seconds() - down.startSeconds()) * 1000) / 1000.0);
            Down.Aid aid = new Down.Aid(treatment.medic(), after, treatmentIndex);
            all.set(
                    index,
                    new Down(down.startSeconds(), down.endSeconds(), down.unit(), down.at(), down.outcome(), aid));
        }
    }

    List<Down> all() {
        return List.copyOf(all);
    }
}
