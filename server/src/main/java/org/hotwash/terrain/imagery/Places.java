package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.encoding.JsonValues;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.PlaceName;

/** Reads a list of place names, each as {@code {"name": "Farm", "xz": [2208.9, 2909.5]}}. */
final class Places {
    static final String FILE = "places.json";
    private static final Set<String> KINDS = Set.of("city", "town", "village", "hill", "water", "local");

    private Places() {}

    /** The list may also be an object of such lists, and a place may have {@code east} and {@code north} instead. */
    static List<PlaceName> read(Folder.Item file, List<String> warnings) throws IOException {
        JsonNode content = file.json();
        List<JsonNode> entries = (content.isArray() ? Stream.of(content) : content.valueStream())
                .filter(JsonNode::isArray)
                .flatMap(JsonNode::valueStream)
                .toList();
        Limits.check(entries.size(), Limits.PLACES, "the number of places in " + file.name());
        List<PlaceName> places = entries.stream()
                .map(Places::place)
                .filter(place -> !place.name().isEmpty() && Double.isFinite(place.east() + place.north()))
                .toList();
        if (places.isEmpty()) {
            throw new BadMapException(file.name() + " has no place such as {\"name\": \"Farm\", \"xz\": [2208, 2909]}");
        } else if (places.size() < entries.size()) {
            warnings.add("Places in " + file.name() + " without a name or a position were left out: "
                    + (entries.size() - places.size()) + " of " + entries.size() + ".");
        }
        return places;
    }

    private static PlaceName place(JsonNode entry) {
        String kind = JsonValues.text(entry.path("kind")).toLowerCase(Locale.ROOT);
        boolean paired = entry.has("xz");
        return new PlaceName(
                Label.tidy(JsonValues.text(entry.path("name"))),
                KINDS.contains(kind) ? kind : "village",
                JsonValues.number(paired ? entry.path("xz").path(0) : entry.path("east")),
                JsonValues.number(paired ? entry.path("xz").path(1) : entry.path("north")));
    }

    static void checkWithin(List<PlaceName> places, Bounds bounds, List<String> warnings) {
        List<PlaceName> outside = places.stream()
                .filter(place -> !bounds.grown(1).contains(place.east(), place.north()))
                .toList();
        if (!outside.isEmpty()) {
            PlaceName first = outside.get(0);
            warnings.add("Places lie outside the map's " + Figures.of(Math.rint(bounds.width())) + " by "
                    + Figures.metres(bounds.depth()) + ": " + outside.size() + " of " + places.size() + ", such as "
                    + first.name() + " at " + Figures.metres(first.east()) + " east, " + Figures.metres(first.north())
                    + " north.");
        }
    }
}
