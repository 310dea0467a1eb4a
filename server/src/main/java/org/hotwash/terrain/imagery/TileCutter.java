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
    private static final int USUAL_SIDE = 256;

    /** A picture that comes in square pieces. The first sets the size of the tiles, so that each piece fills a whole number of them. */
    static final class Mosaic {
        private int levels;
        private int side;

        TileCutter piece(TileKey place, int width, int height, TileSource.Job job) throws BadMapException {
            check(width, height);
            if (side == 0) {
                levels = levelsOver(width);
                side = ((width - 1) >> levels) + 1;
            }
            TileKey first = new TileKey(place.zoom() + levels, place.x() << levels, place.y() << levels);
            return new TileCutter(first, side, side << levels, side << levels, height, job);
        }
    }

    private final TileSource.Job job;
    private final TileKey first;
    private final int side;
    private final int width;
    private final int givenHeight;
    private final int height;
    private final BufferedImage band;
    private int taken;
    private int written;

    private TileCutter(TileKey first, int side, int width, int height, int givenHeight, TileSource.Job job) {
        this.job = job;
        this.first = first;
        this.side = side;
        this.width = width;
        this.height = height;
        this.givenHeight = givenHeight;
        band = TileImages.blank(width, side);
    }

    /** For a picture of all this ground. Rows are repeated or dropped if its pixels are not square there. */
    static TileCutter whole(int width, int givenHeight, Bounds ground, TileSource.Job job) throws BadMapException {
        long rows = Math.max(1, Math.round(width * ground.depth() / ground.width()));
        check(width, Math.max(rows, givenHeight));
        TileKey first = new TileKey(levelsOver(Math.max(width, (int) rows)), 0, 0);
        return new TileCutter(first, USUAL_SIDE, width, (int) rows, givenHeight, job);
    }

    private static void check(int width, long height) throws BadMapException {
        MapLimits.check(Math.max(width, height), MapLimits.IMAGE_SIDE, "its side in pixels");
        MapLimits.check(width * height, MapLimits.IMAGE_PIXELS, "its number of pixels");
    }

    private static int levelsOver(int pixels) {
        return Integer.SIZE - Integer.numberOfLeadingZeros((pixels - 1) / USUAL_SIDE);
    }

    /** The next rows, as wide as the picture. */
    void take(BufferedImage rows) throws IOException {
        for (int y = 0; y < rows.getHeight(); y++) {
            long due = Math.round((double) ++taken * height / givenHeight);
            while (written < due) {
                TileImages.draw(band, rows.getSubimage(0, y, rows.getWidth(), 1), 0, written % side, width, 1);
                if (++written % side == 0 || written == height) {
                    cutBand();
                }
            }
        }
    }

    private void cutBand() throws IOException {
        int row = (written - 1) / side;
        for (int left = 0; left < width; left += side) {
            BufferedImage part = band.getSubimage(left, 0, Math.min(side, width - left), written - row * side);
            BufferedImage tile = TileImages.blank(side, side);
            TileImages.draw(tile, part, 0, 0, part.getWidth(), part.getHeight());
            job.tiles().put(new TileKey(first.zoom(), first.x() + left / side, first.y() + row), tile);
        }
        job.progress().accept((double) written / height);
    }

    void finish() throws BadMapException {
        if (written < height) {
            throw new BadMapException("the picture ends after " + taken + " of its " + givenHeight + " rows");
        }
    }

    /** How many times as wide as a whole picture the tile at zoom 0 is. */
    double rootTileShare() {
        return Math.scalb((double) side / width, first.zoom());
    }

    /** The picture's height over its width. */
    double givenShape() {
        return (double) givenHeight / width;
    }
}
