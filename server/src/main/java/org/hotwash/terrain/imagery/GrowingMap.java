package org.hotwash.terrain.imagery;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.TileKey;

/**
 * A map whose tiles arrive a few at a time. They wait in a folder, one file each, until they are published as a new
 * revision of the map. An empty file stands for a tile that the source lacks. Not thread-safe.
 */
public final class GrowingMap {
    /**
     * What it is called.
     *
     * @param world a slug
     */
    public record Label(String id, String world, String game, String name, String credit, String format) {
        /** Stores what the writing puts in. */
        void commit(ImageryMaps store, IOFunction<MapWriter, Placement> writing) throws IOException {
            Path draft = store.newDraft();
            try {
                ImageryMap.About about;
                try (MapWriter tiles = new MapWriter(draft)) {
                    Placement placement = writing.apply(tiles);
                    BaseMap.Info info = new BaseMap.Info(
                            id,
                            name,
                            "imagery",
                            credit,
                            placement.bounds(),
                            tiles.pyramid(placement),
                            ImageryMaps.newRevision());
                    about = new ImageryMap.About(info, List.of(world), game, format, List.of(), List.of());
                    tiles.finish(about);
                }
                store.commit(draft, about);
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }

    private final ImageryMaps store;
    private final Label label;
    private final TileGrid grid;
    private final Path folder;
    private final Set<TileKey> held = new HashSet<>();
    private final Set<TileKey> wanted = new TreeSet<>();

    public GrowingMap(ImageryMaps store, Label label, TileGrid grid, Path folder) throws IOException {
        this.store = store;
        this.label = label;
        this.grid = grid;
        this.folder = Files.createDirectories(folder);
        withStored(stored -> held.addAll(stored.keys()));
    }

    private void withStored(IOConsumer<MapFile> use) throws IOException {
        Optional<ImageryMap> map = store.find(label.id);
        if (map.isPresent()) {
            try (FileChannel channel = FileChannel.open(map.get().file())) {
                use.accept(new MapFile(channel));
            }
        }
    }

    public TileGrid grid() {
        return grid;
    }

    public Path folder() {
        return folder;
    }

    public boolean exists() {
        return !held.isEmpty();
    }

    private Path fileOf(TileKey part) {
        return folder.resolve(part.path().replace('/', '-'));
    }

    private boolean isMissed(TileKey part) {
        return Files.exists(fileOf(part)) && fileOf(part).toFile().length() == 0;
    }

    public void forgetMisses() throws IOException {
        for (Path file : DurableFiles.list(folder, "*")) {
            if (Files.size(file) == 0) {
                Files.delete(file);
            }
        }
    }

    /** Wants a tile, and gives the source's tiles that must still be kept for it. Below a missing tile there are none. */
    public List<TileKey> lacking(TileKey tile) {
        boolean isHopeless =
                IntStream.range(1, tile.zoom() - grid.minZoom()).anyMatch(up -> isMissed(tile.ancestor(up)));
        if (!tile.isValid() || held.contains(tile) || isHopeless) {
            return List.of();
        }
        wanted.add(tile);
        return grid.partsOf(tile).stream()
                .filter(part -> Files.notExists(fileOf(part)))
                .toList();
    }

    /** Anything but a picture within the limits counts as missing. */
    public void keep(TileKey part, Optional<byte[]> content) throws IOException {
        byte[] bytes = content.orElse(new byte[0]);
        try {
            TileImages.measure(bytes);
        } catch (BadMapException noPicture) {
            bytes = new byte[0];
        }
        DurableFiles.write(fileOf(part), bytes);
    }

    private Optional<byte[]> kept(TileKey part) throws IOException {
        return fileOf(part).toFile().length() == 0 ? Optional.empty() : Optional.of(Files.readAllBytes(fileOf(part)));
    }

    /** Does nothing if no tile has come since the last time. */
    public void publish() throws IOException {
        List<TileKey> fresh = wanted.stream()
                .filter(tile -> grid.partsOf(tile).stream().allMatch(part -> Files.exists(fileOf(part))))
                .filter(tile -> !grid.partsOf(tile).stream().allMatch(this::isMissed))
                .toList();
        if (fresh.isEmpty()) {
            return;
        } else if (exists() && store.find(label.id).isEmpty()) {
            throw new IOException("its map was removed meanwhile");
        }
        label.commit(store, tiles -> {
            withStored(stored -> {
                for (TileKey tile : stored.keys()) {
                    // Coarser ones than the source's are made again, from all that there now is.
                    if (tile.zoom() >= grid.minZoom()) {
                        tiles.copy(tile, stored.read(tile).orElseThrow(), tile.path());
                    }
                }
            });
            for (TileKey tile : fresh) {
                tiles.copy(tile, grid.stretch() == 1 ? kept(tile).orElseThrow() : squared(tile), tile.path());
            }
            tiles.addCoarseZooms(share -> {});
            return grid.placement();
        });
        held.addAll(fresh);
        fresh.forEach(wanted::remove);
        // A stretched tile is also part of its neighbour, which may be wanted later.
        for (TileKey tile : grid.stretch() == 1 ? fresh : List.<TileKey>of()) {
            Files.delete(fileOf(tile));
        }
    }

    private byte[] squared(TileKey tile) throws IOException {
        int side = grid.pyramid().tileSize();
        List<TileKey> parts = grid.partsOf(tile);
        BufferedImage strip = TileImages.blank(side, side * parts.size());
        TileReader source = this::kept;
        for (int index = 0; index < parts.size(); index++) {
            int top = index * side;
            source.picture(parts.get(index), side).ifPresent(part -> TileImages.draw(strip, part, 0, top, side, side));
        }
        BufferedImage square = TileImages.blank(side, side);
        Graphics2D pen = Images.pen(square);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        pen.translate(0, side * (parts.get(0).y() / grid.stretch() - tile.y()));
        pen.scale(1, 1 / grid.stretch());
        pen.drawImage(strip, 0, 0, null);
        pen.dispose();
        return TileImages.encode(square);
    }
}
