package org.hotwash.terrain;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes and encodes pictures, all in memory. */
public final class Images {
    static {
        // Or Java on a desktop or over ssh would look for a display.
        System.setProperty("java.awt.headless", "true");
    }

    private Images() {}

    public static BufferedImage blank(int width, int height, boolean clear) {
        return new BufferedImage(width, height, clear ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
    }

    public static int[] pixels(BufferedImage blank) {
        return ((DataBufferInt) blank.getRaster().getDataBuffer()).getData();
    }

    /** One that draws smoothly, and exactly where it is told. */
    public static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return pen;
    }

    public static BufferedImage decode(BaseMap.Tile tile) throws IOException {
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(tile.bytes())));
        if (image == null) {
            throw new IOException("a tile is not an image that can be read");
        }
        return image;
    }

    public static BaseMap.Tile png(BufferedImage image) throws IOException {
        return encode(image, "image/png", 0.5f);
    }

    public static BaseMap.Tile jpeg(BufferedImage image) throws IOException {
        return jpeg(image, 0.9f);
    }

    /** The quality is from 0 to 1. */
    public static BaseMap.Tile jpeg(BufferedImage image, float quality) throws IOException {
        return encode(image, "image/jpeg", quality);
    }

    private static BaseMap.Tile encode(BufferedImage image, String mediaType, float quality) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByMIMEType(mediaType).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam how = writer.getDefaultWriteParam();
            how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            how.setCompressionQuality(quality);
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), how);
        } finally {
            writer.dispose();
        }
        return new BaseMap.Tile(mediaType, bytes.toByteArray());
    }
}
