package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.PlaceName;

/** Reads a list of place names, each as {@code {"name": "Farm", "xz": [2208.9, 2909.5]}}. */
final class PlacesFile {
    static final String FILE = "places.json";

    private static final int MOST_NAMED = 5;
    private static final Map<String, String> OTHER_TOOLS_KINDS =
            Map.of("peak", "hill", "locality", "local", "airport", "local");

    private PlacesFile() {}

    /** The list may also be an object of such lists, and a place may have {@code east} and {@code north}, or {@code x} and {@code y}, instead. */
    static List<PlaceName> read(SourceFolder.Item file, List<MapWarning> warnings) throws IOException {
        JsonNode content = file.json();
        List<JsonNode> entries = (content.isArray() ? Stream.of(content) : content.valueStream())
                .filter(JsonNode::isArray)
                .flatMap(JsonNode::valueStream)
                .toList();
        MapLimits.check(entries.size(), MapLimits.PLACES, "the number of places in " + file.name());
        List<PlaceName> places = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        Set<String> unknownKinds = new TreeSet<>();
        for (JsonNode entry : entries) {
            PlaceName place = place(entry);
            if (place.name().isEmpty()) {
                leftOut.add("entry " + (places.size() + leftOut.size() + 1) + " has no name");
            } else if (!Double.isFinite(place.east() + place.north())) {
                leftOut.add(place.name() + " has no position in numbers");
            } else {
                places.add(place);
                String kind = PlaceName.tidy(JsonValues.text(entry.path("kind")));
                if (!kind.isEmpty() && !PlaceName.KINDS.contains(plain(kind))) {
                    unknownKinds.add(kind);
                }
            }
        }
        if (places.isEmpty()) {
            throw new BadMapException(file.name() + " has no place such as {\"name\": \"Farm\", \"xz\": [2208, 2909]}");
        }
        if (!leftOut.isEmpty()) {
            warnings.add(MapWarning.of("mapWarning.placesLeftOut")
                    .with("file", file.name())
                    .with("count", leftOut.size())
                    .with("total", entries.size())
                    .with("reasons", firstOf(leftOut)));
        }
        if (!unknownKinds.isEmpty()) {
            warnings.add(MapWarning.of("mapWarning.unknownKinds")
                    .with("file", file.name())
                    .with("unknown", firstOf(List.copyOf(unknownKinds)))
                    .with("known", String.join(", ", PlaceName.KINDS)));
        }
        return List.copyOf(places);
    }

    private static String firstOf(List<String> all) {
        return all.size() <= MOST_NAMED
                ? String.join(", ", all)
                : String.join(", ", all.subList(0, MOST_NAMED)) + " and more";
    }

    /** Without the spaces, punctuation and capitals that typing adds. */
    private static String plain(String kind) {
        String letters = kind.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
        return OTHER_TOOLS_KINDS.getOrDefault(letters, letters);
    }

    private static PlaceName place(JsonNode entry) {
        String kind = plain(JsonValues.text(entry.path("kind")));
        boolean paired = entry.has("xz");
        // With a z as well, either could be the height.
        boolean lettered = !entry.has("east") && !entry.has("z");
        return new PlaceName(
                PlaceName.tidy(JsonValues.text(entry.path("name"))),
                PlaceName.KINDS.contains(kind) ? kind : "village",
                JsonValues.number(paired ? entry.path("xz").path(0) : entry.path(lettered ? "x" : "east")),
                JsonValues.number(paired ? entry.path("xz").path(1) : entry.path(lettered ? "y" : "north")));
    }

    static void checkWithin(List<PlaceName> places, Bounds bounds, List<MapWarning> warnings) {
        List<PlaceName> outside = places.stream()
                .filter(place -> !bounds.grown(1).contains(place.east(), place.north()))
                .toList();
        if (!outside.isEmpty()) {
            PlaceName first = outside.get(0);
            warnings.add(MapWarning.of("mapWarning.placesOutside")
                    .with("width", Math.rint(bounds.width()))
                    .withMetres("depth", bounds.depth())
                    .with("count", outside.size())
                    .with("total", places.size())
                    .with("name", first.name())
                    .withMetres("east", first.east())
                    .withMetres("north", first.north()));
        }
    }
}
