package org.hotwash.terrain.imagery;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;

/**
 * What a source calls itself.
 *
 * @param worlds slugs, the likeliest first
 * @param variant tells apart the maps of one world, and may be empty
 */
record MapLabel(List<String> worlds, String variant, String name, String game, String attribution, String format) {
    /** Words that file names have after the world's own. */
    private static final Pattern TRAILING_NOISE = Pattern.compile(
            "((^|_+)(\\d{3,}(x\\d+)?(px|m)?|\\d+[km]|z\\d+|sat|satellite|satmap|topo|maps?|full|hd|image|tiles|lods|color|relief"
                    + "|dem|heights?|heightmap|elevation|16_?bit|features|places|locations|meta))+$");

    /** From the first of a file's own name and its folders' names that says more than {@code map} or {@code 4096}. */
    static MapLabel named(List<String> names, String variant, String game, String format) {
        List<String> worlds = names.stream()
                .map(name -> TRAILING_NOISE.matcher(Slugs.of(name, "")).replaceFirst(""))
                .filter(world -> !world.isEmpty())
                .map(world -> world.equals("kolguev") ? "kolguyev" : world)
                .map(world -> game.equals("reforger") ? Slugs.ofWorld(world + ".ent") : world)
                .limit(1)
                .toList();
        return new MapLabel(worlds, variant, "", game, "", format);
    }

    MapLabel asVariant(String newVariant) {
        return new MapLabel(worlds, newVariant, name, game, attribution, format);
    }

    MapLabel describedAs(String newName, String attributionHtml) {
        return new MapLabel(worlds, variant, newName, game, Credits.plain(attributionHtml), format);
    }

    MapLabel with(MapOverrides overrides) throws BadMapException {
        List<String> chosen = overrides.world().isEmpty() ? worlds : List.of(Slugs.ofWorld(overrides.world()));
        if (chosen.isEmpty() || chosen.get(0).equals(Slugs.UNKNOWN_WORLD)) {
            throw new BadMapException("nothing says which world it shows. Name the world as recordings do", "world");
        }
        String world = chosen.get(0);
        String shown = Stream.of(overrides.name(), name)
                .map(PlaceName::tidy)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(Character.toUpperCase(world.charAt(0))
                        + world.substring(1).replace('_', ' '));
        String suffix = Stream.of(variant, overrides.game().equals(game) ? "" : overrides.game())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("-"));
        return new MapLabel(
                chosen, suffix, shown, overrides.game().isEmpty() ? game : overrides.game(), attribution, format);
    }

    /** The same for the same source, so that adding it again replaces it. */
    String id() {
        String id = worlds.get(0) + (variant.isEmpty() ? "" : "-" + variant);
        return id.endsWith(Terrain.importedId("", "")) ? id + "_tiles" : id;
    }
}
