package org.hotwash.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Profile;

/** An {@link Entity} as it lies in a package, with names replaced by their place in the {@link NameTable}. */
record StoredEntity(
        @JsonProperty(required = true) int id,
        @JsonProperty(required = true) Kind kind,
        int firstFrame,
        int lastFrame,
        List<StoredProfile> profiles) {

    static final String ENTRY = "entities.json.gz";

    record StoredProfile(
            @JsonProperty(required = true) int frame,
            @JsonProperty(required = true) int name,
            boolean player,
            String faction,
            String group,
            String role,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean leader) {}

    static StoredEntity of(Entity entity, NameTable names) {
        List<StoredProfile> profiles = new ArrayList<>();
        for (Entity.Change change : entity.profiles()) {
            Profile is = change.profile();
            profiles.add(new StoredProfile(
                    change.frame(),
                    names.indexOf(is.name(), is.uid()),
                    is.player(),
                    is.faction(),
                    is.group(),
                    is.role(),
                    is.leader()));
        }
        return new StoredEntity(entity.id(), entity.kind(), entity.firstFrame(), entity.lastFrame(), profiles);
    }

    Entity toEntity(NameTable names) {
        if (profiles.isEmpty()) {
            throw new IllegalArgumentException("entity " + id + " has no profile");
        }
        List<Entity.Change> changes = new ArrayList<>();
        for (StoredProfile is : profiles) {
            changes.add(new Entity.Change(
                    is.frame(),
                    new Profile(
                            names.name(is.name()),
                            names.uid(is.name()),
                            is.player(),
                            is.faction(),
                            is.group(),
                            is.role(),
                            is.leader())));
        }
        return new Entity(id, requireNonNull(kind), firstFrame, lastFrame, changes);
    }
}
