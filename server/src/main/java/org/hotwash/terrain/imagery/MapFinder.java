package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.terrain.BadMapException;

/** Looks through a folder for maps. */
record MapFinder(MapOverrides overrides, int wholeSide) {
    private static final int MAX_DEPTH = 5;

    /** One terrain's map, which may come in several styles. */
    record FoundMap(String where, IOSupplier<List<TileSource>> reading) {}

    /** Folders of tiles, and archives. Only if there are none, and images are wanted, a lone image. */
    List<FoundMap> in(SourceFolder root, String where, boolean orImage) throws IOException {
        List<FoundMap> tiled = new ArrayList<>();
        List<FoundMap> images = new ArrayList<>();
        search(root, where, 0, tiled, images);
        if (!tiled.isEmpty() || !orImage) {
            return tiled;
        } else if (images.size() > 1) {
            throw new BadMapException(
                    "it holds no tiles, and " + images.size() + " images. Add the one that is the map");
        }
        return images;
    }

    private void search(SourceFolder folder, String where, int depth, List<FoundMap> tiled, List<FoundMap> images)
            throws IOException {
        if (folder.item(OcapFolder.DESCRIPTION).isPresent()) {
            tiled.add(new FoundMap(where, () -> new OcapFolder(folder, overrides).sources()));
            return;
        }
        Optional<SourceFolder.Item> sample = TileTree.sampleOf(folder);
        if (sample.isPresent()) {
            tiled.add(new FoundMap(where, () -> List.of(TileLayouts.source(folder, sample.get(), overrides))));
            return;
        }
        for (SourceFolder.Item item : folder.items()) {
            if (item.hasEnding("pmtiles")) {
                tiled.add(archive(folder, item, where + "/" + item.name()));
            } else if (item.hasEnding(TileTree.ENDINGS)) {
                images.add(image(folder, item, where + "/" + item.name()));
            }
        }
        for (SourceFolder inner : depth < MAX_DEPTH ? folder.folders() : List.<SourceFolder>of()) {
            try {
                search(inner, where + "/" + inner.name(), depth + 1, tiled, images);
            } catch (AccessDeniedException closed) {
                tiled.add(new FoundMap(where + "/" + inner.name(), () -> {
                    throw closed;
                }));
            }
        }
    }

    FoundMap archive(SourceFolder folder, SourceFolder.Item item, String where) {
        return new FoundMap(where, () -> {
            for (SourceFolder above : folder.upwards(folder.name().equalsIgnoreCase("tiles") ? 2 : 1)) {
                if (above.item(OcapFolder.DESCRIPTION).isPresent()) {
                    return List.of(new OcapFolder(above, overrides).archive(item));
                }
            }
            return List.of(MercatorTiles.source(folder, item, overrides));
        });
    }

    FoundMap image(SourceFolder folder, SourceFolder.Item item, String where) {
        return new FoundMap(where, () -> List.of(SingleImage.source(folder, item, overrides, wholeSide)));
    }
}
