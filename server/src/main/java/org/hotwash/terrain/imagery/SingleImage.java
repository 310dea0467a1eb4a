package org.hotwash.terrain.imagery;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.IIOException;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.io.function.IOBiFunction;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.NumberText;
import org.hotwash.terrain.TileImages;

/** One picture of a whole terrain, north up, whose south-western corner is the origin. */
final class SingleImage {
    private static final String NO_SIZE = "an image does not say how much ground it covers";
    private static final int PNG_INTERLACE_AT = 28;
    private static final double SHAPE_TOLERANCE = 0.002;

    private SingleImage() {}

    /** The last figure limits a picture that cannot be read row by row. */
    static TileSource source(SourceFolder folder, SourceFolder.Item image, MapOverrides overrides, int wholeSide)
            throws IOException {
        MapLabel label = MapLabel.named(List.of(image.stem(), folder.name()), "", "", "one image");
        String world = label.worlds().stream().findFirst().orElse("");
        String stem = Slugs.of(image.stem(), "");
        String variant = Slugs.of(stem.startsWith(world) ? stem.substring(world.length()) : stem, "image");
        return new TileSource(
                label.asVariant(variant),
                folder.item(PlacesFile.FILE),
                job -> copy(image.onDisk(), overrides, wholeSide, job));
    }

    private static Placement copy(Path file, MapOverrides overrides, int wholeSide, TileSource.Job job)
            throws IOException {
        if (overrides.heightRange() != null) {
            throw new BadMapException("a range of heights was given, but it is not a 16-bit grey PNG");
        }
        TileCutter cutter = cut(file, wholeSide, (width, height) -> cutter(width, height, overrides, job));
        Bounds ground = overrides.requireSize(NO_SIZE).bounds(cutter.givenShape());
        return new Placement(ground, ground.west(), ground.north(), ground.width() * cutter.rootTileShare());
    }

    /** The cutter is made from the picture's width and height. */
    static TileCutter cut(Path file, int wholeSide, IOBiFunction<Integer, Integer, TileCutter> cutters)
            throws IOException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            byte[] head = new byte[PNG_INTERLACE_AT + 1];
            in.readFully(head, 0, (int) Math.min(head.length, in.length()));
            String type = TileImages.mediaType(head);
            ImageReader reader = TileImages.readerOf(type);
            try {
                boolean rowByRow = type.equals(TileImages.PNG)
                        ? head[PNG_INTERLACE_AT] == 0
                        : type.equals(TileImages.JPEG) && isSingleScan(in);
                in.seek(0);
                reader.setInput(in, true, true);
                // The JPEG reader only warns of this, and fills the rest with grey.
                AtomicBoolean cutShort = new AtomicBoolean();
                reader.addIIOReadWarningListener((source, warning) ->
                        cutShort.compareAndSet(false, warning.matches("(?i).*(truncated|premature end).*")));
                TileCutter cutter = cutters.apply(reader.getWidth(0), reader.getHeight(0));
                if (rowByRow) {
                    StreamingImageReader.read(reader, cutter);
                } else if ((long) reader.getWidth(0) * reader.getHeight(0) <= (long) wholeSide * wholeSide) {
                    cutter.take(reader.read(0));
                } else {
                    throw new BadMapException(
                            "an interlaced PNG, a progressive JPEG or a WebP must be decoded whole, so its limit here is "
                                    + NumberText.of(wholeSide)
                                    + " pixels square. Save it as a plain PNG or a baseline JPEG");
                }
                if (cutShort.get()) {
                    throw new BadMapException("the picture is cut short");
                }
                cutter.finish();
                return cutter;
            } catch (IIOException | EOFException | RuntimeException damage) {
                throw new BadMapException("the picture is cut short or damaged: " + Failures.describe(damage));
            } finally {
                reader.dispose();
            }
        }
    }

    private static TileCutter cutter(int width, int height, MapOverrides overrides, TileSource.Job job)
            throws BadMapException {
        double shape = (double) height / width;
        Bounds ground = overrides.requireSize(NO_SIZE).bounds(shape);
        if (Math.abs(ground.depth() / ground.width() / shape - 1) > SHAPE_TOLERANCE) {
            job.warn(MapWarning.of("mapWarning.stretched")
                    .with("columns", width)
                    .with("rows", height)
                    .with("width", ground.width())
                    .withMetres("depth", ground.depth()));
        }
        return TileCutter.whole(width, height, ground, job);
    }

    /** Walks a JPEG's segments to its first scan, which must hold every colour of a frame that is not progressive. */
    private static boolean isSingleScan(ImageInputStream in) throws IOException {
        int colours = -1;
        for (long at = 2; ; ) {
            in.seek(at);
            int marker = in.readUnsignedShort();
            if (marker == 0xffff) {
                at++;
                continue;
            }
            at += 2 + in.readUnsignedShort();
            if (marker == 0xffc0 || marker == 0xffc1) {
                in.skipBytes(5);
                colours = in.readUnsignedByte();
            } else if (marker == 0xffda || marker < 0xff00) {
                return marker == 0xffda && in.readUnsignedByte() == colours;
            }
        }
    }
}
