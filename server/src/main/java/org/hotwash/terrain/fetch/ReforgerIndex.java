package org.hotwash.terrain.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.ground.HeightJson;
import org.hotwash.terrain.imagery.IndexedPicture;

/** GeNeFRAG's list of Reforger terrains, each with one large picture and some with heights. */
record ReforgerIndex(Downloads downloads, String base, String url, JsonNode entries) implements Source {
    private static final String FILE = "all_arma_maps.json";
    private static final long HEIGHTS_BYTES = 256 << 20;

    /** The list itself names nobody. */
    private static final String CREDIT = "GeNeFRAG/ArmaReforger, Bohemia Interactive and the terrain's authors";

    /** The address may be the list's own, its folder's or its repository's. */
    static Optional<Source> at(Downloads downloads, String base) throws IOException {
        for (String url :
                base.endsWith(".json") ? List.of(base) : List.of(base + "/" + FILE, base + "/maps_core/" + FILE)) {
            JsonNode entries = downloads.client().list(url);
            if (entries.path(0).has("namespace")) {
                return Optional.of(new ReforgerIndex(downloads, base, url, entries));
            }
        }
        return Optional.empty();
    }

    private static String nameOf(JsonNode entry) {
        return JsonValues.text(entry.path("namespace")).replace("kolguev", "kolguyev");
    }

    @Override
    public Optional<List<Listed>> list(String game) {
        return Optional.of(entries.valueStream()
                .filter(entry -> game.equals(REFORGER))
                .map(entry -> Listed.of(
                        nameOf(entry), SourceText.plain(entry, "name"), Stream.of(JsonValues.text(entry.path("name")))))
                .toList());
    }

    @Override
    public Optional<Offer> offer(String game, String name) throws IOException {
        Optional<JsonNode> found = entries.valueStream()
                .filter(entry -> nameOf(entry).equals(name))
                .findFirst();
        if (found.isEmpty()) {
            return Optional.empty();
        }
        JsonNode entry = found.get();
        IndexedPicture placed = IndexedPicture.of(entry);
        Offer.About about =
                new Offer.About(base, name, SourceText.plain(entry, "name"), REFORGER, CREDIT, placed.bounds());
        String picture = JsonValues.text(entry.path("resources").path("map_image"));
        String heights = JsonValues.text(entry.path("resources").path("height_data"));
        return Optional.of(new Offer(
                about,
                () -> picture.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Offer.Picture(Destinations.resolve(url, picture), placed)),
                heights.isEmpty()
                        ? List.of()
                        : List.of(new Offer.Ground(Set.of(Terrain.Part.HEIGHTS), () -> heights(heights, about)))));
    }

    private Optional<GroundParts> heights(String link, Offer.About about) throws IOException {
        Optional<Path> file = downloads.get(Destinations.resolve(url, link), HEIGHTS_BYTES, share -> {});
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file.get())) {
            return Optional.of(HeightJson.read(in, about.bounds(), CREDIT));
        }
    }
}
