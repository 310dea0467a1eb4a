package org.hotwash.terrain.imagery;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.TileKey;

/** Cuts a picture into the tiles of its deepest zoom as its rows arrive from the top. It holds one row of tiles. */
final class TileCutter {
    private static final int SIDE = 256;

    private final TileSource.Job job;
    private final Bounds ground;
    private final int width;
    private final int givenHeight;
    private final int height;
    private final int zoom;
    private final BufferedImage band;
    private int taken;
    private int written;

    /** Rows are repeated or dropped if the picture's pixels are not square on the ground. */
    TileCutter(int width, int givenHeight, Bounds ground, TileSource.Job job) throws BadMapException {
        long rows = Math.max(1, Math.round(width * ground.depth() / ground.width()));
        MapLimits.check(Math.max(width, Math.max(rows, givenHeight)), MapLimits.IMAGE_SIDE, "its side in pixels");
        MapLimits.check(width * Math.max(rows, givenHeight), MapLimits.IMAGE_PIXELS, "its number of pixels");
        this.job = job;
        this.ground = ground;
        this.width = width;
        this.givenHeight = givenHeight;
        height = (int) rows;
        zoom = Integer.SIZE - Integer.numberOfLeadingZeros((Math.max(width, height) - 1) / SIDE);
        band = TileImages.blank(width, SIDE);
    }

    /** The next rows, as wide as the picture. */
    void take(BufferedImage rows) throws IOException {
        for (int y = 0; y < rows.getHeight(); y++) {
            long due = Math.round((double) ++taken * height / givenHeight);
            while (written < due) {
                TileImages.draw(band, rows.getSubimage(0, y, width, 1), 0, written % SIDE, width, 1);
                if (++written % SIDE == 0 || written == height) {
                    cutBand();
                }
            }
        }
    }

    private void cutBand() throws IOException {
        int row = (written - 1) / SIDE;
        for (int left = 0; left < width; left += SIDE) {
            BufferedImage part = band.getSubimage(left, 0, Math.min(SIDE, width - left), written - row * SIDE);
            BufferedImage tile = TileImages.blank(SIDE, SIDE);
            TileImages.draw(tile, part, 0, 0, part.getWidth(), part.getHeight());
            job.tiles().put(new TileKey(zoom, left / SIDE, row), tile);
        }
        job.progress().accept((double) written / height);
    }

    Placement finish() throws BadMapException {
        if (written < height) {
            throw new BadMapException("the picture ends after " + taken + " of its " + givenHeight + " rows");
        }
        return new Placement(ground, ground.west(), ground.north(), Math.scalb(SIDE * ground.width() / width, zoom));
    }
}
