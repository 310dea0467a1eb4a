package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Life;
import org.jspecify.annotations.Nullable;

/** Each spell that a unit spent unconscious. */
final class Downs {
    /** The treatment that wakes a unit may be reported just after the row that shows it awake. */
    private static final double LATE_SECONDS = 1;

    private final List<Down> all = new ArrayList<>();

    /** Whose each was. People's and squads' indices change while a mission runs, so they are looked up last. */
    private final List<Assignment> units = new ArrayList<>();

    /** The index of each spell that has not ended. */
    private final Map<TrackedEntity, Integer> open = new HashMap<>();

    private final Map<Integer, @Nullable Assignment> medics = new HashMap<>();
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
                units.add(unit.assignment());
                unit.assignment().tallies.forEach(tally -> tally.downs.add(all.size()));
                all.add(new Down(
                        seconds, seconds, unit.assignment().party(), unit.spot(), Down.Outcome.UNRESOLVED, null));
            }
        }
    }

    void aid(TrackedEntity unit, @Nullable Assignment medic, double seconds, int treatmentIndex) {
        Integer index = latest.get(unit);
        if (index == null) {
            return;
        }
        Down down = all.get(index);
        if (down.aid() == null && (open.containsKey(unit) || seconds <= down.endSeconds() + LATE_SECONDS)) {
            double after = Math.max(0, Math.round((seconds - down.startSeconds()) * 1000) / 1000.0);
            Down.Aid aid = new Down.Aid(null, after, treatmentIndex);
            medics.put(index, medic);
            all.set(
                    index,
                    new Down(down.startSeconds(), down.endSeconds(), down.unit(), down.at(), down.outcome(), aid));
        }
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    List<Down> all() {
        List<Down> named = new ArrayList<>();
        for (Down down : all) {
            Assignment medic = medics.get(named.size());
            Down.Aid aid = down.aid() == null || medic == null
                    ? down.aid()
                    : new Down.Aid(
                            medic.party(), down.aid().afterSeconds(), down.aid().treatment());
            named.add(new Down(
                    down.startSeconds(),
                    down.endSeconds(),
                    units.get(named.size()).party(),
                    down.at(),
                    down.outcome(),
                    aid));
        }
        return List.copyOf(named);
    }
}
