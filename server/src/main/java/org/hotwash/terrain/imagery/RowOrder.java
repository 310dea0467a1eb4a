package org.hotwash.terrain.imagery;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.TileKey;

/**
 * Tells whether the rows of plain tiles count from the south, as in TMS. gdal2tiles writes {@code tilemapresource.xml}
 * beside such tiles, but the fork that cuts OCAP's maps writes it too and counts from the north. So the pictures decide:
 * a tile matches either the upper or the lower half of the coarser one that it is part of.
 */
final class RowOrder {
    private static final String DESCRIPTION = "tilemapresource.xml";
    private static final int TILES_COMPARED = 20;
    private static final int CELLS = 8;

    private RowOrder() {}

    static boolean countsFromSouth(TileTree tree, SourceFolder folder, List<MapWarning> warnings) throws IOException {
        double errorIfNorth = 0;
        double errorIfSouth = 0;
        for (TileKey key : tree.coarsestWithParent(TILES_COMPARED)) {
            Optional<BufferedImage> tile = tree.decoded(key);
            Optional<BufferedImage> parent = tree.decoded(key.ancestor(1));
            if (tile.isPresent() && parent.isPresent()) {
                errorIfNorth += difference(tile.get(), parent.get(), key.x() & 1, key.y() & 1);
                errorIfSouth += difference(tile.get(), parent.get(), key.x() & 1, 1 - (key.y() & 1));
            }
        }
        if (errorIfSouth * 2 < errorIfNorth || errorIfNorth * 2 < errorIfSouth) {
            return errorIfSouth < errorIfNorth;
        }
        boolean isDescribed = folder.item(DESCRIPTION).isPresent();
        if (isDescribed) {
            warnings.add(MapWarning.of("mapWarning.rowsFromSouth").with("file", DESCRIPTION));
        }
        return isDescribed;
    }

    /** Between a tile and one quarter of its parent, cell by cell. */
    private static double difference(BufferedImage tile, BufferedImage parent, int column, int row) {
        double sum = 0;
        for (int x = 0; x < CELLS; x++) {
            for (int y = 0; y < CELLS; y++) {
                double[] fine = meanOf(tile, CELLS, x, y);
                double[] coarse = meanOf(parent, 2 * CELLS, column * CELLS + x, row * CELLS + y);
                for (int channel = 0; channel < fine.length; channel++) {
                    sum += Math.abs(fine[channel] - coarse[channel]);
                }
            }
        }
        return sum;
    }

    /** The colour of one cell of a grid over the picture. What is transparent counts as black. */
    private static double[] meanOf(BufferedImage picture, int cells, int x, int y) {
        int width = picture.getWidth() / cells;
        int height = picture.getHeight() / cells;
        double[] mean = new double[3];
        for (int pixel : picture.getRGB(x * width, y * height, width, height, null, 0, width)) {
            for (int channel = 0; channel < mean.length; channel++) {
                mean[channel] += ((pixel >> (Byte.SIZE * channel)) & 0xFF) * (pixel >>> 24) / 255.0 / (width * height);
            }
        }
        return mean;
    }
}
