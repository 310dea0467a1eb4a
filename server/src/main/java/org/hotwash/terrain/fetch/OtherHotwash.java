package org.hotwash.terrain.fetch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.imagery.Credits;
import org.hotwash.terrain.imagery.TileGrid;

/** Another Hotwash, whose viewers need no password: its imagery, and the ground that it has surveyed or imported. */
record OtherHotwash(Downloads downloads, String base, List<MapIndex.Entry> maps) implements Source {
    private static final long TERRAIN_BYTES = 256 << 20;

    static Optional<Source> at(Downloads downloads, String base) throws IOException {
        JsonNode index = downloads.client().list(base + MapIndex.PATH);
        if (!index.path("maps").isArray()) {
            return Optional.empty();
        }
        List<MapIndex.Entry> maps = new ArrayList<>();
        for (JsonNode map : index.path("maps")) {
            if (map.at("/info/bounds").isArray() && map.at("/info/pyramid").isObject()) {
                maps.add(Json.MAPPER.treeToValue(map, MapIndex.Entry.class));
            }
        }
        return Optional.of(new OtherHotwash(downloads, base, maps));
    }

    private Stream<MapIndex.Entry> of(String game) {
        return maps.stream().filter(map -> map.game().isEmpty() || map.game().equals(game));
    }

    @Override
    public Optional<List<Listed>> list(String game) {
        return Optional.of(of(game).map(
                        map -> Listed.of(map.world(), Credits.plain(map.info().name()), Stream.empty()))
                .toList());
    }

    @Override
    public Optional<Offer> offer(String game, String name) throws IOException {
        Map<Boolean, List<MapIndex.Entry>> own = of(game).filter(
                        map -> map.world().equals(name))
                .collect(Collectors.partitioningBy(map -> map.info().kind().equals("imagery")));
        Optional<MapIndex.Entry> imagery =
                requireNonNull(own.get(true)).stream().findFirst();
        Optional<MapIndex.Entry> terrain =
                requireNonNull(own.get(false)).stream().findFirst();
        if (imagery.isEmpty() && terrain.isEmpty()) {
            return Optional.empty();
        }
        MapIndex.Entry best = imagery.or(() -> terrain).orElseThrow();
        BaseMap.Info info = best.info();
        Offer.About about = new Offer.About(
                base,
                name,
                Credits.plain(info.name()),
                best.game(),
                Credits.plain(info.attribution()),
                TileGrid.checked(info.bounds()));
        List<Offer.Ground> ground = new ArrayList<>();
        terrain.ifPresent(map -> ground.add(new Offer.Ground(
                Set.of(Terrain.Part.HEIGHTS, Terrain.Part.ROADS, Terrain.Part.BUILDINGS), () -> terrain(map.info()))));
        imagery.ifPresent(map -> ground.add(new Offer.Ground(Set.of(Terrain.Part.PLACES), () -> places(info, about))));
        return Optional.of(
                new Offer(about, () -> imagery.isEmpty() ? Optional.empty() : Optional.of(tiles(info)), ground));
    }

    private String urlOf(BaseMap.Info map) {
        return base + "/api/maps/" + SourceText.escaped(map.id());
    }

    private Offer.Imagery tiles(BaseMap.Info map) throws IOException {
        return new Offer.Tiles(
                urlOf(map),
                TileGrid.of(map.bounds(), map.pyramid(), 0, 1),
                key -> downloads.client().tile(urlOf(map) + "/tiles/" + key.path()));
    }

    private Optional<GroundParts> places(BaseMap.Info map, Offer.About about) throws IOException {
        List<PlaceName> places = downloads
                .client()
                .json(urlOf(map))
                .path("places")
                .valueStream()
                .map(place -> new PlaceName(
                        SourceText.plain(place, "name"),
                        JsonValues.text(place.path("kind")),
                        JsonValues.number(place.path("east")),
                        JsonValues.number(place.path("north"))))
                .filter(place -> !place.name().isEmpty()
                        && PlaceName.KINDS.contains(place.kind())
                        && about.bounds().contains(place.east(), place.north()))
                .limit(MapLimits.PLACES)
                .toList();
        return Optional.of(new GroundParts(about.format(), about.credit(), about.bounds()).places(places));
    }

    private Optional<GroundParts> terrain(BaseMap.Info map) throws IOException {
        Optional<Path> file = downloads.get(urlOf(map) + "/download", TERRAIN_BYTES, share -> {});
        return file.isEmpty() ? Optional.empty() : Optional.of(GroundParts.inFile(file.get()));
    }
}
