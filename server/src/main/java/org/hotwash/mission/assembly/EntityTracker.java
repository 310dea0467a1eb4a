package org.hotwash.mission.assembly;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/**
 * Follows every entity through a mission: who it is, whether it is present, and its latest row.
 *
 * <p>It hears the updates twice. {@link #preview} takes them in any order, to learn each entity's declaration and last
 * row. Then {@link #apply} takes them in frame order.
 */
final class EntityTracker {
    /** Bounds memory if a source changes a name in every frame. */
    static final int MAX_PROFILE_CHANGES = 200_000;

    /** Of all declarations, and again of all changes. */
    static final int MAX_CHARACTERS = 16 << 20;

    /** What a next part starts with must leave it room. These bound the entities, the rows and their texts. */
    private static final int MOST_CARRIED = 100_000;

    private static final int MOST_CARRIED_ROWS = 50_000;
    private static final int MOST_CARRIED_CHARACTERS = 4 << 20;

    private final Map<Integer, EntityState> states = new HashMap<>();
    private final TreeMap<Integer, EntityState> present = new TreeMap<>();
    private final Set<Integer> leaving = new HashSet<>();
    private final Warnings warnings;
    private int profileChanges;
    private long declaredCharacters;
    private long changedCharacters;

    EntityTracker(Warnings warnings) {
        this.warnings = warnings;
    }

    void preview(Update update) {
        if (update instanceof Update.Declare declare) {
            for (ProfileChange entity : declare.entities()) {
                declare(entity, declare.frame());
            }
        } else if (update instanceof Update.Frame frame) {
            for (Sample sample : frame.samples()) {
                EntityState state = stateOf(sample.id());
                state.lastRowFrame = Math.max(state.lastRowFrame, frame.frame());
                state.looksLikeVehicle |= !sample.crew().isEmpty();
            }
            for (ProfileChange change : frame.changes()) {
                if (change.kind() == Kind.VEHICLE) {
                    stateOf(change.id()).looksLikeVehicle = true;
                }
            }
        }
    }

    private void declare(ProfileChange entity, int feedFrame) {
        EntityState state = stateOf(entity.id());
        if (state.declaration == null) {
            state.declare(new ProfileChange(entity.id(), entity.kind(), null, null, null, null, null, null), feedFrame);
        } else {
            declaredCharacters -= state.declared().characters();
        }
        if (fits(declaredCharacters, entity.applyTo(Profile.placeholder(state.kind(), state.id)))) {
            state.declare(entity, feedFrame);
        }
        declaredCharacters += state.declared().characters();
    }

    private void change(ProfileChange description) {
        EntityState state = stateOf(description.id());
        Profile next = description.applyTo(state.profile());
        if (!next.equals(state.profile()) && fits(changedCharacters, next)) {
            changedCharacters += next.characters();
            state.change(next);
        }
    }

    private boolean fits(long spent, Profile profile) {
        boolean fits = spent + profile.characters() <= MAX_CHARACTERS;
        if (!fits) {
            warnings.add("warning.namesLeftOut", Map.of("limit", Long.toString(MAX_CHARACTERS)));
        }
        return fits;
    }

    /** Takes up what {@link #carry} gave at the end of the previous part. */
    void resume(Update carried) {
        if (carried instanceof Update.Declare declare) {
            declare.entities().forEach(entity -> stateOf(entity.id()).inherit(entity));
        } else if (carried instanceof Update.Frame frame) {
            apply(frame);
        } else if (carried instanceof Update.Warning warning) {
            warnings.add(warning.warning());
        }
    }

    void apply(Update.Declare declare) {
        declare.entities().forEach(this::change);
    }

    void apply(Update.Frame frame) {
        for (Sample sample : frame.samples()) {
            EntityState state = stateOf(sample.id());
            if (state.sample == null) {
                present.put(sample.id(), state);
            }
            state.sample = sample;
            state.staysUntilRemoved = frame.changesOnly();
            state.removed = false;
        }
        frame.changes().forEach(this::change);
        leaving.addAll(frame.removed());
    }

    /** Lets go of those that are no longer there in this frame of the feed. */
    void dropAbsent(int feedFrame) {
        for (int id : leaving) {
            EntityState state = states.get(id);
            if (state != null) {
                state.removed = true;
            }
        }
        leaving.clear();
        present.values().removeIf(state -> {
            if (state.removed || (!state.staysUntilRemoved && state.lastRowFrame < feedFrame)) {
                state.sample = null;
            }
            return state.sample == null;
        });
    }

    /** Records everyone present as being in this frame of the recording. */
    List<Sample> capture(int frame) {
        for (EntityState state : present.values()) {
            for (Seat seat : requireNonNull(state.sample).crew()) {
                EntityState rider = states.get(seat.unit());
                if (rider != null) {
                    rider.aboardIn = frame;
                }
            }
        }
        List<Sample> samples = new ArrayList<>(present.size());
        for (EntityState state : present.values()) {
            Sample sample = requireNonNull(state.sample);
            samples.add(state.aboardIn == frame ? sample.asMounted() : sample);
            if (state.changed) {
                noteProfile(state, frame);
                state.changed = false;
            }
            state.lastFrame = frame;
        }
        return samples;
    }

    private void noteProfile(EntityState state, int frame) {
        List<Entity.Change> history = state.history;
        if (history.isEmpty()) {
            history.add(new Entity.Change(frame, state.declared()));
        }
        if (history.get(history.size() - 1).profile().equals(state.profile())) {
            return;
        }
        if (profileChanges++ < MAX_PROFILE_CHANGES) {
            history.add(new Entity.Change(frame, state.profile()));
        } else if (profileChanges == MAX_PROFILE_CHANGES + 1) {
            warnings.add("warning.changesLeftOut", Map.of("limit", Long.toString(MAX_PROFILE_CHANGES)));
        }
    }

    /** In order of id. Those inherited from the previous part are listed only if they appear in this one. */
    List<Entity> entities() {
        return byId().filter(EntityState::isListed).map(EntityState::toEntity).toList();
    }

    @Nullable
    Entity current(int id) {
        EntityState state = states.get(id);
        return state == null || !state.isListed()
                ? null
                : new Entity(id, state.kind(), -1, -1, List.of(new Entity.Change(0, state.profile())));
    }

    /** The updates from which the next part can go on. If there are too many, those that moved last are kept. */
    List<Update> carry() {
        // The baseline never removes anyone, so those who have been away for a whole part are forgotten.
        boolean hadRows = byId().anyMatch(state -> state.lastRowFrame >= 0);
        List<EntityState> candidates = byId().filter(state -> !state.removed)
                .filter(state -> !hadRows || !state.inherited || state.lastRowFrame >= 0 || state.sample != null)
                .sorted(Comparator.comparing(EntityState::isPresentOrExpected)
                        .thenComparingInt(state -> state.lastRowFrame)
                        .thenComparingInt(state -> state.id)
                        .reversed())
                .toList();
        List<ProfileChange> known = new ArrayList<>();
        List<Sample> staying = new ArrayList<>();
        long characters = 0;
        int leftOut = 0;
        for (EntityState state : candidates) {
            characters += state.profile().characters();
            boolean fits = known.size() < MOST_CARRIED && characters <= MOST_CARRIED_CHARACTERS;
            if (fits) {
                known.add(ProfileChange.of(state.id, state.kind(), state.profile()));
            }
            if (state.sample != null && state.staysUntilRemoved) {
                if (fits && staying.size() < MOST_CARRIED_ROWS) {
                    staying.add(state.sample);
                } else {
                    leftOut++;
                }
            }
        }
        known.sort(Comparator.comparingInt(ProfileChange::id));
        staying.sort(Comparator.comparingInt(Sample::id));
        List<Update> updates = new ArrayList<>(
                List.of(new Update.Declare(0, known), new Update.Frame(0, 0, true, staying, List.of(), List.of())));
        if (leftOut > 0) {
            updates.add(new Update.Warning(0, Remarks.Warning.of("warning.entitiesLeftOut", leftOut)));
        }
        return updates;
    }

    private Stream<EntityState> byId() {
        return states.values().stream().sorted(Comparator.comparingInt(state -> state.id));
    }

    private EntityState stateOf(int id) {
        return states.computeIfAbsent(id, EntityState::new);
    }
}
