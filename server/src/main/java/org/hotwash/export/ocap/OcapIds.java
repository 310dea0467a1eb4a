package org.hotwash.export.ocap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.jspecify.annotations.Nullable;

/** Renumbers the entities that have rows from 0, in their own order, since OCAP players take the index for the id. */
final class OcapIds {
    private final List<Entity> exported;
    private final Map<Integer, Integer> indexes = new HashMap<>();

    OcapIds(List<Entity> entities) {
        exported = entities.stream().filter(Entity::hasRows).toList();
        for (int index = 0; index < exported.size(); index++) {
            indexes.put(exported.get(index).id(), index);
        }
    }

    List<Entity> exported() {
        return exported;
    }

    /** -1 for an entity that is not exported. */
    int of(int id) {
        return indexes.getOrDefault(id, -1);
    }

    /** -1 for nobody, or a vehicle. */
    int ofUnit(@Nullable Integer id) {
        return id != null && isUnit(id) ? of(id) : -1;
    }

    boolean isUnit(int id) {
        return of(id) >= 0 && exported.get(of(id)).kind() == Kind.UNIT;
    }
}
