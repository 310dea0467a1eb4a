package org.hotwash.debrief;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hotwash.mission.Detail;
import org.jspecify.annotations.Nullable;

/** Who treated whom. Treating oneself is listed, and counts for no figure. */
final class Treatments {
    /** People's and squads' indices change while a mission runs, so they are looked up last. */
    private final List<Supplier<Treatment>> all = new ArrayList<>();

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
        GroundPoint at = patient.actor.spotIfPlaced();
        all.add(() -> new Treatment(
                seconds, medic == null ? null : medic.party(), patient.party(), treated.kind(), treated.item(), at));
        if (patient.equals(medic)) {
            return;
        }
        patient.tallies.forEach(tally -> tally.treatmentsReceived.add(index));
        downs.aid(patient.actor, medic, seconds, index);
        if (medic != null) {
            for (Tally tally : medic.tallies) {
                tally.treatments.add(index);
                tally.patients.putIfAbsent(requireNonNullElse(patient.person, patient.actor), index);
            }
        }
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    List<Treatment> all() {
        return all.stream().map(Supplier::get).toList();
    }

    /** Null for whatever is no soldier of any side. */
    private @Nullable Assignment unit(@Nullable Integer id, int frame) {
        TrackedEntity actor = roster.find(id);
        Assignment assignment = actor == null || actor.isVehicle() ? null : actor.assignmentAt(frame);
        return assignment == null || assignment.side == null ? null : assignment;
    }
}
