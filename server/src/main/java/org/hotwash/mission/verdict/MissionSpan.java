package org.hotwash.mission.verdict;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;

/** Finds when the mission proper began and ended, and the slots that took no part in it. */
final class MissionSpan {
    /** Fewer may be the AI coming and going. */
    private static final int SLOTS_REMOVED_AT_START = 3;

    /** The kill that decides a mission may be reported just after its outcome. */
    private static final long LAST_WORD_MS = 1_000;

    private final Evidence evidence;
    private final Cast cast;
    private final int contactFrame;

    /** For each person, the last frame in which a body of theirs left its starting place. */
    private final Map<Integer, Integer> setOff = new HashMap<>();

    private int startFrame;
    private long startMs = Trace.LONG_AGO;
    private long endMs = Long.MAX_VALUE;

    /** The people must be known. It marks the empty slots. */
    MissionSpan(Evidence evidence, Cast cast) {
        this.evidence = evidence;
        this.cast = cast;
        contactFrame = evidence.strikes.values().stream()
                .filter(this::isBetweenFactions)
                .mapToInt(strike -> strike.attacker().frame())
                .min()
                .orElse(Integer.MAX_VALUE);
        evidence.announcements.forEach(this::hear);
        markEmptySlots();
    }

    private boolean isBetweenFactions(Evidence.Strike strike) {
        Stint victim = cast.at(new Loss.Party(strike.victim(), strike.attacker().frame()));
        return !victim.faction.isEmpty() && !victim.faction.equals(cast.at(strike.attacker()).faction);
    }

    private void hear(Event event) {
        if (event.detail() instanceof Detail.Outcome && event.frame() > evidence.traces.firstFrame) {
            endMs = event.ms() + LAST_WORD_MS;
        } else if (event.detail() instanceof Detail.Phase phase && phase.name().equals(Detail.Phase.GAME)) {
            startMs = startMs == Trace.LONG_AGO ? event.ms() : startMs;
            endMs = Long.MAX_VALUE;
        } else if (event.detail() instanceof Detail.Phase phase && phase.name().equals(Detail.Phase.DEBRIEFING)) {
            endMs = Math.min(endMs, event.ms() + LAST_WORD_MS);
        }
    }

    private void markEmptySlots() {
        Set<String> playedFactions = new HashSet<>();
        Set<List<String>> departedSquads = new HashSet<>();
        cast.all().stream()
                .flatMap(List::stream)
                .filter(stint -> stint.person != null)
                .forEach(stint -> {
                    playedFactions.add(stint.faction);
                    setOff.merge(stint.person, stint.trace.setOffFrame, Math::max);
                    if (stint.trace.setOffFrame != Trace.NEVER && !stint.group.isBlank()) {
                        departedSquads.add(List.of(stint.faction, stint.group));
                    }
                });
        List<Stint> candidates = cast.all().stream()
                .map(stints -> stints.get(stints.size() - 1))
                .filter(last -> !last.trace.isVehicle
                        && !last.player
                        && last.nobody == null
                        && !last.trace.hasFired()
                        && last.entity.hasRows())
                .toList();
        Map<Integer, Integer> removals = new TreeMap<>();
        for (Stint last : candidates) {
            if (isRemovedEarly(last.trace) && playedFactions.contains(last.faction)) {
                removals.merge(last.trace.lastFrame, 1, Integer::sum);
            }
        }
        startFrame = removals.entrySet().stream()
                .filter(removal -> removal.getValue() >= SLOTS_REMOVED_AT_START && startMs == Trace.LONG_AGO)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
        for (Stint last : candidates) {
            Trace trace = last.trace;
            boolean leftBehind = !trace.isActive()
                    && !trace.wasAttacked
                    && trace.death == null
                    && departedSquads.contains(List.of(last.faction, last.group));
            boolean neverLived = trace.states.size() == 1 && trace.life == Life.DEAD && trace.death == null;
            if (leftBehind
                    || neverLived
                    || (isRemovedEarly(trace) && playedFactions.contains(last.faction))
                    || (trace.death != null && isBeforeStatedStart(trace.death))) {
                List<Stint> stints = cast.of(trace.id);
                for (int i = stints.size() - 1; i >= 0 && !stints.get(i).player; i--) {
                    stints.get(i).nobody = Spell.Nobody.EMPTY_SLOT;
                }
            }
        }
    }

    private boolean isRemovedEarly(Trace trace) {
        return trace.death == null
                && trace.life == Life.ALIVE
                && !trace.states.isEmpty()
                && trace.states.get(0).frame() == evidence.traces.firstFrame
                && trace.lastFrame < Math.min(contactFrame, evidence.traces.frame);
    }

    private boolean isBeforeStatedStart(Death death) {
        return death.frame < startFrame || death.ms < startMs;
    }

    /** Where nothing says when the game began, it is warm-up to die at the base before any fighting, and then set off. */
    boolean isBeforeStart(Death death, Stint victim) {
        return isBeforeStatedStart(death)
                || (startMs == Trace.LONG_AGO
                        && startFrame == 0
                        && death.frame < contactFrame
                        && death.atStartingPlace
                        && setOff.getOrDefault(victim.person, Trace.NEVER) > death.frame);
    }

    boolean isAfterEnd(Death death) {
        return death.ms > endMs;
    }
}
