package org.hotwash.terrain.ground;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.hotwash.io.log.Failures;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.NumberText;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.TileImages;

/** Heights as a 16-bit grey PNG with north at the top, from the origin. */
public final class HeightPicture {
    private static final int DEPTH_AT = 24;
    private static final int COLOURED = 2;
    private static final double WHITE = 65_535;

    /** The heights that black and white stand for. */
    public record Range(double lowest, double highest) {
        private static final String NUMBER = "([-+]?\\d{1,5}(?:\\.\\d{1,9})?)";
        private static final Pattern FORM =
                Pattern.compile(NUMBER + "(?: *(?:,|;|:|\\.\\.|to) *| +)" + NUMBER + " *m?");

        /** As {@code -204.78,375.53}. */
        public static Range parse(String text) {
            Matcher parts = FORM.matcher(text.strip().replace('−', '-'));
            if (parts.matches() && Double.parseDouble(parts.group(1)) < Double.parseDouble(parts.group(2))) {
                return new Range(Double.parseDouble(parts.group(1)), Double.parseDouble(parts.group(2)));
            }
            throw new IllegalArgumentException(
                    "expected the lowest and then the highest height in metres, as -204.78,375.53");
        }
    }

    private HeightPicture() {}

    /** By its first bytes. */
    public static boolean begins(byte[] head) {
        return TileImages.mediaType(head).equals(TileImages.PNG)
                && head.length > DEPTH_AT + 1
                && head[DEPTH_AT] == 16
                && (head[DEPTH_AT + 1] & COLOURED) == 0;
    }

    /** The depth is 0 if it follows from the picture's shape. */
    public static GroundParts read(Path file, double width, double depth, Range range) throws IOException {
        ImageReader reader = TileImages.readerOf(TileImages.PNG);
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, true, true);
            int columns = reader.getWidth(0);
            int rows = reader.getHeight(0);
            // Terrain editors write a pixel for each vertex, which makes an odd number with both edges.
            int edge = columns % 2;
            double step = width / (columns - edge);
            double inset = edge == 1 ? 0 : step / 2;
            HeightRows heights = new HeightRows(new Raster.Lattice(inset, inset, step, columns, rows));
            Bounds bounds = new Bounds(0, 0, width, (rows - edge) * step);
            if (depth > 0 && Math.abs(depth - bounds.depth()) > 2 * step) {
                throw new BadMapException("its " + columns + " by " + rows + " pixels do not fit a terrain of "
                        + NumberText.of(width) + " by " + NumberText.metres(depth));
            }
            int stride = heights.stride();
            int top = (rows - 1) % stride;
            ImageReadParam thinned = reader.getDefaultReadParam();
            thinned.setSourceSubsampling(stride, stride, 0, top);
            BufferedImage grey = reader.read(0, thinned);
            for (int y = 0; y < grey.getHeight(); y++) {
                for (int x = 0; x < grey.getWidth(); x++) {
                    double share = grey.getRaster().getSample(x, y, 0) / WHITE;
                    heights.put(x * stride, top + y * stride, range.lowest + share * (range.highest - range.lowest));
                }
            }
            return new GroundParts("16-bit PNG", "", bounds).heights(heights.finish());
        } catch (IIOException | RuntimeException damage) {
            throw new BadMapException("the picture is cut short or damaged: " + Failures.describe(damage));
        } finally {
            reader.dispose();
        }
    }
}
