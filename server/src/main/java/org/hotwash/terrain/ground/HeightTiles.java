package org.hotwash.terrain.ground;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.TileImages;
import org.jspecify.annotations.Nullable;

/** OCAP2's {@code heightmap.pmtiles}: pictures whose red, green and blue count decimetres from 10 km below the sea. */
public final class HeightTiles {
    private static final int SIDE = 256;
    private static final double ZERO = -10_000;

    private HeightTiles() {}

    /** From the deepest zoom, which alone is not averaged. Without a box, all of it. */
    public static GroundParts read(ByteSource source, @Nullable Bounds box, String credit) throws IOException {
        PmTiles archive = new PmTiles(source);
        archive.requirePictures();
        Bounds world = archive.bounds();
        Pyramid globe = PmTiles.globe(SIDE);
        int zoom = archive.maxZoom();
        double pixel = globe.metresPerPixel(zoom);
        Bounds wanted = box == null ? world : box.grown(2 * pixel).within(world);
        double left = Math.ceil((wanted.west() - globe.west()) / pixel - 0.5);
        double top = Math.ceil((globe.north() - wanted.north()) / pixel - 0.5);
        int columns = (int) (Math.ceil((wanted.east() - globe.west()) / pixel - 0.5) - left);
        int rows = (int) (Math.ceil((globe.north() - wanted.south()) / pixel - 0.5) - top);
        // The maker takes the engine's vertices for the centres of cells, so each belongs half a pixel south-west.
        HeightRows heights = new HeightRows(new Raster.Lattice(
                globe.west() + left * pixel, globe.north() - (top + rows) * pixel, pixel, columns, rows));
        for (Pyramid.Cell cell : globe.over(wanted, world, zoom)) {
            Optional<byte[]> tile = archive.tile(zoom, cell.x(), cell.y());
            float[] decimetres = tile.isEmpty() ? new float[0] : decimetres(tile.get());
            for (int index = 0; index < decimetres.length; index++) {
                double column = (double) cell.x() * SIDE + index % SIDE - left;
                double row = (double) cell.y() * SIDE + Math.floorDiv(index, SIDE) - top;
                if (column >= 0 && column < columns && row >= 0 && row < rows) {
                    double metres = ZERO + decimetres[index] / 10.0;
                    heights.put((int) column, (int) row, metres > ZERO + 1_000 && metres < -ZERO ? metres : Double.NaN);
                }
            }
        }
        return new GroundParts("PMTiles", credit, world).heights(heights.finish());
    }

    /** NaN where the tile is clear. */
    private static float[] decimetres(byte[] tile) throws IOException {
        BufferedImage picture = TileImages.decode(tile);
        if (picture.getWidth() != SIDE || picture.getHeight() != SIDE) {
            throw new BadMapException("its tiles of heights are not " + SIDE + " pixels square");
        }
        return WrapSpikes.mended(picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE), SIDE);
    }
}
