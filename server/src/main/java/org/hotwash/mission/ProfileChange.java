package org.hotwash.mission;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** What a source says of an entity's {@link Profile}. Null means that it says nothing, so the old value stands. */
public record ProfileChange(
        int id,
        @Nullable Kind kind,
        @Nullable String name,
        @Nullable String uid,
        @Nullable Boolean player,
        @Nullable String faction,
        @Nullable String group,
        @Nullable String role,
        @Nullable Boolean leader) {

    public ProfileChange(
            int id,
            @Nullable Kind kind,
            @Nullable String name,
            @Nullable String uid,
            @Nullable Boolean player,
            @Nullable String faction,
            @Nullable String group,
            @Nullable String role) {
        this(id, kind, name, uid, player, faction, group, role, null);
    }

    public static ProfileChange of(int id, Kind kind, Profile profile) {
        return new ProfileChange(
                id,
                kind,
                profile.name(),
                profile.uid(),
                profile.player(),
                profile.faction(),
                profile.group(),
                profile.role(),
                profile.leader());
    }

    public Profile applyTo(Profile old) {
        return new Profile(
                // Games report the dead without a name.
                name == null || name.isEmpty() ? old.name() : name,
                requireNonNullElse(uid, old.uid()),
                requireNonNullElse(player, old.player()),
                requireNonNullElse(faction, old.faction()),
                requireNonNullElse(group, old.group()),
                requireNonNullElse(role, old.role()),
                requireNonNullElse(leader, old.leader()));
    }
}
