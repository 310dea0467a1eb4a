package org.hotwash.mission;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns free text into names that are safe in a URL and as a file name on Linux and Windows. */
public final class Slugs {
    public static final String UNKNOWN_WORLD = "unknown";

    private static final int MAX_LENGTH = 60;
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern OTHER_CHARACTERS = Pattern.compile("[^a-z0-9_]+");
    private static final Pattern OUTER_UNDERSCORES = Pattern.compile("^_+|_+$");

    private Slugs() {}

    /** Lower-case ASCII letters, digits and {@code _}; the fallback if the text has none of them. */
    public static String of(String text, String fallback) {
        String plain = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        String joined = OTHER_CHARACTERS.matcher(plain).replaceAll("_");
        String slug = OUTER_UNDERSCORES
                .matcher(joined.substring(0, Math.min(joined.length(), MAX_LENGTH)))
                .replaceAll("");
        return slug.isEmpty() ? fallback : slug;
    }

    /** Whether a world's name is the path of a Reforger world file. */
    public static boolean isEnginePath(String worldName) {
        return worldName.strip().toLowerCase(Locale.ROOT).endsWith(".ent");
    }

    /** The terrain's slug, for a plain name or a path such as {@code $ArmaReforger:worlds/Eden/Eden.ent}. */
    public static String ofWorld(String worldName) {
        if (!isEnginePath(worldName)) {
            return of(worldName, UNKNOWN_WORLD);
        }
        String path = worldName.strip().toLowerCase(Locale.ROOT);
        String[] words = path.split("[^a-z]+", -1);
        // From the end, since the file's name says more than its folders do.
        for (int i = words.length - 1; i >= 0; i--) {
            String terrain = stockTerrain(words[i]);
            if (!terrain.isEmpty()) {
                return terrain;
            }
        }
        String[] folders = path.substring(0, path.length() - ".ent".length()).split("[/\\\\:}]", -1);
        return of(folders[folders.length - 1], UNKNOWN_WORLD);
    }

    private static String stockTerrain(String word) {
        return switch (word) {
            case "eden", "everon" -> "everon";
            case "cain", "kolguyev" -> "kolguyev";
            case "arland" -> "arland";
            default -> "";
        };
    }
}
