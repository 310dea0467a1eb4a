package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.MissionInfo;
import org.jspecify.annotations.Nullable;

/** Gives each death its verdict, and says for whose figures it counts. */
final class Judge {
    /** The engine kills the body of a player who leaves within this time. */
    private static final long LEAVING_MS = 10_000;

    /** Nobody dies, reacts and leaves as fast as this. */
    private static final long REACTION_MS = 2_000;

    private final Evidence evidence;
    private final MissionInfo mission;
    private final Cast cast;
    private final MissionSpan span;
    private final Relations relations;
    private final Civilians civilians;
    private final Corrections corrections;
    private final List<Death> deaths;
    private final Wrecks wrecks;
    private final boolean reportsKills;

    /** Each person's bodies, by the frame in which they took them. */
    private final Map<Integer, TreeMap<Integer, Stint>> bodies = new HashMap<>();

    private final Map<String, Set<Integer>> peopleByName = new HashMap<>();

    Judge(
            Evidence evidence,
            MissionInfo mission,
            Cast cast,
            MissionSpan span,
            Relations relations,
            Civilians civilians,
            Corrections corrections) {
        this.evidence = evidence;
        this.mission = mission;
        this.cast = cast;
        this.span = span;
        this.relations = relations;
        this.civilians = civilians;
        this.corrections = corrections;
        deaths = evidence.deaths.stream()
                .filter(death -> !death.superseded)
                .sorted(Comparator.comparingLong(death -> death.ms))
                .toList();
        wrecks = new Wrecks(deaths, evidence.traces.frameMs());
        reportsKills = deaths.stream().anyMatch(death -> death.reported != null);
        cast.all().stream()
                .flatMap(List::stream)
                .filter(stint -> stint.person != null && stint.nobody == null)
                .forEach(stint -> {
                    bodies.computeIfAbsent(stint.person, person -> new TreeMap<>())
                            .put(stint.frame, stint);
                    peopleByName
                            .computeIfAbsent(stint.reported().name(), name -> new HashSet<>())
                            .add(stint.person);
                });
    }

    List<Loss> losses() {
        return deaths.stream().filter(this::isCredible).map(this::verdictOn).toList();
    }

    /** Some recorders call a vehicle dead that merely cannot move. */
    private boolean isCredible(Death death) {
        return death.reported != null
                || !death.victim.isVehicle
                || !reportsKills
                || death.blow != null
                || wrecks.tookLives(death);
    }

    private Loss verdictOn(Death death) {
        Loss.Party party = new Loss.Party(death.victim.id, death.frame);
        Stint victim = cast.at(party);
        Loss.Note dismissal = dismissalOf(death, victim);
        boolean byGameMaster = Math.abs(death.ms - death.victim.gameMasterMs) <= REACTION_MS;
        Blow shared = dismissal == null && !byGameMaster ? wrecks.blowOf(death) : null;
        Blow blow = shared == null ? null : byWhoeverDidIt(shared);
        Set<Loss.Note> notes = EnumSet.noneOf(Loss.Note.class);
        Cause cause;
        if (dismissal != null) {
            cause = Cause.NONE;
            notes.add(dismissal);
        } else if (byGameMaster) {
            cause = Cause.MISHAP;
            notes.add(Loss.Note.GAME_MASTER);
        } else if (blow == null) {
            cause = wrecks.causeOf(death);
            if (cause == Cause.MISHAP) {
                notes.add(Loss.Note.CRASH);
            }
        } else {
            notes.addAll(blow.notes());
            cause = causeOf(victim, blow, notes);
        }

        if (death.reported == null) {
            notes.add(Loss.Note.UNREPORTED);
        }
        Loss.Note exclusion = dismissal == null ? exclusionOf(death, victim) : dismissal;
        if (exclusion != null) {
            notes.add(exclusion);
        }
        boolean earlier = blow != null && blow.ms() < death.ms;
        Loss.Figure debit = death.victim.isVehicle ? Loss.Figure.VEHICLES_LOST : Loss.Figure.DEATHS;
        return new Loss(
                death.frame,
                death.ms,
                party,
                cause,
                blow == null ? null : blow.attacker(),
                blow == null ? null : blow.firedFrom(),
                death.aboard == null ? null : death.aboard.id,
                blow != null ? blow.weapon() : death.reported == null ? "" : death.reported.weapon(),
                blow == null ? null : blow.range(),
                death.at,
                earlier ? requireNonNull(blow).at() : null,
                blow == null ? null : blow.from(),
                earlier ? requireNonNull(blow).ms() : null,
                exclusion == null ? debit : null,
                exclusion == null ? creditOf(cause, death.victim.isVehicle) : null,
                List.copyOf(notes),
                death.reported);
    }

    private Loss.@Nullable Note dismissalOf(Death death, Stint victim) {
        if (death.repeated) {
            return Loss.Note.REPEATED;
        } else if (death.victim.isParachute) {
            return Loss.Note.PARACHUTE;
        } else if (victim.nobody != null) {
            return Loss.Note.valueOf(victim.nobody.name());
        }
        return hasLeft(death) ? Loss.Note.LEFT_SERVER : null;
    }

    private boolean hasLeft(Death death) {
        long frameMs = evidence.traces.frameMs();
        // By now the body may be the AI's.
        int lastPlayed = death.frame - (int) (LEAVING_MS / Math.max(1, frameMs)) - 1;
        Blow blow = death.blow;
        // Where an attacker's shots are not recorded, nothing can show that they did not fire.
        boolean unheard = blow != null
                && blow.ms() == death.ms
                && !death.wasDown
                && !cast.at(blow.attacker()).trace.hasFired();
        return !death.underFire
                && !unheard
                && Stream.of(death.frame, death.frame - 1, lastPlayed)
                        .map(frame -> cast.at(new Loss.Party(death.victim.id, frame)))
                        .filter(stint -> stint.player)
                        .map(stint -> stint.reported().name())
                        // It may be a namesake who left, and then a named weapon decides.
                        .filter(name ->
                                peopleByName.getOrDefault(name, Set.of()).size() < 2
                                        || death.reported == null
                                        || death.reported.weapon().isBlank())
                        .flatMap(name -> evidence.departures.getOrDefault(name, List.of()).stream())
                        .anyMatch(left -> death.ms - left.ms() <= LEAVING_MS && left.ms() - death.ms <= REACTION_MS);
    }

    /** A game names whatever body a player has now, and whoever has their old one. */
    private Blow byWhoeverDidIt(Blow blow) {
        Stint named = cast.at(blow.attacker());
        int frame = blow.attacker().frame();
        if (named.nobody == Spell.Nobody.DRONE_CREW && named.trace.ride != null) {
            return blow.by(new Loss.Party(named.trace.ride.id, frame)).withoutNote(Loss.Note.GUNNER);
        } else if (named.nobody != null && named.person != null) {
            Map.Entry<Integer, Stint> body =
                    bodies.getOrDefault(named.person, new TreeMap<>()).floorEntry(frame);
            return body == null
                    ? blow
                    : blow.by(new Loss.Party(body.getValue().entity.id(), body.getKey()))
                            .fromUnknownPlace()
                            .noting(Loss.Note.ATTACKER_GONE);
        } else if (!named.player
                && (Vocabulary.isMine(blow.weapon())
                        || (frame - named.frame) * evidence.traces.frameMs() <= LEAVING_MS)) {
            Stint owner = null;
            for (Stint earlier : cast.of(named.entity.id())) {
                if (earlier.frame < named.frame && earlier.player) {
                    owner = earlier;
                } else if (owner != null && earlier.frame <= named.frame && named.trace.firedFrame >= earlier.frame) {
                    // The AI has fought with it since.
                    owner = null;
                }
            }
            return owner == null
                    ? blow
                    : blow.by(new Loss.Party(named.entity.id(), owner.frame)).noting(Loss.Note.ATTACKER_GONE);
        }
        return blow;
    }

    private Cause causeOf(Stint victim, Blow blow, Set<Loss.Note> notes) {
        Stint attacker = cast.at(blow.attacker());
        boolean collision = notes.remove(Loss.Note.COLLISION);
        boolean nobodys = attacker.nobody != null || (attacker.trace.isVehicle && attacker.faction.isEmpty());
        boolean unused = victim.trace.isVehicle && victim.faction.isEmpty();
        boolean allied = !unused && !nobodys && relations.allied(attacker.faction, victim.faction, blow.ms());
        if (collision && (allied || unused || attacker.trace.isVehicle || civilians.includes(attacker))) {
            notes.add(Loss.Note.COLLISION);
            return Cause.MISHAP;
        } else if (nobodys) {
            return Cause.UNKNOWN;
        } else if (attacker.person != null && attacker.person.equals(victim.person)) {
            return Cause.SELF;
        } else if (unused) {
            notes.add(Loss.Note.UNUSED_VEHICLE);
            return Cause.ENEMY;
        } else if (civilians.includes(victim)) {
            return Cause.CIVILIAN;
        }
        if (allied != (mission.sideOf(attacker.faction) == mission.sideOf(victim.faction))) {
            notes.add(allied ? Loss.Note.ALLIES : Loss.Note.HOSTILE_FACTION);
        }
        return allied ? Cause.FRIENDLY : Cause.ENEMY;
    }

    private Loss.@Nullable Note exclusionOf(Death death, Stint victim) {
        if (!corrections.includes(death.ms)) {
            return Loss.Note.TRIMMED;
        } else if (span.isBeforeStart(death, victim)) {
            return Loss.Note.BEFORE_START;
        }
        return span.isAfterEnd(death) ? Loss.Note.AFTER_OUTCOME : null;
    }

    private static Loss.@Nullable Figure creditOf(Cause cause, boolean vehicle) {
        return switch (cause) {
            case ENEMY -> vehicle ? Loss.Figure.VEHICLE_KILLS : Loss.Figure.KILLS;
            case FRIENDLY -> vehicle ? null : Loss.Figure.TEAM_KILLS;
            case CIVILIAN -> vehicle ? null : Loss.Figure.CIVILIAN_KILLS;
            default -> null;
        };
    }
}
