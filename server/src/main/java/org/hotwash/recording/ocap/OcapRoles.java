package org.hotwash.recording.ocap;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;

/** Addon 2 declares a unit with its slot's role. Its rows then have, in the role's place, a word for what it carries. */
public final class OcapRoles {
    private static final String PLAIN = "Man";
    private static final Set<String> TYPES = Set.of(
            PLAIN, "AA", "AT", "Engineer", "ExplosiveSpecialist", "GL", "Leader", "Medic", "MG", "Officer", "Sniper");

    private OcapRoles() {}

    /** The unit keeps its slot's role, as in {@code Gunner (MG)@Alpha}. */
    public static Entity mend(Entity unit) {
        List<Entity.Change> profiles = unit.profiles();
        Profile slot = unit.declared();
        String first = unit.profileAt(profiles.get(0).frame()).role();
        if (slot.job().isEmpty() || first.equals(slot.role()) || !TYPES.contains(first)) {
            return unit;
        }
        List<Entity.Change> mended = new ArrayList<>(profiles.subList(0, 1));
        for (Entity.Change change : profiles.subList(1, profiles.size())) {
            Profile is = new ProfileChange(
                            unit.id(),
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            roleOf(slot, change.profile().role()))
                    .applyTo(change.profile());
            if (!is.equals(mended.get(mended.size() - 1).profile())) {
                mended.add(new Entity.Change(change.frame(), is));
            }
        }
        return new Entity(unit.id(), unit.kind(), unit.firstFrame(), unit.lastFrame(), mended);
    }

    private static String roleOf(Profile slot, String type) {
        if (!TYPES.contains(type)) {
            return type;
        } else if (type.equals(PLAIN)
                || List.of(slot.job().toLowerCase(Locale.ROOT).split("\\W")).contains(type.toLowerCase(Locale.ROOT))) {
            return slot.role();
        }
        return slot.job() + " (" + type + ")" + (slot.unitName().isEmpty() ? "" : "@" + slot.unitName());
    }
}
