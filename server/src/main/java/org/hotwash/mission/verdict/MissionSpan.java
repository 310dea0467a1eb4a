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
import org.jspecify.annotations.Nullable;

/** Finds when the mission proper began and ended, and the slots that took no part in it. */
final class MissionSpan {
    /** Fewer may be the AI coming and going. */
    private static final int SLOTS_REMOVED_AT_START = 3;

    private static final int STRIKES_OF_A_FIGHT = 3;
    private static final long LOADING_MS = 30_000;

    /** The kill that decides a mission may be reported just after its outcome. */
    private static final long LAST_WORD_MS = 1_000;

    private final Evidence evidence;
    private final Cast cast;
    private final int contactFrame;

    /** From here, it is more than a stray shot during the briefing. */
    private final int fightingFrame;

    /** For each person, the last frame in which they were alive. */
    private final Map<Integer, Integer> livedUntil = new HashMap<>();

    /** For each person, the last frame in which a body of theirs left its starting place. */
    private final Map<Integer, Integer> setOff = new HashMap<>();

    private int startFrame;
    private long startMs = Trace.LONG_AGO;
    private long endMs = Long.MAX_VALUE;

    /** The people must be known. It marks the empty slots. */
    MissionSpan(Evidence evidence, Cast cast) {
        this.evidence = evidence;
        this.cast = cast;
        int[] contacts = evidence.strikes.values().stream()
                .filter(this::isBetweenFactions)
                .mapToInt(strike -> strike.attacker().frame())
                .sorted()
                .toArray();
        contactFrame = contacts.length == 0 ? Integer.MAX_VALUE : contacts[0];
        fightingFrame = contacts.length < STRIKES_OF_A_FIGHT ? Integer.MAX_VALUE : contacts[STRIKES_OF_A_FIGHT - 1];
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
                    livedUntil.merge(
                            stint.person,
                            stint.trace.death == null ? stint.trace.lastFrame : stint.trace.death.frame,
                            Math::max);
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
        candidates.stream()
                .filter(last -> playedFactions.contains(last.faction))
                .mapToInt(last -> removalOf(last.trace))
                .filter(frame -> frame < fightingFrame)
                .forEach(frame -> removals.merge(frame, 1, Integer::sum));
        removals.values().removeIf(count -> count < SLOTS_REMOVED_AT_START);
        startFrame = removals.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(frame -> startMs == Trace.LONG_AGO)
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
                    || (playedFactions.contains(last.faction)
                            && (removals.containsKey(trace.death == null ? trace.lastFrame : removalOf(trace))
                                    || (trace.death == null && removalOf(trace) < contactFrame)))
                    || (trace.death != null && isBeforeStatedStart(trace.death, null))) {
                List<Stint> stints = cast.of(trace.id);
                for (int i = stints.size() - 1; i >= 0 && !stints.get(i).player; i--) {
                    stints.get(i).nobody = Spell.Nobody.EMPTY_SLOT;
                }
            }
        }
    }

    /** When one that stood about from the beginning was deleted, or killed by nobody. Otherwise the greatest number. */
    private int removalOf(Trace trace) {
        Traces all = evidence.traces;
        Death death = trace.death;
        if (trace.states.isEmpty()
                || trace.setOffFrame != Trace.NEVER
                || (trace.states.get(0).frame() - all.firstFrame) * all.frameMs() > LOADING_MS) {
            return Integer.MAX_VALUE;
        } else if (death != null) {
            return death.blow == null && death.aboard == null && !trace.isActive() && trace.lastFrame < all.frame
                    ? death.frame
                    : Integer.MAX_VALUE;
        }
        return trace.life == Life.ALIVE && trace.lastFrame < all.frame ? trace.lastFrame : Integer.MAX_VALUE;
    }

    /** The removal of slots is only a sign, so it does not excuse a death in the field, or a last one in a fight. */
    private boolean isBeforeStatedStart(Death death, @Nullable Integer person) {
        return death.ms < startMs
                || (death.frame < startFrame
                        && death.atStartingPlace
                        && (death.frame < contactFrame || livedUntil.getOrDefault(person, Trace.NEVER) > startFrame));
    }

    /** Where nothing says when the game began, it is warm-up to die at the base before any fighting, and then set off. */
    boolean isBeforeStart(Death death, Stint victim) {
        return isBeforeStatedStart(death, victim.person)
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
