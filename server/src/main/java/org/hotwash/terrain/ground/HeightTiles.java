package org.hotwash.terrain.ground;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    /** Beyond this lie black, white and the maker's mark for no data. */
    private static final double FURTHEST_FROM_SEA_LEVEL = 9_000;

    private static final int MARGIN = 4;
    private static final int PADDED = SIDE + 2 * MARGIN;

    private final Map<Pyramid.Cell, int[]> decoded = new HashMap<>();
    private final PmTiles archive;
    private final Set<Pyramid.Cell> wanted;

    private HeightTiles(PmTiles archive, Set<Pyramid.Cell> wanted) {
        this.archive = archive;
        this.wanted = wanted;
    }

    /** From the deepest zoom, which alone is not averaged. Without a box, all of it. */
    public static GroundParts read(ByteSource source, @Nullable Bounds box, String credit) throws IOException {
        PmTiles archive = new PmTiles(source);
        archive.requirePictures();
        Bounds world = archive.boundsOr(box);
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
        List<Pyramid.Cell> cells = globe.over(wanted, world, zoom);
        HeightTiles tiles = new HeightTiles(archive, Set.copyOf(cells));
        for (Pyramid.Cell cell : cells) {
            float[] decimetres = WrapSpikes.mended(tiles.withMargin(cell), PADDED);
            for (int index = 0; index < SIDE * SIDE; index++) {
                int x = index % SIDE;
                int y = index / SIDE;
                double column = (double) cell.x() * SIDE + x - left;
                double row = (double) cell.y() * SIDE + y - top;
                if (column >= 0 && column < columns && row >= 0 && row < rows) {
                    double metres = ZERO + decimetres[(y + MARGIN) * PADDED + x + MARGIN] / 10.0;
                    heights.put(
                            (int) column, (int) row, Math.abs(metres) < FURTHEST_FROM_SEA_LEVEL ? metres : Double.NaN);
                }
            }
        }
        return new GroundParts("PMTiles", credit, world).heights(heights.finish());
    }

    /** With the nearest pixels of its neighbours, so that a spike on its edge is seen. Rows must come from the north. */
    private int[] withMargin(Pyramid.Cell cell) throws IOException {
        decoded.keySet().removeIf(other -> other.y() < cell.y() - 1);
        int[] padded = new int[PADDED * PADDED];
        for (int near = 0; near < 9; near++) {
            int across = near % 3 - 1;
            int down = near / 3 - 1;
            int[] colours = colours(new Pyramid.Cell(cell.x() + across, cell.y() + down));
            int left = MARGIN + across * SIDE;
            int top = MARGIN + down * SIDE;
            int from = Math.max(0, left);
            for (int y = Math.max(0, top); colours.length > 0 && y < Math.min(PADDED, top + SIDE); y++) {
                System.arraycopy(
                        colours,
                        (y - top) * SIDE + from - left,
                        padded,
                        y * PADDED + from,
                        Math.min(PADDED, left + SIDE) - from);
            }
        }
        return padded;
    }

    /** None for a tile that is missing or not wanted. */
    private int[] colours(Pyramid.Cell cell) throws IOException {
        int[] colours = decoded.get(cell);
        if (colours == null) {
            Optional<byte[]> tile =
                    wanted.contains(cell) ? archive.tile(archive.maxZoom(), cell.x(), cell.y()) : Optional.empty();
            colours = tile.isEmpty() ? new int[0] : coloursOf(TileImages.decode(tile.get()));
            decoded.put(cell, colours);
        }
        return colours;
    }

    private static int[] coloursOf(BufferedImage picture) throws BadMapException {
        if (picture.getWidth() != SIDE || picture.getHeight() != SIDE) {
            throw new BadMapException("its tiles of heights are not " + SIDE + " pixels square");
        }
        return picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
    }
}
