package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Timed;
import org.jspecify.annotations.Nullable;

/** Looks up who an entity is in a frame, by the verdicts. */
public final class Lineup {
    private final Map<Integer, Entity> entities = new LinkedHashMap<>();
    private final Map<Integer, List<Spell>> spells = new HashMap<>();
    private final Map<String, Integer> forces = new HashMap<>();

    public Lineup(Verdicts verdicts, List<Entity> all) {
        verdicts.entities().forEach(casting -> spells.put(casting.id(), casting.spells()));
        for (Entity entity : all) {
            entities.put(entity.id(), entity);
            spells.computeIfAbsent(entity.id(), id -> Verdicts.asReported(entity));
        }
        for (int force = 0; force < verdicts.forces().size(); force++) {
            for (String faction : verdicts.forces().get(force).factions()) {
                forces.put(faction, force);
            }
        }
    }

    /** In order of id. */
    public Collection<Entity> entities() {
        return entities.values();
    }

    public List<Spell> spellsOf(Entity entity) {
        return requireNonNull(spells.get(entity.id()));
    }

    /** Null for an id that the recording does not have. */
    public @Nullable Member at(int id, int frame) {
        Entity entity = entities.get(id);
        if (entity == null) {
            return null;
        }
        List<Spell> own = spellsOf(entity);
        return of(entity, own.get(Timed.indexAt(own, Spell::frame, frame)));
    }

    public Member of(Entity entity, Spell spell) {
        Profile said = entity.profiles().get(spell.profile()).profile();
        boolean counts = spell.nobody() == null
                && !(entity.kind() == Kind.VEHICLE && spell.faction().isEmpty());
        return new Member(
                entity.kind(),
                new Profile(
                        said.name(),
                        said.uid(),
                        spell.person() != null,
                        spell.faction(),
                        spell.group(),
                        said.role(),
                        said.leader()),
                spell,
                counts ? forces.get(spell.faction()) : null);
    }

    /**
     * An entity at one moment.
     *
     * @param profile as the verdicts have it
     * @param force an index into {@link Verdicts#forces()}; null for nobody, and for a vehicle that is nobody's
     */
    public record Member(
            Kind kind,
            Profile profile,
            Spell spell,
            @Nullable Integer force) {
        /** Whether it stands in the world at all. */
        public boolean isVisible() {
            return spell.nobody() != Spell.Nobody.SPECTATOR && spell.nobody() != Spell.Nobody.DRONE_CREW;
        }
    }
}
