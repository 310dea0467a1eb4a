package org.hotwash.mission.assembly;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.jspecify.annotations.Nullable;

/** What a {@link EntityTracker} knows of one entity. */
final class EntityState {
    final int id;
    final List<Entity.Change> history = new ArrayList<>();

    /** Its earliest declaration, which also covers any rows before it. */
    @Nullable
    ProfileChange declaration;

    boolean inherited;
    boolean looksLikeVehicle;
    /** Whether its profile may differ from the last in its history. */
    boolean changed = true;
    /** In the feed's numbers; the other frames here are the recording's. */
    int lastRowFrame = -1;

    /** Null while it is absent. */
    @Nullable
    Sample sample;

    boolean staysUntilRemoved;
    boolean removed;
    int aboardIn = -1;
    int lastFrame = -1;

    private int declaredIn = Integer.MAX_VALUE;
    private @Nullable Profile profile;

    EntityState(int id) {
        this.id = id;
    }

    void declare(ProfileChange description, int feedFrame) {
        if (feedFrame <= declaredIn) {
            declaration = description;
            declaredIn = feedFrame;
        }
    }

    void inherit(ProfileChange description) {
        if (declaration == null) {
            declaration = description;
            inherited = true;
        }
    }

    void change(Profile next) {
        changed = true;
        profile = next;
    }

    /** One that is declared and has had no row yet is about to appear. */
    boolean isPresentOrExpected() {
        return sample != null || (lastRowFrame < 0 && !inherited);
    }

    boolean isListed() {
        return !history.isEmpty() || (declaration != null && !inherited);
    }

    Kind kind() {
        Kind declared = declaration == null ? null : declaration.kind();
        return requireNonNullElse(declared, looksLikeVehicle ? Kind.VEHICLE : Kind.UNIT);
    }

    Profile declared() {
        Profile placeholder = Profile.placeholder(kind(), id);
        return declaration == null ? placeholder : declaration.applyTo(placeholder);
    }

    Profile profile() {
        if (profile == null) {
            profile = declared();
        }
        return profile;
    }

    Entity toEntity() {
        return history.isEmpty()
                ? new Entity(id, kind(), -1, -1, List.of(new Entity.Change(0, declared())))
                : new Entity(id, kind(), history.get(0).frame(), lastFrame, history);
    }
}
