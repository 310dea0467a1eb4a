package org.hotwash.terrain;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hotwash.terrain.Terrain.Part;
import org.jspecify.annotations.Nullable;

/** Any parts of one world's ground, for {@link Terrains#add(String, String, GroundParts)}. An empty list is no part. Not thread-safe. */
public final class GroundParts {
    /** A coast puts this much of a terrain's edge under water. A hollow inland, as Takistan has, puts none. */
    private static final double COAST_SHARE = 0.05;

    private final Map<Part, Terrain.Source> sources = new EnumMap<>(Part.class);
    private final String format;
    private final String credit;
    private final @Nullable Bounds bounds;
    private String name = "";
    private @Nullable Raster heights;
    private Raster lakes = Raster.NOTHING;
    private Raster trees = Raster.NOTHING;
    private List<Way> roads = List.of();
    private List<Way> rivers = List.of();
    private List<Building> buildings = List.of();
    private List<PlaceName> places = List.of();
    private @Nullable GridSystem grid;
    private @Nullable Double seaLevel;

    /** These become the {@link Terrain.Source} of each part that is then given. */
    public GroundParts(String format, String credit, @Nullable Bounds bounds) {
        this.format = format;
        this.credit = credit;
        this.bounds = bounds;
    }

    static GroundParts of(Terrain terrain) {
        Terrain.About about = terrain.about();
        GroundParts parts = new GroundParts("", "", null)
                .name(about.name())
                .lakes(terrain.water())
                .trees(terrain.trees())
                .roads(terrain.features().roads())
                .rivers(terrain.features().rivers())
                .buildings(terrain.features().buildings())
                .places(about.places())
                .seaLevel(about.seaLevel());
        parts.heights = terrain.heights();
        parts.grid = about.grid();
        parts.sources.clear();
        about.sources().forEach(source -> parts.sources.put(source.part(), source));
        return parts;
    }

    /** What people call the world. */
    public GroundParts name(String text) {
        name = text.isEmpty() ? name : text;
        return this;
    }

    public GroundParts heights(Raster metres) {
        heights = metres;
        return given(Part.HEIGHTS, true);
    }

    public GroundParts lakes(Raster wet) {
        lakes = wet;
        return given(Part.LAKES, true);
    }

    public GroundParts trees(Raster counts) {
        trees = counts;
        return given(Part.TREES, true);
    }

    public GroundParts roads(List<Way> all) {
        roads = all;
        return given(Part.ROADS, !all.isEmpty());
    }

    public GroundParts rivers(List<Way> all) {
        rivers = all;
        return given(Part.RIVERS, !all.isEmpty());
    }

    public GroundParts buildings(List<Building> all) {
        buildings = all;
        return given(Part.BUILDINGS, !all.isEmpty());
    }

    public GroundParts places(List<PlaceName> all) {
        places = all;
        return given(Part.PLACES, !all.isEmpty());
    }

    public GroundParts places(List<PlaceName> all, List<MapWarning> warnings) {
        places(all);
        sources.computeIfPresent(
                Part.PLACES, (part, source) -> new Terrain.Source(part, format, credit, bounds, 0, warnings));
        return this;
    }

    public GroundParts grid(GridSystem system) {
        grid = system;
        return given(Part.GRID, true);
    }

    /** Null for no sea. Where no source says, the heights show whether there is one. */
    public GroundParts seaLevel(@Nullable Double metres) {
        seaLevel = metres;
        return given(Part.SEA, true);
    }

    private GroundParts given(Part part, boolean present) {
        if (present) {
            double step =
                    part == Part.HEIGHTS && heights != null ? heights.lattice().step() : 0;
            sources.put(part, new Terrain.Source(part, format, credit, bounds, step, List.of()));
        } else {
            sources.remove(part);
        }
        return this;
    }

    /** Drops the other parts, and says in new words where these came from. */
    public GroundParts only(Predicate<Part> wanted, String newFormat) {
        sources.keySet().removeIf(wanted.negate());
        sources.replaceAll((part, source) -> new Terrain.Source(
                part, newFormat, source.credit(), source.bounds(), source.step(), source.warnings()));
        return this;
    }

    /** All that a terrain's file holds, whether it is a survey or not. */
    public static GroundParts inFile(Path file) throws IOException {
        Terrain terrain = TerrainFile.read(file);
        GroundParts parts = of(terrain);
        if (terrain.about().isSurvey()) {
            for (Part part : Part.values()) {
                double step = part == Part.HEIGHTS && parts.heights != null
                        ? parts.heights.lattice().step()
                        : 0;
                parts.sources.put(
                        part,
                        new Terrain.Source(part, "survey", "", terrain.about().bounds(), step, List.of()));
            }
        }
        return parts;
    }

    public Set<Part> parts() {
        return Set.copyOf(sources.keySet());
    }

    /** Takes each part that the other has, with its source, in place of its own. */
    public GroundParts with(GroundParts newer) {
        for (Part part : newer.sources.keySet()) {
            switch (part) {
                case HEIGHTS -> heights = newer.heights;
                case ROADS -> roads = newer.roads;
                case RIVERS -> rivers = newer.rivers;
                case LAKES -> lakes = newer.lakes;
                case BUILDINGS -> buildings = newer.buildings;
                case TREES -> trees = newer.trees;
                case PLACES -> places = newer.places;
                case GRID -> grid = newer.grid;
                case SEA -> seaLevel = newer.seaLevel;
            }
        }
        sources.putAll(newer.sources);
        return name(newer.name);
    }

    Terrain asTerrain(String world, String game, Instant now) {
        Terrain.About about = new Terrain.About(
                Terrain.importedId(world, game),
                game,
                world,
                edges(),
                sources.containsKey(Part.SEA) ? seaLevel : hasCoast() ? Double.valueOf(0) : null,
                grid,
                places,
                now,
                name,
                List.copyOf(sources.values()));
        return new Terrain(about, heights, lakes, trees, new Terrain.Features(roads, rivers, buildings));
    }

    /** What the sources say, or else what holds everything. */
    private Bounds edges() {
        return sources.values().stream()
                .map(Terrain.Source::bounds)
                .filter(Objects::nonNull)
                .reduce(Bounds::union)
                .or(this::extent)
                .orElse(Bounds.square(1));
    }

    private Optional<Bounds> extent() {
        List<Bounds> all = new ArrayList<>();
        Stream.ofNullable(heights).forEach(known -> all.add(known.lattice().extent()));
        Stream.concat(roads.stream(), rivers.stream())
                .forEach(way -> all.add(way.extent().grown(1)));
        buildings.forEach(house -> all.add(Bounds.around(house.east(), house.north(), house.length() + 1)));
        places.forEach(place -> all.add(Bounds.around(place.east(), place.north(), 1)));
        return all.stream().reduce(Bounds::union);
    }

    /** Both games put their sea at 0. Only the terrain's own edge counts, not that of a part of its heights. */
    private boolean hasCoast() {
        Terrain.Source source = sources.get(Part.HEIGHTS);
        if (heights == null || source == null) {
            return false;
        }
        Raster.Lattice lattice = heights.lattice();
        Bounds whole = requireNonNullElse(source.bounds(), lattice.extent());
        Bounds inland = whole.grown(-2 * lattice.step());
        int wet = 0;
        for (int index = 0; index < lattice.size(); index++) {
            int column = index % lattice.columns();
            int row = index / lattice.columns();
            boolean outermost = column == 0 || row == 0 || column == lattice.columns() - 1 || row == lattice.rows() - 1;
            if (outermost
                    && heights.values()[index] < 0
                    && !inland.contains(lattice.east(column), lattice.north(row))) {
                wet++;
            }
        }
        return wet >= COAST_SHARE * 2 * (lattice.columns() + lattice.rows());
    }
}
