package org.hotwash.terrain.topo;

import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;

/** A topographic map of each surveyed terrain. Thread-safe. */
public final class TopoMaps {
    private final Terrains terrains;

    public TopoMaps(Terrains terrains) {
        this.terrains = terrains;
    }

    /** Its id is the terrain's. */
    public BaseMap of(Terrain.About about) {
        throw new IllegalStateException("to come " + terrains);
    }
}
