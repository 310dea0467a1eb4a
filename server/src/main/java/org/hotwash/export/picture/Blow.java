package org.hotwash.export.picture;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.hotwash.debrief.PersonStory;
import org.hotwash.messages.Wording;
import org.hotwash.mission.verdict.Cause;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * A kill or a wound. While kill counts are hidden it has no attacker, and without one it has nothing that would point to one.
 *
 * @param cause null for a wound
 * @param weapon empty if unknown
 */
public record Blow(
        double seconds,
        @Nullable Cause cause,
        Kill.Party victim,
        @Nullable GroundPoint at,
        Kill.@Nullable Party attacker,
        @Nullable GroundPoint from,
        String weapon,
        @Nullable Integer range) {
    public Blow {
        if (attacker != null && attacker.name() == null) {
            attacker = null;
        }
        if (attacker == null) {
            from = null;
            weapon = "";
            range = null;
        }
    }

    public static Blow of(Kill kill) {
        return new Blow(
                kill.seconds(),
                kill.cause(),
                kill.victim(),
                kill.at(),
                kill.attacker(),
                kill.from(),
                requireNonNullElse(kill.weapon(), ""),
                kill.range());
    }

    public static Optional<Blow> of(PersonStory.Moment moment) {
        return Optional.ofNullable(moment.wound())
                .map(wound -> new Blow(
                        moment.seconds(),
                        null,
                        wound.victim(),
                        moment.at(),
                        wound.attacker(),
                        wound.from(),
                        wound.weapon(),
                        wound.range()));
    }

    public boolean isFatal() {
        return cause != null;
    }

    public Stream<GroundPoint> spots() {
        return Stream.concat(Stream.ofNullable(at), Stream.ofNullable(from));
    }

    public boolean isWithin(Bounds box) {
        return spots().anyMatch(spot -> box.contains(spot.east(), spot.north()));
    }

    public boolean involves(Set<Integer> entities) {
        return Stream.concat(Stream.of(victim), Stream.ofNullable(attacker))
                .flatMap(party -> Stream.ofNullable(party.entity()))
                .anyMatch(entities::contains);
    }

    /** As {@code Heron3 killed Vale5, PKMN, 457 m}. */
    public String sentence(Wording wording) {
        String what = cause == null ? "wound" : victim.vehicle() ? "wreck" : "death";
        return wording.text(
                attacker == null ? "preview.loss" : "preview.attack",
                Map.of(
                        "what",
                        what,
                        "cause",
                        cause == null ? "" : cause.name().toLowerCase(Locale.ROOT),
                        "attacker",
                        attacker == null ? "" : nameOf(attacker, wording),
                        "victim",
                        nameOf(victim, wording),
                        "armed",
                        !weapon.isBlank(),
                        "weapon",
                        weapon,
                        "measured",
                        range != null,
                        "range",
                        requireNonNullElse(range, 0)));
    }

    public static String nameOf(Kill.Party party, Wording wording) {
        String name = requireNonNullElse(party.name(), "");
        return name.isBlank()
                ? wording.text(
                        party.vehicle() ? "mission.unnamed.vehicle" : "mission.unnamed.unit",
                        Map.of("id", String.valueOf(party.entity())))
                : name;
    }
}
