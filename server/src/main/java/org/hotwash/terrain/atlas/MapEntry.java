package org.hotwash.terrain.atlas;

import java.util.List;
import java.util.stream.Stream;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.BaseMap;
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
                about.warnings().stream()
                        .map(warning -> Wording.ENGLISH.text(warning.id(), warning.arguments()))
                        .toList());
    }

    public static MapEntry of(Atlas atlas, Terrain.About survey) {
        return new MapEntry(
                atlas.mapOf(survey).info(),
                "survey",
                List.of(survey.world()),
                survey.game(),
                survey.places().size(),
                atlas.terrains().fileOf(survey.id()).toFile().length(),
                List.of());
    }

    /** Surveys first. */
    public static List<MapEntry> allOf(Atlas atlas) {
        return Stream.concat(
                        atlas.terrains().all().stream().map(survey -> of(atlas, survey)),
                        atlas.imagery().all().stream().map(MapEntry::of))
                .toList();
    }
}
