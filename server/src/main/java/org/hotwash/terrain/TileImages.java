package org.hotwash.terrain;

import java.awt.AlphaComposite;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.io.log.Failures;

/** Reads and writes the picture in one tile: PNG, JPEG or WebP. */
public final class TileImages {
    public static final String PNG = "image/png";
    public static final String JPEG = "image/jpeg";
    private static final String WEBP = "image/webp";

    private TileImages() {}

    /** By the first bytes, since names mislead. Empty for any other format. */
    public static String mediaType(byte[] bytes) {
        String head = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 12));
        if (head.startsWith("89504e47")) {
            return PNG;
        } else if (head.startsWith("ffd8ff")) {
            return JPEG;
        }
        return head.startsWith("52494646") && head.endsWith("57454250") ? WEBP : "";
    }

    public static ImageReader readerOf(String mediaType) throws BadMapException {
        if (mediaType.isEmpty()) {
            throw new BadMapException("it is not a PNG, JPEG or WebP picture");
        }
        return ImageIO.getImageReadersByMIMEType(mediaType).next();
    }

    /** Decoding every tile would take minutes, so one that ends as its format should is trusted. */
    public static Dimension measure(byte[] bytes) throws IOException {
        if (!endsWell(bytes)) {
            decode(bytes);
        }
        return read(bytes, reader -> new Dimension(reader.getWidth(0), reader.getHeight(0)));
    }

    private static boolean endsWell(byte[] bytes) {
        ByteBuffer all = ByteBuffer.wrap(bytes);
        return bytes.length > 12
                && switch (mediaType(bytes)) {
                    case PNG -> all.getInt(bytes.length - 8) == 0x49454e44;
                    case JPEG -> all.getShort(bytes.length - 2) == (short) 0xffd9;
                    default -> Integer.reverseBytes(all.getInt(4)) == bytes.length - 8;
                };
    }

    public static BufferedImage decode(byte[] bytes) throws IOException {
        return read(bytes, reader -> reader.read(0));
    }

    private static <T> T read(byte[] bytes, IOFunction<ImageReader, T> reading) throws IOException {
        ImageReader reader = readerOf(mediaType(bytes));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            MapLimits.check(
                    Math.max(reader.getWidth(0), reader.getHeight(0)), MapLimits.TILE_SIDE, "its side in pixels");
            return reading.apply(reader);
        } catch (BadMapException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damage) {
            throw new BadMapException("the picture is damaged: " + Failures.describe(damage));
        } finally {
            reader.dispose();
        }
    }

    public static BufferedImage blank(int width, int height) {
        return Images.blank(width, height, true);
    }

    /** Replaces a rectangle of the target with the picture, stretched to fit. */
    public static void draw(BufferedImage target, BufferedImage picture, int left, int top, int width, int height) {
        Graphics2D pen = target.createGraphics();
        pen.setComposite(AlphaComposite.Src);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(picture, left, top, width, height, null);
        pen.dispose();
    }

    /** Takes a whole picture from {@link #blank}. It becomes a JPEG, unless any of it is clear. */
    public static byte[] encode(BufferedImage picture) throws IOException {
        int[] pixels = Images.pixels(picture);
        if (Arrays.stream(pixels).anyMatch(pixel -> pixel >>> 24 != 0xff)) {
            return Images.png(picture).bytes();
        }
        BufferedImage opaque = Images.blank(picture.getWidth(), picture.getHeight(), false);
        System.arraycopy(pixels, 0, Images.pixels(opaque), 0, pixels.length);
        return Images.jpeg(opaque).bytes();
    }
}
