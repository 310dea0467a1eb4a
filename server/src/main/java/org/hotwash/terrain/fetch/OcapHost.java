package org.hotwash.terrain.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.ground.FeatureTiles;
import org.hotwash.terrain.ground.HeightTiles;
import org.hotwash.terrain.imagery.MercatorGrid;
import org.hotwash.terrain.imagery.TileGrid;
import org.jspecify.annotations.Nullable;

/** OCAP2's map folders, on one of its public hosts or on a unit's own site. Not thread-safe. */
final class OcapHost implements Source {
    private static final String ON_A_SITE = "images/maps/";

    /** The map.json that its map tool writes names nobody. */
    private static final String CREDIT = "OCAP2, Bohemia Interactive and the terrain's authors";

    private final MapClient client;
    private final String base;
    private final Path work;
    private final boolean isPublic;
    private List<String> layouts;

    /** The public hosts have Arma 3's terrains, and no list of them. */
    OcapHost(MapClient client, String base, Path work, boolean isPublic) {
        this.client = client;
        this.base = base;
        this.work = work;
        this.isPublic = isPublic;
        layouts = isPublic ? List.of("") : List.of("", ON_A_SITE);
    }

    @Override
    public Optional<List<Listed>> list(String game) throws IOException {
        if (isPublic) {
            return game.equals(ARMA3) ? Optional.empty() : Optional.of(List.of());
        }
        JsonNode worlds = client.list(base + "/api/v1/worlds");
        if (!worlds.isArray()) {
            return Optional.empty();
        }
        layouts = List.of(ON_A_SITE);
        return Optional.of(worlds.valueStream()
                .map(world -> Listed.of(
                        JsonValues.text(world.path("name")), SourceText.plain(world, "displayName"), Stream.empty()))
                .toList());
    }

    @Override
    public Optional<Offer> offer(String game, String name) throws IOException {
        for (String layout : layouts) {
            String folder = base + "/" + layout + SourceText.escaped(name) + "/";
            JsonNode given = client.json(folder + "map.json");
            ObjectNode figures = Json.MAPPER.createObjectNode();
            given.forEachEntry((key, value) -> figures.set(key.toLowerCase(Locale.ROOT), value));
            if (Stream.of("worldsize", "imagesize", "worldname", "name").anyMatch(figures::has)) {
                layouts = List.of(layout);
                return Optional.of(offer(name, folder, figures));
            }
        }
        return Optional.empty();
    }

    private Offer offer(String name, String folder, JsonNode figures) throws IOException {
        Map<String, String> archives = archives(folder, figures);
        double size = JsonValues.number(figures.path("worldsize"));
        String credit = SourceText.plain(figures, "attribution", "author");
        Offer.About about = new Offer.About(
                base,
                name,
                SourceText.plain(figures, "displayname", "name"),
                isPublic ? ARMA3 : "",
                credit.isEmpty() && isPublic ? CREDIT : credit,
                size >= 1
                        ? TileGrid.checked(Bounds.square(size))
                        : TileGrid.ofOcap(figures).bounds());
        List<Offer.Ground> ground = List.of(
                new Offer.Ground(Set.of(Terrain.Part.HEIGHTS), () -> {
                    Optional<RemoteFile> file = open(archives.get("heightmap"));
                    return file.isEmpty()
                            ? Optional.empty()
                            : Optional.of(HeightTiles.read(file.get().inBlocks(), null, about.credit()));
                }),
                new Offer.Ground(Set.of(Terrain.Part.ROADS, Terrain.Part.BUILDINGS), () -> {
                    Optional<RemoteFile> file = open(archives.get("features"));
                    return file.isEmpty()
                            ? Optional.empty()
                            : Optional.of(FeatureTiles.read(file.get().inBlocks(), null, about.credit()));
                }));
        return new Offer(
                about,
                () -> {
                    Optional<RemoteFile> satellite = open(archives.get("satellite"));
                    return satellite.isPresent() ? archived(satellite.get(), about.bounds()) : loose(folder, figures);
                },
                ground);
    }

    /** The addresses of its PMTiles archives by name, as its style gives them. */
    private Map<String, String> archives(String folder, JsonNode figures) throws IOException {
        Map<String, String> archives = new HashMap<>();
        for (JsonNode source : client.json(folder + "styles/topo.json").path("sources")) {
            String link = JsonValues.text(source.path("url")).replaceFirst("^pmtiles://", "");
            // A style is written for a site. On a host of maps alone, the folder is where the style is.
            Matcher own = Pattern.compile("/?" + ON_A_SITE + "[^/]+/(.*)").matcher(link);
            archives.put(
                    link.replaceAll(".*/|\\.pmtiles.*", ""),
                    own.matches()
                            ? Destinations.resolve(folder, own.group(1))
                            : Destinations.resolve(base + "/", link));
        }
        if (archives.isEmpty() && JsonValues.flag(figures.path("maplibre"))) {
            Stream.of("satellite", "heightmap", "features")
                    .forEach(name -> archives.put(name, folder + "tiles/" + name + ".pmtiles"));
        }
        return archives;
    }

    private Optional<RemoteFile> open(@Nullable String url) throws IOException {
        return url == null ? Optional.empty() : RemoteFile.open(client, url, work);
    }

    private static Optional<Offer.Imagery> archived(RemoteFile file, Bounds world) throws IOException {
        PmTiles archive = new PmTiles(file);
        MercatorGrid grid = MercatorGrid.of(archive, world);
        return Optional.of(new Offer.Tiles(file.identity(), grid.tiles(archive), key -> grid.read(archive, key)));
    }

    private Optional<Offer.Imagery> loose(String folder, JsonNode figures) throws IOException {
        Optional<String> set = figures.path("hastopo").asBoolean(true)
                ? Optional.of("")
                : Stream.of("topoRelief", "colorRelief", "topoDark")
                        .filter(name -> JsonValues.flag(figures.path("has" + name.toLowerCase(Locale.ROOT))))
                        .map(name -> name + "/")
                        .findFirst();
        if (set.isEmpty() || JsonValues.flag(figures.path("maplibre"))) {
            return Optional.empty();
        }
        String tiles = folder + set.get();
        return Optional.of(
                new Offer.Tiles(tiles, TileGrid.ofOcap(figures), key -> client.tile(tiles + key.path() + ".png")));
    }
}
