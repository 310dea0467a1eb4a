package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BadMapException;

/** An OCAP map folder: {@code map.json} with sets of raster tiles, or with PMTiles archives. */
final class OcapFolder {
    static final String DESCRIPTION = "map.json";
    /** The archives that are in neither list hold overlays. */
    private static final List<String> BASE_ARCHIVES = List.of("satellite", "topo", "color-relief");

    private static final List<String> GROUND_ARCHIVES = List.of("heightmap", "features");

    private final SourceFolder folder;
    private final MapOverrides overrides;
    private final ObjectNode figures = Json.MAPPER.createObjectNode();

    OcapFolder(SourceFolder folder, MapOverrides overrides) throws IOException {
        this.folder = folder;
        this.overrides = overrides;
        for (String name : List.of("meta.json", DESCRIPTION)) {
            Optional<SourceFolder.Item> file = folder.item(name);
            if (file.isPresent()) {
                JsonNode content = file.get().json();
                if (!content.isObject()) {
                    throw new BadMapException(name + " does not hold a JSON object");
                }
                content.forEachEntry((key, value) -> figures.set(key.toLowerCase(Locale.ROOT), value));
            }
        }
    }

    /** One of its archives, named by itself. */
    MapSource archive(SourceFolder.Item archive) throws IOException {
        return GroundFiles.isGroundArchive(archive)
                ? ground(archive, false)
                : archive(archive, archive.stem().equalsIgnoreCase(BASE_ARCHIVES.get(0)));
    }

    List<MapSource> sources() throws IOException {
        List<MapSource> sources = new ArrayList<>();
        List<SourceFolder.Item> ground = new ArrayList<>();
        List<SourceFolder> tileSets = new ArrayList<>(List.of(folder));
        folder.folders().stream().filter(each -> !each.name().matches("\\d+")).forEach(tileSets::add);
        for (SourceFolder tileSet : tileSets) {
            if (TileTree.sampleOf(tileSet).isPresent()) {
                sources.add(new TileSource(
                        label(tileSet.equals(folder) ? "" : tileSet.name(), "OCAP tiles"),
                        folder.item(PlacesFile.FILE),
                        job -> new OcapTiles(figures, overrides).copy(new TileTree(tileSet), job)));
            }
            for (String name : BASE_ARCHIVES) {
                Optional<SourceFolder.Item> archive = tileSet.item(name + ".pmtiles");
                if (archive.isPresent()) {
                    sources.add(archive(archive.get(), sources.isEmpty()));
                }
            }
            for (String name : GROUND_ARCHIVES) {
                tileSet.item(name + ".pmtiles").ifPresent(ground::add);
            }
        }
        boolean hasPictures = !sources.isEmpty();
        ground.forEach(archive -> sources.add(ground(archive, hasPictures)));
        if (sources.isEmpty()) {
            throw new BadMapException(
                    "it has a map.json, but neither tiles such as 0/0/0.png nor tiles/satellite.pmtiles");
        }
        return sources;
    }

    private GroundSource ground(SourceFolder.Item archive, boolean isExtra) {
        MapLabel label = label("", MercatorTiles.FORMAT);
        return new GroundSource(
                label,
                () -> GroundFiles.naming(
                        archive,
                        () -> new GroundFiles(overrides)
                                .archive(archive, JsonValues.number(figures.path("worldsize")), label.attribution())),
                isExtra);
    }

    private TileSource archive(SourceFolder.Item archive, boolean isMain) throws IOException {
        double worldSize = JsonValues.number(figures.path("worldsize"));
        return new TileSource(
                label(isMain ? "" : archive.stem(), MercatorTiles.FORMAT),
                folder.item(PlacesFile.FILE),
                job -> MercatorTiles.copy(archive.onDisk(), worldSize, overrides, job));
    }

    private MapLabel label(String tileSet, String format) {
        // OCAP goes by the folder's name, which may differ from the one inside. A zip's own name says less.
        Stream<String> names = folder.parent().isEmpty() && !text("worldname").isEmpty()
                ? Stream.of(text("worldname"))
                : Stream.of(folder.name(), text("worldname"));
        List<String> worlds = names.map(Slugs::ofWorld)
                .filter(world -> !world.equals(Slugs.UNKNOWN_WORLD))
                .distinct()
                .toList();
        String variant = Slugs.of(tileSet.replaceAll("(?<=[a-z])(?=[A-Z])", "_"), "");
        return new MapLabel(worlds, variant, "", "", "", format)
                .describedAs(text("displayname", "name"), text("attribution", "author"));
    }

    private String text(String... keys) {
        return Stream.of(keys)
                .map(key -> JsonValues.text(figures.path(key)))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
    }
}
