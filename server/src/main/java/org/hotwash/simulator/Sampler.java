package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** Writes down the field as a game server would: who is new, where everyone is, and whose profile has changed. */
final class Sampler {
    private final Battlefield field;
    private final Map<Integer, Profile> lastTold = new HashMap<>();

    Sampler(Battlefield field) {
        this.field = field;
    }

    /** The frame, after a declaration if anything has appeared. */
    List<Update> sample(int frame, long ms, List<Integer> removed) {
        removed.forEach(lastTold::remove);
        List<ProfileChange> appeared = new ArrayList<>();
        List<ProfileChange> changes = new ArrayList<>();
        List<Sample> samples = new ArrayList<>(field.combatants.size());
        for (Combatant combatant : field.combatants) {
            Profile profile = combatant.profile();
            Profile old = lastTold.put(combatant.id, profile);
            if (old == null) {
                appeared.add(ProfileChange.of(combatant.id, combatant.kind(), profile));
            } else if (!old.equals(profile)) {
                changes.add(difference(combatant.id, old, profile));
            }
            samples.add(combatant.sample(field.ground));
        }
        Update rows = new Update.Frame(frame, ms, false, List.copyOf(samples), List.copyOf(changes), removed);
        return appeared.isEmpty() ? List.of(rows) : List.of(new Update.Declare(frame, List.copyOf(appeared)), rows);
    }

    private static ProfileChange difference(int id, Profile old, Profile now) {
        return new ProfileChange(
                id,
                null,
                ifChanged(old.name(), now.name()),
                ifChanged(old.uid(), now.uid()),
                ifChanged(old.player(), now.player()),
                ifChanged(old.faction(), now.faction()),
                ifChanged(old.group(), now.group()),
                ifChanged(old.role(), now.role()),
                ifChanged(old.leader(), now.leader()));
    }

    private static <T> @Nullable T ifChanged(T old, T now) {
        return old.equals(now) ? null : now;
    }
}
