package org.hotwash.terrain;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a game measures a height above the ground from: the land, or the sea where there is one. */
public final class Surface {
    /** Sources fray at the edge by this many points. */
    private static final int FRINGE = 3;

    private final Raster heights;
    private final Bounds inner;
    private final @Nullable Double seaLevel;

    private Surface(Raster heights, Bounds inner, @Nullable Double seaLevel) {
        this.heights = heights;
        this.inner = inner;
        this.seaLevel = seaLevel;
    }

    /** Empty unless it has heights all over. */
    public static Optional<Surface> of(Terrain terrain) {
        Raster heights = terrain.heights();
        if (heights == null) {
            return Optional.empty();
        }
        Raster.Lattice lattice = heights.lattice();
        Bounds whole = terrain.about().bounds();
        Bounds inner = whole.within(lattice.extent())
                .grown(
                        Math.min(lattice.columns(), lattice.rows()) > 4 * FRINGE
                                ? -FRINGE * lattice.step()
                                : lattice.step());
        for (int index = 0; index < lattice.size(); index++) {
            if (Float.isNaN(heights.values()[index])
                    && inner.contains(
                            lattice.east(index % lattice.columns()), lattice.north(index / lattice.columns()))) {
                return Optional.empty();
            }
        }
        // Some sources stop a few hundred metres short of the edge.
        Bounds reach = lattice.extent().grown(lattice.step() + whole.width() / 20);
        boolean covers = reach.contains(whole.west(), whole.south()) && reach.contains(whole.east(), whole.north());
        return covers
                ? Optional.of(new Surface(
                        heights, inner.grown(-lattice.step()), terrain.about().seaLevel()))
                : Optional.empty();
    }

    /** Beyond the terrain, as at its nearest edge. */
    public double at(double east, double north) {
        double bed = heights.at(east, north);
        if (Double.isNaN(bed)) {
            bed = heights.at(
                    Math.max(inner.west(), Math.min(inner.east(), east)),
                    Math.max(inner.south(), Math.min(inner.north(), north)));
        }
        return seaLevel == null ? bed : Math.max(bed, seaLevel);
    }
}
