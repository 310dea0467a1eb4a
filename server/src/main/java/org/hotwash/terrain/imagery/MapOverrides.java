package org.hotwash.terrain.imagery;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.ground.HeightPicture;
import org.jspecify.annotations.Nullable;

/**
 * What an admin says of a source, over what it says of itself. Text is empty where nothing was said.
 *
 * @param places a list of place names
 * @param heightRange for a picture of heights
 */
public record MapOverrides(
        String world,
        String game,
        String name,
        @Nullable Size size,
        @Nullable Path places,
        HeightPicture.@Nullable Range heightRange) {
    public static final MapOverrides NONE = new MapOverrides("", "", "", null, null, null);

    /** The ground that a map covers, in metres. The depth is 0 if it follows from the picture's shape. */
    public record Size(double width, double depth) {
        private static final String NUMBER = "(\\d{1,7}(?:\\.\\d{1,6})?)";
        private static final Pattern FORM = Pattern.compile(NUMBER + "(?: *[xX×] *" + NUMBER + ")? *m?");

        /** As {@code 4096} or {@code 4000x2000}. */
        public static Size parse(String text) {
            Matcher parts = FORM.matcher(text.strip());
            if (parts.matches()) {
                double width = Double.parseDouble(parts.group(1));
                double depth = parts.group(2) == null ? width : Double.parseDouble(parts.group(2));
                if (Math.min(width, depth) >= 10 && Math.max(width, depth) <= MapLimits.METRES) {
                    return new Size(width, parts.group(2) == null ? 0 : depth);
                }
            }
            throw new IllegalArgumentException(
                    "expected metres from 10 to 1000000, as 4096 or, east by north, 4000x2000");
        }

        /** The shape is the picture's height over its width. */
        Bounds bounds(double shape) {
            return new Bounds(0, 0, width, depth > 0 ? depth : width * shape);
        }
    }

    Size requireSize(String why) throws BadMapException {
        if (size == null) {
            throw new BadMapException(why + ". Give its width in metres", "size");
        }
        return size;
    }
}
