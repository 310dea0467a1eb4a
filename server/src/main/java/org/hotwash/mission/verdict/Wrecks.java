package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.hotwash.mission.Timed;
import org.jspecify.annotations.Nullable;

/** A vehicle and its crew mostly share their fate, and games name the attacker for only one of them, or neither. */
final class Wrecks {
    /** A crew's deaths are reported this soon before or after its vehicle's. */
    private static final long CREW_MS = 10_000;

    /** How long a vehicle may go on with nobody at the controls. */
    private static final long DRIFTING_MS = 30_000;

    /** How long a wreck's fuel and ammunition may go on exploding. */
    private static final long BURNING_MS = 120_000;

    private final long frameMs;
    private final long crewMs;
    private final Map<Trace, List<Death>> deathsAboard = new HashMap<>();
    private final Map<Trace, List<Death>> wrecks = new HashMap<>();

    Wrecks(List<Death> deaths, long frameMs) {
        this.frameMs = frameMs;
        crewMs = CREW_MS + frameMs;
        for (Death death : deaths) {
            Trace vehicle = death.victim.isVehicle ? death.victim : death.aboard;
            if (vehicle != null && !vehicle.isParachute && !death.repeated) {
                (death.victim.isVehicle ? wrecks : deathsAboard)
                        .computeIfAbsent(vehicle, absent -> new ArrayList<>())
                        .add(death);
            }
        }
    }

    /** Its own blow, or the one that it shares. */
    @Nullable
    Blow blowOf(Death death) {
        Death burning = burningBeside(death);
        Death wreck = burning == null && death.blameless && !death.underFire ? wreckOf(death) : burning;
        Blow shared = wreck == null ? null : blowOfWreck(wreck);
        if (shared != null && (burning != null || death.blow == null || requireNonNull(wreck).blow != null)) {
            return shared.withoutNote(Loss.Note.WITH_CREW).noting(Loss.Note.WITH_VEHICLE);
        } else if (burning != null) {
            return null;
        }
        return death.victim.isVehicle ? blowOfWreck(death) : death.blow;
    }

    private @Nullable Blow blowOfWreck(Death wreck) {
        return wreck.blow != null
                ? wreck.blow
                : crewOf(wreck, DRIFTING_MS)
                        .filter(crew -> crew.blow != null && (crew.drove || Math.abs(crew.ms - wreck.ms) <= frameMs))
                        .findFirst()
                        .map(crew -> requireNonNull(crew.blow).noting(Loss.Note.WITH_CREW))
                        .orElse(null);
    }

    /** For one that has no blow. A driver who is blamed for their own death and their vehicle's has crashed. */
    Cause causeOf(Death death) {
        Death wreck = death.victim.isVehicle ? death : wreckOf(death);
        boolean crashed = wreck != null
                && (wreck.cause == Cause.MISHAP
                        || crewOf(wreck, crewMs).anyMatch(crew -> crew.cause != Cause.UNKNOWN && crew.blow == null));
        return crashed || burningBeside(death) != null ? Cause.MISHAP : death.cause;
    }

    /** Games blame a wreck's explosion on the wreck, or on its crew. */
    private @Nullable Death burningBeside(Death death) {
        return between(wrecks.get(death.beside), death.ms - BURNING_MS, death.ms + frameMs)
                .filter(wreck -> wreck.blow == null || !isBy(wreck.blow, death))
                .findFirst()
                .orElse(null);
    }

    /** Two that destroy each other at close range do not each destroy themselves. */
    private static boolean isBy(Blow blow, Death death) {
        Trace vehicle = death.victim.isVehicle ? death.victim : death.aboard;
        return blow.attacker().entity() == death.victim.id
                || (vehicle != null && Objects.equals(blow.firedFrom(), vehicle.id));
    }

    boolean tookLives(Death wreck) {
        return crewOf(wreck, crewMs).findAny().isPresent();
    }

    private Stream<Death> crewOf(Death wreck, long beforeMs) {
        return between(deathsAboard.get(wreck.victim), wreck.ms - beforeMs, wreck.ms + crewMs);
    }

    private @Nullable Death wreckOf(Death death) {
        return between(wrecks.get(death.aboard), death.fellMs - crewMs, death.ms + crewMs)
                .findFirst()
                .orElse(null);
    }

    private static Stream<Death> between(@Nullable List<Death> deaths, long fromMs, long toMs) {
        return deaths == null
                ? Stream.empty()
                : deaths.subList(Timed.indexAt(deaths, death -> death.ms, fromMs - 1), deaths.size()).stream()
                        .dropWhile(death -> death.ms < fromMs)
                        .takeWhile(death -> death.ms <= toMs);
    }
}
