package org.hotwash.terrain.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.imagery.TileGrid;

/** A GameMapStorage site, such as atlas.plan-ops.fr: tiles, towns and the grid's origin. */
record GameMapStorage(MapClient client, String base) implements Source {
    static boolean isAt(MapClient client, String base) throws IOException {
        JsonNode first = client.list(base + "/api/v1/games").path(0);
        return first.has("gameId") || first.has("name");
    }

    private String maps(String game) {
        return base + "/api/v1/games/" + (game.equals(REFORGER) ? "arma-reforger" : game) + "/maps";
    }

    @Override
    public Optional<List<Listed>> list(String game) throws IOException {
        JsonNode maps = client.list(maps(game));
        return Optional.of(maps.valueStream()
                .map(map -> Listed.of(
                        JsonValues.text(map.path("name")),
                        SourceText.plain(map, "englishTitle"),
                        SourceText.texts(map.path("aliases"))))
                .toList());
    }

    @Override
    public Optional<Offer> offer(String game, String name) throws IOException {
        JsonNode map = client.json(maps(game) + "/" + SourceText.escaped(name));
        double size = JsonValues.number(map.path("sizeInMeters"));
        if (!(size >= 1)) {
            return Optional.empty();
        }
        Offer.About about = new Offer.About(
                base,
                name,
                SourceText.plain(map, "englishTitle"),
                game,
                SourceText.plain(map, "attribution", "appendAttribution"),
                TileGrid.checked(Bounds.square(size)));
        Supplier<GroundParts> parts = () -> new GroundParts(about.format(), about.credit(), about.bounds());
        List<Offer.Ground> ground = new ArrayList<>();
        ground.add(Offer.Ground.known(Terrain.Part.PLACES, parts.get().places(towns(map, about.bounds()))));
        gridOf(map, size)
                .ifPresent(grid -> ground.add(
                        Offer.Ground.known(Terrain.Part.GRID, parts.get().grid(grid))));
        return Optional.of(new Offer(about, () -> tiles(map, about.bounds()), ground));
    }

    private static List<PlaceName> towns(JsonNode map, Bounds bounds) {
        return map.path("locations")
                .valueStream()
                .map(town -> new PlaceName(
                        SourceText.plain(town, "englishTitle"),
                        "town",
                        JsonValues.number(town.path("x")),
                        JsonValues.number(town.path("y"))))
                .filter(town -> !town.name().isEmpty() && bounds.contains(town.east(), town.north()))
                .limit(MapLimits.PLACES)
                .toList();
    }

    /**
     * No field says which way the grid counts. It counts away from its origin, so one within the terrain says nothing.
     * Nor does 0, 0, which the site also gives to every map that came without an origin.
     */
    private static Optional<GridSystem> gridOf(JsonNode map, double size) {
        double east = 0 - JsonValues.number(map.path("originX"));
        double north = 0 - JsonValues.number(map.path("originY"));
        return Double.isFinite(east + north) && (east != 0 || north != 0) && (north <= 0 || north >= size - 1)
                ? Optional.of(new GridSystem(east, north, north > 0))
                : Optional.empty();
    }

    private static String patternOf(JsonNode layer) {
        return Stream.of("patternPng", "patternWebp", "pattern")
                .map(key -> JsonValues.text(layer.path(key)))
                .filter(pattern -> !pattern.isEmpty() && !pattern.endsWith(".svg"))
                .findFirst()
                .orElse("");
    }

    private Optional<Offer.Imagery> tiles(JsonNode map, Bounds bounds) throws IOException {
        Optional<JsonNode> best = map.path("layers")
                .valueStream()
                .filter(layer -> !patternOf(layer).isEmpty()
                        && !layer.path("type").asText().equals("Elevation"))
                .min(Comparator.comparing(layer -> !layer.path("isDefault").asBoolean()));
        if (best.isEmpty()) {
            return Optional.empty();
        }
        JsonNode layer = best.get();
        int side = layer.path("tileSize").asInt();
        double across = JsonValues.number(layer.path("factorX"));
        double down = JsonValues.number(layer.path("factorY"));
        TileGrid grid = TileGrid.of(
                bounds,
                new Pyramid(
                        0, side / down, 1 / across, side, layer.path("maxZoom").asInt()),
                layer.path("minZoom").asInt(),
                down / across);
        String pattern = patternOf(layer);
        return Optional.of(new Offer.Tiles(
                pattern + layer.path("dataLastChangeUtc").asText(),
                grid,
                key -> client.tile(Destinations.resolve(
                        base + "/",
                        pattern.replace("{z}", "" + key.zoom())
                                .replace("{x}", "" + key.x())
                                .replace("{y}", "" + key.y())))));
    }
}
