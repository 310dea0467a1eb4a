package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.ground.AsciiGrid;
import org.hotwash.terrain.ground.GeoJson;
import org.hotwash.terrain.ground.Layers;
import org.jspecify.annotations.Nullable;

/** What the mod grad_meh exports of one terrain, in its layout of 2020 or of today. Any of its files may be absent. */
final class GradMehFolder {
    static final String DESCRIPTION = "meta.json";

    private static final String FORMAT = "grad_meh";
    private static final String LAYER_ENDING = "(?i)\\.geojson(\\.gz)?$";
    private static final int PIECES_A_SIDE = 4;
    private static final int PIECE_ZOOM = 2;

    private final SourceFolder folder;
    private final MapOverrides overrides;
    private final JsonNode meta;
    private final MapLabel label;

    GradMehFolder(SourceFolder folder, MapOverrides overrides) throws IOException {
        this.folder = folder;
        this.overrides = overrides;
        Optional<SourceFolder.Item> description = folder.item(DESCRIPTION);
        meta = description.isEmpty()
                ? MissingNode.getInstance()
                : description.get().json();
        label = labelOf(meta, List.of(folder.name()));
    }

    static boolean holdsExport(SourceFolder folder) throws IOException {
        return folder.folder("geojson").isPresent()
                || (folder.item(DESCRIPTION).isPresent()
                        && (heightsIn(folder).isPresent()
                                || folder.folder("sat").isPresent()));
    }

    private static Optional<SourceFolder.Item> heightsIn(SourceFolder folder) throws IOException {
        Optional<SourceFolder.Item> packed = folder.item("dem.asc.gz");
        return packed.isPresent() ? packed : folder.item("dem.asc");
    }

    static boolean isDescription(JsonNode content) {
        return content.has("worldSize") || content.has("worldName");
    }

    /** A description by itself, which gives the grid. */
    static GroundSource described(JsonNode meta, List<String> otherNames) {
        MapLabel label = labelOf(meta, otherNames);
        return new GroundSource(label, () -> {
            GroundParts parts = new GroundParts(FORMAT, label.attribution(), boundsOf(meta)).name(label.name());
            return gridOf(meta)
                    .map(parts::grid)
                    .orElseThrow(() -> new BadMapException(
                            "it gives no grid in figures: that needs worldSize, gridOffsetX, gridOffsetY and grids"));
        });
    }

    private static MapLabel labelOf(JsonNode meta, List<String> otherNames) {
        String world = Slugs.of(JsonValues.text(meta.path("worldName")), "");
        return (world.isEmpty()
                        ? MapLabel.named(otherNames, "", "", FORMAT)
                        : new MapLabel(List.of(world), "", "", "", "", FORMAT))
                .describedAs(JsonValues.text(meta.path("displayName")), JsonValues.text(meta.path("author")));
    }

    private static @Nullable Bounds boundsOf(JsonNode meta) throws BadMapException {
        double size = JsonValues.number(meta.path("worldSize"));
        if (meta.has("worldSize") && !(size >= 10 && size <= MapLimits.METRES)) {
            throw new BadMapException("its worldSize is "
                    + PlaceName.tidy(meta.path("worldSize").toString()) + ", and must be from 10 to 1000000 metres");
        }
        return meta.has("worldSize") ? Bounds.square(size) : null;
    }

    /** Its offsets run from the north-west. A grid of letters, or of other squares than 100 m, counts as unknown. */
    private static Optional<GridSystem> gridOf(JsonNode meta) {
        double east = JsonValues.number(meta.path("gridOffsetX"));
        double north = JsonValues.number(meta.path("worldSize")) - JsonValues.number(meta.path("gridOffsetY"));
        return meta.path("grids")
                .valueStream()
                .filter(grid -> JsonValues.number(grid.path("stepX")) == 100
                        && Math.abs(JsonValues.number(grid.path("stepY"))) == 100
                        && (JsonValues.text(grid.path("formatX")) + JsonValues.text(grid.path("formatY"))).matches("0*")
                        && Math.abs(east) + Math.abs(north) <= MapLimits.METRES)
                .map(grid -> new GridSystem(east, north, JsonValues.number(grid.path("stepY")) > 0))
                .findFirst();
    }

    List<MapSource> sources(int wholeSide) throws IOException {
        List<MapSource> sources = new ArrayList<>();
        if (gridOf(meta).isPresent()
                || heightsIn(folder).isPresent()
                || folder.folder("geojson").isPresent()) {
            sources.add(new GroundSource(label, this::ground));
        }
        Optional<SourceFolder> pictures = folder.folder("sat");
        if (pictures.isPresent()) {
            sources.add(new TileSource(
                    label.asVariant(FORMAT), Optional.empty(), job -> copy(pictures.get(), wholeSide, job)));
        }
        return sources;
    }

    private @Nullable Bounds bounds() throws BadMapException {
        return overrides.size() == null ? boundsOf(meta) : overrides.size().bounds(1);
    }

    private GroundParts ground() throws IOException {
        GroundParts parts = new GroundParts(FORMAT, label.attribution(), bounds()).name(label.name());
        gridOf(meta).ifPresent(parts::grid);
        Optional<SourceFolder.Item> heights = heightsIn(folder);
        if (heights.isPresent()) {
            parts.with(read(heights.get(), in -> AsciiGrid.read(in, label.attribution())));
        }
        Layers layers = new Layers();
        Optional<SourceFolder> vectors = folder.folder("geojson");
        if (vectors.isPresent()) {
            readLayers(vectors.get(), layers);
            for (SourceFolder inner : vectors.get().folders()) {
                readLayers(inner, layers);
            }
        }
        layers.addTo(parts);
        for (String name : List.of("locations.json", PlacesFile.FILE)) {
            Optional<SourceFolder.Item> places = folder.item(name);
            if (places.isPresent()) {
                parts.with(GroundFiles.places(places.get()));
            }
        }
        return parts;
    }

    private static void readLayers(SourceFolder from, Layers into) throws IOException {
        Set<String> taken = new HashSet<>();
        for (SourceFolder.Item file : from.items()) {
            String layer = file.name().replaceFirst(LAYER_ENDING, "");
            // Unpacking a file to look at it leaves it there twice.
            if (!layer.equals(file.name()) && Layers.wants(layer) && taken.add(layer)) {
                read(file, in -> GeoJson.read(in, layer, into));
            }
        }
    }

    private static <T> T read(SourceFolder.Item file, IOFunction<InputStream, T> reading) throws IOException {
        return GroundFiles.naming(file, () -> GroundFiles.read(file, reading));
    }

    /** The picture comes in four by four pieces, as {@code column/row.png} from the north-west. */
    private Placement copy(SourceFolder pictures, int wholeSide, TileSource.Job job) throws IOException {
        Bounds given = bounds();
        Bounds ground = given != null
                ? given
                : overrides
                        .requireSize("there is no meta.json to say how much ground its pictures cover")
                        .bounds(1);
        TileCutter.Mosaic mosaic = new TileCutter.Mosaic();
        for (int piece = 0; piece < PIECES_A_SIDE * PIECES_A_SIDE; piece++) {
            TileKey key = new TileKey(PIECE_ZOOM, piece / PIECES_A_SIDE, piece % PIECES_A_SIDE);
            Optional<SourceFolder> column = pictures.folder(String.valueOf(key.x()));
            Optional<SourceFolder.Item> file =
                    column.isEmpty() ? Optional.empty() : column.get().item(key.y() + ".png");
            if (file.isPresent()) {
                int done = piece;
                TileSource.Job share = new TileSource.Job(
                        job.tiles(),
                        job.warnings(),
                        part -> job.progress().accept((done + part) / PIECES_A_SIDE / PIECES_A_SIDE));
                SingleImage.cut(
                        file.get().onDisk(), wholeSide, (width, height) -> mosaic.piece(key, width, height, share));
            }
        }
        return new Placement(ground, 0, ground.north(), ground.width());
    }
}
