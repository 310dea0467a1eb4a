package org.hotwash.terrain.imagery;

import java.awt.Point;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentSampleModel;
import java.awt.image.MultiPixelPackedSampleModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a plain PNG or a baseline JPEG of any size in one pass, with one row in memory. ImageIO can only fill a whole
 * image, and starts from the top again for each region. So it is given an image whose rows all share one row's memory,
 * and each is taken as the reader announces it.
 */
final class StreamingImageReader {
    private final BufferedImage row;
    private final TileCutter cutter;
    private @Nullable IOException failure;

    private StreamingImageReader(BufferedImage row, TileCutter cutter) {
        this.row = row;
        this.cutter = cutter;
    }

    static void read(ImageReader reader, TileCutter cutter) throws IOException {
        BufferedImage row = reader.getImageTypes(0).next().createBufferedImage(reader.getWidth(0), 1);
        ImageReadParam settings = reader.getDefaultReadParam();
        settings.setDestination(new BufferedImage(
                row.getColorModel(), new OneRowRepeated(row.getRaster(), reader.getHeight(0)), false, null));
        StreamingImageReader rows = new StreamingImageReader(row, cutter);
        reader.addIIOReadUpdateListener(onEachRow(() -> rows.passOn(reader)));
        reader.read(0, settings);
        if (rows.failure != null) {
            throw rows.failure;
        }
    }

    private static final class OneRowRepeated extends WritableRaster {
        private final WritableRaster row;

        OneRowRepeated(WritableRaster row, int height) {
            super(withoutStride(row.getSampleModel(), height), row.getDataBuffer(), new Point());
            this.row = row;
        }

        private static SampleModel withoutStride(SampleModel one, int height) {
            int type = one.getDataType();
            int width = one.getWidth();
            return one instanceof ComponentSampleModel bands
                    ? new ComponentSampleModel(type, width, height, bands.getPixelStride(), 0, bands.getBandOffsets())
                    : new MultiPixelPackedSampleModel(type, width, height, one.getSampleSize(0), 0, 0);
        }

        /** Only for speed: the real row copies in bulk. */
        @Override
        public void setRect(int dx, int dy, Raster source) {
            row.setRect(dx, -source.getMinY(), source);
        }
    }

    private void passOn(ImageReader source) {
        try {
            if (failure == null) {
                cutter.take(row);
            }
        } catch (IOException unwritable) {
            failure = unwritable;
            source.abort();
        }
    }

    /** The listener has five more methods, and the JDK has no adapter that leaves them empty. */
    private static IIOReadUpdateListener onEachRow(Runnable action) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("imageUpdate")) {
                action.run();
            }
            return null;
        };
        return (IIOReadUpdateListener)
                Proxy.newProxyInstance(null, new Class<?>[] {IIOReadUpdateListener.class}, handler);
    }
}
