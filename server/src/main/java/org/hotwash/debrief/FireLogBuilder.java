package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hotwash.debrief.FireLog.Entry;
import org.hotwash.debrief.FireLog.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Seat;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link FireLog} while a recording is played through. */
final class FireLogBuilder {
    /** Like shots or hits within this of the first are one entry. */
    private static final double BURST_SECONDS = 2;

    /** Whether a shot has had another time than its frame's. */
    boolean timed;

    private final Forces roster;
    private final Map<Assignment, Integer> cast = new LinkedHashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    /** The index of the latest entry, by its kind, attacker, targets and weapon. */
    private final Map<List<Object>, Integer> latest = new HashMap<>();

    FireLogBuilder(Forces roster) {
        this.roster = roster;
    }

    void add(
            Kind kind,
            double seconds,
            int frame,
            Assignment attacker,
            @Nullable Assignment target,
            String weapon,
            @Nullable Integer range,
            boolean late) {
        int from = indexOf(attacker);
        List<Integer> at = target == null ? List.of() : withCrew(target, kind, frame);
        List<Object> burst = List.of(kind, from, at, weapon);
        Integer index = kind == Kind.KILL ? null : latest.get(burst);
        if (index != null && seconds - entries.get(index).seconds() <= BURST_SECONDS) {
            entries.set(index, entries.get(index).andAnother());
            return;
        }
        latest.put(burst, entries.size());
        entries.add(new Entry(seconds, frame, kind, from, at, weapon, range, 1, late));
    }

    /** With kill counts hidden, a kill is told as a hit, so that the log cannot be used to count them. */
    FireLog build(boolean hasShots, boolean hasHits, boolean hideKills) {
        // By id, which does not depend on when the log is built.
        List<Assignment> everyone = roster.actors().stream()
                .sorted(Comparator.comparingInt(TrackedEntity::id))
                .flatMap(actor -> actor.assignments.stream())
                .toList();
        Map<Assignment, Integer> places = new HashMap<>();
        everyone.forEach(member -> places.put(member, places.size()));
        List<Integer> moved = cast.keySet().stream()
                .map(member -> Objects.requireNonNull(places.get(member)))
                .toList();
        List<Entry> told = entries.stream()
                .filter(entry -> !(hideKills && entry.late()))
                .map(entry -> new Entry(
                        entry.seconds(),
                        entry.frame(),
                        hideKills && entry.kind() == Kind.KILL ? Kind.HIT : entry.kind(),
                        moved.get(entry.from()),
                        entry.at().stream().map(moved::get).toList(),
                        entry.weapon(),
                        entry.range(),
                        entry.count(),
                        entry.late()))
                .sorted(Comparator.comparingDouble(Entry::seconds).thenComparing(Entry::kind))
                .toList();
        return new FireLog(everyone.stream().map(FireLogBuilder::whoIs).toList(), told, hasShots, hasHits, timed);
    }

    private static FireLog.Who whoIs(Assignment member) {
        Person person = member.person;
        return new FireLog.Who(
                member.actor.id(),
                member.spell.profile(),
                member.profile.name(),
                member.actor.isVehicle(),
                member.squadIndex(),
                person == null ? null : person.index,
                (!member.tallies.isEmpty() && member.tallies.stream().allMatch(tally -> tally.missesShots))
                        || (person != null && person.tally.isUnheard()));
    }

    /** Fire at a vehicle, or at anyone in it, is fire at all who are aboard. A wound is one person's. */
    private List<Integer> withCrew(Assignment target, Kind kind, int frame) {
        List<Integer> all = new ArrayList<>(List.of(indexOf(target)));
        TrackedEntity carrier = kind == Kind.SHOT && target.actor.vehicle != null ? target.actor.vehicle : target.actor;
        for (Seat seat : carrier.crew) {
            TrackedEntity member = roster.find(seat.unit());
            if (member != null && member.life != Life.DEAD) {
                all.add(indexOf(member.assignmentAt(frame)));
            }
        }
        return all;
    }

    private int indexOf(Assignment member) {
        return cast.computeIfAbsent(member, added -> cast.size());
    }
}
