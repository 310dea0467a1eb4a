package org.hotwash.terrain.atlas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.imagery.ImageryMap;

/**
 * A map of either kind, as an admin is told of it.
 *
 * @param worlds those that it is found by without an assignment
 * @param game empty if it suits either
 * @param places how many it names
 */
public record MapEntry(
        BaseMap.Info info,
        String format,
        List<String> worlds,
        String game,
        int places,
        long bytes,
        List<String> warnings) {
    public static MapEntry of(ImageryMap map) {
        ImageryMap.About about = map.about();
        return new MapEntry(
                map.info(),
                about.format(),
                about.worlds(),
                about.game(),
                about.places().size(),
                map.bytes(),
                inWords(about.warnings().stream()));
    }

    public static MapEntry of(Atlas atlas, Terrain.About terrain) {
        return new MapEntry(
                atlas.mapOf(terrain).info(),
                terrain.isSurvey() ? "survey" : partsOf(terrain),
                List.of(terrain.world()),
                terrain.game(),
                terrain.places().size(),
                atlas.terrains().fileOf(terrain.id()).toFile().length(),
                inWords(terrain.sources().stream().flatMap(source -> source.warnings().stream())));
    }

    /** As {@code heights every 100 m from ESRI ASCII; roads, grid from grad_meh}. */
    private static String partsOf(Terrain.About terrain) {
        Map<String, List<String>> byFormat = new LinkedHashMap<>();
        for (Terrain.Source source : terrain.sources()) {
            String part = Wording.ENGLISH.text(
                    "mapPart.name",
                    Map.of(
                            "part",
                            source.part().name().toLowerCase(Locale.ROOT),
                            "step",
                            Math.round(source.step() * 10) / 10.0));
            byFormat.computeIfAbsent(source.format(), format -> new ArrayList<>())
                    .add(part);
        }
        return byFormat.entrySet().stream()
                .map(each -> Wording.ENGLISH.text(
                        "mapPart.source", Map.of("parts", String.join(", ", each.getValue()), "format", each.getKey())))
                .collect(Collectors.joining("; "));
    }

    private static List<String> inWords(Stream<MapWarning> warnings) {
        return warnings.map(warning -> Wording.ENGLISH.text(warning.id(), warning.arguments()))
                .toList();
    }

    /** Terrains first. */
    public static List<MapEntry> allOf(Atlas atlas) {
        return Stream.concat(
                        atlas.terrains().all().stream().map(terrain -> of(atlas, terrain)),
                        atlas.imagery().all().stream().map(MapEntry::of))
                .toList();
    }
}
