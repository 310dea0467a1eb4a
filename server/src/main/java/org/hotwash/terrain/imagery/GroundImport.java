package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.log.Failures;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;

/** Stores the ground that one file or folder holds, and tells of each world once, however many sources it had. */
final class GroundImport {
    private final Map<String, Boolean> wanted = new HashMap<>();
    private final Map<String, Set<Terrain.Part>> given = new HashMap<>();
    private final Map<String, Terrain.About> stored = new LinkedHashMap<>();
    private final Terrains terrains;
    private final MapOverrides overrides;
    private final MapImporter.Listener listener;

    GroundImport(Terrains terrains, MapOverrides overrides, MapImporter.Listener listener) {
        this.terrains = terrains;
        this.overrides = overrides;
        this.listener = listener;
    }

    void store(GroundSource source, String where) throws IOException {
        MapLabel label = source.label().with(overrides);
        String id = Terrain.importedId(label.worlds().get(0), label.game());
        if (!wanted.computeIfAbsent(id, listener::wants)) {
            return;
        }
        GroundParts parts;
        try {
            parts = source.reading().get();
        } catch (BadMapException unusable) {
            if (!source.isExtra()) {
                throw unusable;
            }
            listener.leftOut(where, Failures.describe(unusable));
            return;
        }
        if (source.isExtra() && parts.parts().isEmpty()) {
            return;
        }
        Set<Terrain.Part> earlier = given.computeIfAbsent(id, absent -> new HashSet<>());
        if (earlier.contains(Terrain.Part.HEIGHTS) && parts.parts().contains(Terrain.Part.HEIGHTS)) {
            throw new BadMapException("an earlier file here also has the heights of "
                    + label.worlds().get(0) + ". Add the one that you want by itself");
        }
        earlier.addAll(parts.parts());
        Path places = overrides.places();
        if (places != null) {
            parts.with(GroundFiles.places(new DiskFolder.DiskItem(places, "the list of places")));
        }
        parts.name(PlaceName.tidy(source.label().name())).name(PlaceName.tidy(overrides.name()));
        stored.put(id, terrains.add(label.worlds().get(0), label.game(), parts));
    }

    void announce() {
        stored.values().forEach(listener::added);
    }
}
