package org.hotwash.terrain.sight;

import java.util.Objects;
import java.util.Optional;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The rule for what hides one person from another. The player's {@code line.ts} has it too, and {@code
 * sight-lines.json} holds both. Thread-safe.
 */
public final class Landscape {
    /** From the worst to the best. */
    public enum Sight {
        HIDDEN,
        UNSURE,
        SEEN
    }

    /** An end of a sight line, so many metres above the ground. */
    public record Eye(double east, double north, double above) {}

    public static final double STANDING = 1.7;
    public static final double IN_VEHICLE = 2.2;

    /** The real ground may be this much higher or lower for each metre from where someone stands, up to half a step. */
    private static final double DOUBT_BY_METRE = 0.1;

    private static final double FINEST_SPACING = 4;
    private static final double COARSEST_SPACING = 12.5;
    private static final double TREE_HEIGHT = 15;

    /** Someone so near to a building may be at its window or its corner. */
    private static final double BY_BUILDING = 12;

    /** From a wood's edge one sees out, and from a little deeper one may. */
    private static final double WOOD_EDGE = 25;

    private static final double WOOD_DEPTH = 60;

    private final Raster heights;
    private final double sea;
    private final @Nullable Obstacles obstacles;
    private final double spacing;

    private Landscape(Terrain terrain, Raster heights) {
        this.heights = heights;
        sea = Objects.requireNonNullElse(terrain.about().seaLevel(), Double.NEGATIVE_INFINITY);
        Obstacles all = new Obstacles(terrain, heights.lattice().extent());
        obstacles = all.hasBuildings() || all.hasWoods() ? all : null;
        spacing = obstacles != null
                ? all.lattice().step()
                : Math.min(
                        COARSEST_SPACING,
                        Math.max(FINEST_SPACING, heights.lattice().step() / 2));
    }

    /** Empty without heights. */
    public static Optional<Landscape> of(Terrain terrain) {
        return Optional.ofNullable(terrain.heights()).map(heights -> new Landscape(terrain, heights));
    }

    /** Empty if it has neither buildings nor woods. */
    public Optional<Obstacles> obstacles() {
        return Optional.ofNullable(obstacles);
    }

    public Sight look(Eye from, Eye to) {
        double east = to.east - from.east;
        double north = to.north - from.north;
        double metres = Math.sqrt(east * east + north * north);
        double eye = Math.max(sea, heights.measuredAt(from.east, from.north)) + from.above;
        double rise = Math.max(sea, heights.measuredAt(to.east, to.north)) + to.above - eye;
        if (Double.isNaN(rise)) {
            return Sight.UNSURE;
        }
        int last = (int) Math.ceil(metres / spacing);
        Sight sight = Sight.SEEN;
        for (int index = 1; index < last; index++) {
            double share = (double) index / last;
            double near = Math.min(metres * share, metres - metres * share);
            double x = from.east + east * share;
            double y = from.north + north * share;
            double over = eye + rise * share - Math.max(sea, heights.at(x, y));
            // Each stands on the real ground, so the doubt grows with the distance from them.
            double doubt = DOUBT_BY_METRE * Math.min(heights.lattice().step() / 2, near);
            int obstacle = obstacles == null ? 0 : obstacles.at(x, y);
            boolean isWood = obstacle == Obstacles.WOOD;
            boolean isMet = obstacle > 0 && (isWood ? over < TREE_HEIGHT && near > WOOD_EDGE : over < obstacle);
            if (over < -doubt || (isMet && near > (isWood ? WOOD_DEPTH : BY_BUILDING))) {
                return Sight.HIDDEN;
            }
            if (isMet || over < doubt || Double.isNaN(over)) {
                sight = Sight.UNSURE;
            }
        }
        return sight;
    }
}
