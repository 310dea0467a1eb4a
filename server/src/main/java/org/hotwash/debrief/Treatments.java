package org.hotwash.debrief;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Detail;
import org.jspecify.annotations.Nullable;

/** Who treated whom. Treating oneself is listed, and counts for no figure. */
final class Treatments {
    private final List<Treatment> all = new ArrayList<>();
    private final Forces roster;
    private final Downs downs;

    Treatments(Forces roster, Downs downs) {
        this.roster = roster;
        this.downs = downs;
    }

    void add(Detail.Treated treated, int frame, double seconds) {
        Assignment patient = unit(treated.patient(), frame);
        if (patient == null) {
            return;
        }
        Assignment medic = unit(treated.medic(), frame);
        int index = all.size();
        Treatment treatment = new Treatment(
                seconds,
                medic == null ? null : medic.party(),
                patient.party(),
                treated.kind(),
                treated.item(),
                patient.actor.spotIfPlaced());
        all.add(treatment);
        if (patient.equals(medic)) {
            return;
        }
        patient.tallies.forEach(tally -> tally.treatmentsReceived.add(index));
        downs.aid(patient.actor, treatment, index);
        if (medic != null) {
            for (Tally tally : medic.tallies) {
                tally.treatments.add(index);
                tally.patients.putIfAbsent(requireNonNullElse(patient.person, patient.actor), index);
            }
        }
    }

    List<Treatment> all() {
        return List.copyOf(all);
    }

    /** Null for whatever is no soldier of any side. */
    private @Nullable Assignment unit(@Nullable Integer id, int frame) {
        TrackedEntity actor = roster.find(id);
        Assignment assignment = actor == null || actor.isVehicle() ? null : actor.assignmentAt(frame);
        return assignment == null || assignment.side == null ? null : assignment;
    }
}
