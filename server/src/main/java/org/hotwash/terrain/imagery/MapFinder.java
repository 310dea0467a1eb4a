package org.hotwash.terrain.imagery;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.TileImages;

/** Looks through a folder for maps. */
record MapFinder(MapOverrides overrides, int wholeSide) {
    private static final int MAX_DEPTH = 5;

    /**
     * One terrain's map, which may come in several styles and with its ground.
     *
     * @param isLoose a file of ground, which may belong to any other map that is found
     */
    record FoundMap(String where, boolean isLoose, IOSupplier<List<? extends MapSource>> reading) {
        FoundMap(String where, IOSupplier<List<? extends MapSource>> reading) {
            this(where, false, reading);
        }
    }

    /** Folders of tiles, archives and ground. Only if there are no tiles, and images are wanted, a lone image. */
    List<FoundMap> in(SourceFolder root, String where, boolean orImage) throws IOException {
        List<FoundMap> found = new ArrayList<>();
        List<FoundMap> images = new ArrayList<>();
        search(root, where, 0, found, images);
        if (orImage && images.size() > 1 && found.isEmpty()) {
            throw new BadMapException(
                    "it holds no tiles, and " + images.size() + " images. Add the one that is the map");
        } else if (orImage && images.size() == 1 && found.stream().allMatch(FoundMap::isLoose)) {
            found.addAll(images);
        }
        return found;
    }

    private void search(SourceFolder folder, String where, int depth, List<FoundMap> found, List<FoundMap> images)
            throws IOException {
        if (folder.item(OcapFolder.DESCRIPTION).isPresent()) {
            found.add(new FoundMap(where, () -> new OcapFolder(folder, overrides).sources()));
            return;
        }
        Optional<SourceFolder.Item> sample = TileTree.sampleOf(folder);
        if (sample.isPresent()) {
            found.add(new FoundMap(where, () -> List.of(TileLayouts.source(folder, sample.get(), overrides))));
            return;
        } else if (GradMehFolder.holdsExport(folder)) {
            found.add(new FoundMap(where, () -> new GradMehFolder(folder, overrides).sources(wholeSide)));
            return;
        }
        for (SourceFolder.Item item : folder.items()) {
            String path = where + "/" + item.name();
            if (GroundFiles.looksLikeGround(item)) {
                found.add(new FoundMap(path, true, () -> sourcesOf(folder, item)));
            } else if (item.hasEnding("pmtiles")) {
                found.add(file(folder, item, path));
            } else if (item.hasEnding(TileTree.ENDINGS)) {
                images.add(file(folder, item, path));
            }
        }
        for (SourceFolder inner : depth < MAX_DEPTH ? folder.folders() : List.<SourceFolder>of()) {
            try {
                search(inner, where + "/" + inner.name(), depth + 1, found, images);
            } catch (AccessDeniedException closed) {
                found.add(new FoundMap(where + "/" + inner.name(), () -> {
                    throw closed;
                }));
            }
        }
    }

    /** Any but a zip. */
    FoundMap file(SourceFolder folder, SourceFolder.Item item, String where) {
        return new FoundMap(where, () -> sourcesOf(folder, item));
    }

    /** By its content, since names mislead. */
    private List<MapSource> sourcesOf(SourceFolder folder, SourceFolder.Item item) throws IOException {
        byte[] head = item.head();
        if (head.length == 0) {
            throw new BadMapException("it is empty");
        }
        boolean isArchive = new String(head, US_ASCII).startsWith("PM");
        for (SourceFolder above : folder.upwards(!isArchive ? 0 : folder.name().equalsIgnoreCase("tiles") ? 2 : 1)) {
            if (above.item(OcapFolder.DESCRIPTION).isPresent()) {
                return List.of(new OcapFolder(above, overrides).archive(item));
            }
        }
        Optional<GroundSource> ground = new GroundFiles(overrides).source(folder, item);
        if (ground.isPresent()) {
            return List.of(ground.get());
        } else if (isArchive) {
            return List.of(MercatorTiles.source(folder, item, overrides));
        } else if (TileImages.mediaType(head).isEmpty()) {
            throw new BadMapException(
                    "it is not a zip, a PMTiles archive, a PNG, JPEG or WebP image, an ESRI ASCII grid or JSON");
        }
        return List.of(SingleImage.source(folder, item, overrides, wholeSide));
    }
}
