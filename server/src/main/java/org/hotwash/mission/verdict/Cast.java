package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.hotwash.mission.Timed;
import org.jspecify.annotations.Nullable;

/** Who each entity is over time, with what games get wrong of the dead, the unconscious and the absent put right. */
final class Cast {
    /** A game may call a body a player's a moment before it has their name, or a civilian's before it shows it down. */
    private static final int LAG_FRAMES = 2;

    private final MissionInfo mission;
    private final Map<List<String>, Boolean> spectators = new HashMap<>();
    private final Map<Integer, List<Stint>> byEntity = new LinkedHashMap<>();

    Cast(Traces traces, MissionInfo mission, List<Entity> entities) {
        this.mission = mission;
        entities.forEach(entity -> byEntity.put(entity.id(), List.of()));
        for (Kind kind : List.of(Kind.UNIT, Kind.VEHICLE)) {
            for (Entity entity : entities) {
                if (entity.kind() == kind) {
                    Trace trace = traces.of(entity);
                    byEntity.put(entity.id(), kind == Kind.UNIT ? ofUnit(entity, trace) : ofVehicle(entity, trace));
                }
            }
        }
    }

    /** Each entity's, in order of id. */
    Collection<List<Stint>> all() {
        return byEntity.values();
    }

    List<Stint> of(int entity) {
        return requireNonNull(byEntity.get(entity));
    }

    Stint at(Loss.Party party) {
        List<Stint> stints = of(party.entity());
        return stints.get(Timed.indexAt(stints, stint -> stint.frame, party.frame()));
    }

    /** Makes a stint begin in this frame, and gives it and all after it. */
    List<Stint> from(int entity, int frame) {
        List<Stint> stints = of(entity);
        int index = Timed.indexAt(stints, stint -> stint.frame, frame);
        if (stints.get(index).frame < frame) {
            stints.add(index + 1, stints.get(index).from(frame));
            index++;
        }
        return stints.subList(index, stints.size());
    }

    /** Those that have anybody or anything, in order of side. */
    List<String> factions() {
        return all().stream()
                .flatMap(List::stream)
                .filter(stint -> stint.nobody == null && !(stint.trace.isVehicle && stint.faction.isEmpty()))
                .map(stint -> stint.faction)
                .distinct()
                .sorted(Comparator.comparing(mission::sideOf))
                .toList();
    }

    private List<Stint> ofUnit(Entity unit, Trace trace) {
        SortedSet<Integer> frames = new TreeSet<>();
        unit.profiles().forEach(change -> frames.add(change.frame()));
        trace.states.forEach(state -> frames.add(state.frame()));
        boolean everPlayed =
                unit.profiles().stream().anyMatch(change -> change.profile().player());
        List<Stint> stints = new ArrayList<>();
        Stint previous = null;
        for (int frame : frames) {
            Trace.State state = trace.stateAt(frame);
            Stint stint = previous != null && state.life() == Life.DEAD
                    ? previous.from(frame)
                    : living(unit, trace, frame, previous);
            stint.standing = state.life() != Life.DEAD && !state.outOfPlay();
            if (state.outOfPlay() || isSpectator(stint.reported())) {
                stint.nobody = Spell.Nobody.SPECTATOR;
            } else if (trace.crewedDrone && !everPlayed) {
                stint.nobody = Spell.Nobody.DRONE_CREW;
            }
            stints.add(stint);
            previous = stint;
        }
        return stints;
    }

    /** Thousands of units share a few roles, and a live view asks again and again. */
    private boolean isSpectator(Profile unit) {
        return spectators.computeIfAbsent(List.of(unit.faction(), unit.role()), absent -> Vocabulary.isSpectator(unit));
    }

    private Stint living(Entity unit, Trace trace, int frame, @Nullable Stint previous) {
        Stint stint = new Stint(unit, trace, frame, unit.profileIndexAt(frame));
        if (stint.player && isMadeUp(stint, previous)) {
            boolean continues = previous != null && previous.player;
            int named = continues ? requireNonNull(previous).profile : nextNamed(stint);
            stint.player = named >= 0;
            stint.profile = stint.player ? named : stint.profile;
        }
        if (previous == null) {
            stint.faction =
                    Vocabulary.isNoFaction(stint.faction) ? unit.declared().faction() : stint.faction;
            return stint;
        }
        boolean down = trace.stateAt(frame).life() == Life.UNCONSCIOUS
                || (mission.sideOf(stint.faction) == Side.CIV
                        && trace.stateAt(frame + LAG_FRAMES).life() != Life.ALIVE);
        if (down && !stint.player) {
            return previous.from(frame);
        } else if (down || Vocabulary.isNoFaction(stint.faction)) {
            stint.faction = previous.faction;
            stint.group = previous.group;
        }
        return stint;
    }

    /** Whether a player's name is the engine's, or is still that of the AI whose body they have just taken. */
    private static boolean isMadeUp(Stint stint, @Nullable Stint previous) {
        String name = stint.reported().name();
        int next = nextNamed(stint);
        return Vocabulary.isNoName(name)
                || ((previous == null
                                || (!previous.player
                                        && previous.reported().name().equals(name)))
                        && stint.reported().uid().isEmpty()
                        && next >= 0
                        && stint.entity.profiles().get(next).frame() <= stint.frame + LAG_FRAMES);
    }

    /** The index of the next profile, if that is a player's with a real name; or -1. */
    private static int nextNamed(Stint stint) {
        List<Entity.Change> profiles = stint.entity.profiles();
        Profile next = stint.profile + 1 < profiles.size()
                ? profiles.get(stint.profile + 1).profile()
                : Profile.BLANK;
        return next.player() && !Vocabulary.isNoName(next.name()) ? stint.profile + 1 : -1;
    }

    private List<Stint> ofVehicle(Entity vehicle, Trace trace) {
        SortedSet<Integer> frames = new TreeSet<>();
        vehicle.profiles().forEach(change -> frames.add(change.frame()));
        trace.crewings.forEach(crewing -> frames.add(crewing.frame()));
        List<Stint> stints = new ArrayList<>();
        for (int frame : frames) {
            Stint stint = new Stint(vehicle, trace, frame, vehicle.profileIndexAt(frame));
            if (!trace.crewings.isEmpty() && trace.crewings.get(0).frame() <= frame) {
                Trace.Crewing crewing = trace.crewings.get(Timed.indexAt(trace.crewings, Trace.Crewing::frame, frame));
                Stint crew = at(new Loss.Party(crewing.unit(), crewing.frame()));
                stint.faction = crew.nobody != null && mission.sideOf(crew.faction) == Side.CIV ? "" : crew.faction;
                stint.group = crew.nobody == null ? crew.group : "";
            } else {
                // Games call whatever is empty civilian.
                stint.faction = mission.sideOf(stint.faction) == Side.CIV ? "" : stint.faction;
                stint.group = "";
            }
            stints.add(stint);
        }
        return stints;
    }
}
