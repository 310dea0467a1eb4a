package org.hotwash.terrain.imagery;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.log.Failures;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.TerrainFile;
import org.hotwash.terrain.Terrains;

/** Adds whatever maps a file or a folder holds. Each appears whole or not at all, and one that fails does not stop the rest. */
public final class MapImporter {
    /** The side of the largest picture that is decoded whole: by a command, and within a server's memory. */
    public static final int COMMAND_WHOLE_SIDE = 8_192;

    public static final int SERVER_WHOLE_SIDE = 4_096;
    /** The share of an import that reading the source is taken to be. Making coarse zooms is the rest. */
    private static final double READING = 0.75;

    /** Hears how it goes. */
    public interface Listener {
        /** False to pass over a map, such as one that is there already. */
        default boolean wants(String id) {
            return true;
        }

        void progress(String id, double share);

        void added(ImageryMap map, boolean replaced);

        void added(Terrain.About terrain);

        /** The last is as in {@link BadMapException#needs}. */
        void failed(String where, String cause, String needs);

        /** Part of a map cannot be used, though the rest can. */
        default void leftOut(String where, String cause) {
            failed(where, cause, "");
        }
    }

    private final ImageryMaps imagery;
    private final Terrains terrains;
    private final MapOverrides overrides;
    private final MapFinder finder;
    private final Listener listener;

    public MapImporter(
            ImageryMaps imagery, Terrains terrains, MapOverrides overrides, int wholeSide, Listener listener) {
        this.imagery = imagery;
        this.terrains = terrains;
        this.overrides = overrides;
        this.listener = listener;
        finder = new MapFinder(overrides, wholeSide);
    }

    public void add(Path given) {
        Path path = given.toAbsolutePath().normalize();
        String where = given.toString();
        DiskFolder beside = new DiskFolder(requireNonNullElse(path.getParent(), path));
        attempt(where, () -> {
            if (Files.isDirectory(path)) {
                addFolder(new DiskFolder(path), where);
            } else if (Files.exists(path) && describesItsFolder(String.valueOf(path.getFileName()), beside)) {
                addFolder(beside, where);
            } else {
                addFile(beside, DiskFolder.DiskItem.of(path), where);
            }
        });
    }

    private static boolean describesItsFolder(String name, SourceFolder folder) throws IOException {
        return name.equalsIgnoreCase(OcapFolder.DESCRIPTION)
                || (name.equalsIgnoreCase(GradMehFolder.DESCRIPTION) && GradMehFolder.holdsExport(folder));
    }

    /** Nothing beside the file is looked at. */
    public void addUpload(Path file, String name) {
        attempt(name, () -> addFile(new ListedFolder("", null), new DiskFolder.DiskItem(file, name), name));
    }

    private void addFolder(DiskFolder folder, String where) throws IOException {
        Set<String> unpacked = folder.folders().stream().map(SourceFolder::name).collect(Collectors.toSet());
        boolean isOneMap = folder.item(OcapFolder.DESCRIPTION).isPresent();
        List<SourceFolder.Item> zips = folder.items().stream()
                .filter(item -> !isOneMap && item.hasEnding("zip") && !unpacked.contains(item.stem()))
                .toList();
        List<MapFinder.FoundMap> finds = finder.in(folder, where, zips.isEmpty());
        requireOneIfOverridden(mapsAmong(finds) + zips.size());
        if (!finds.isEmpty() || zips.isEmpty()) {
            addAll(finds);
        }
        for (SourceFolder.Item zip : zips) {
            attempt(where + "/" + zip.name(), () -> addFile(folder, zip, where + "/" + zip.name()));
        }
    }

    private void addFile(SourceFolder beside, SourceFolder.Item file, String where) throws IOException {
        if (new String(file.head(), US_ASCII).startsWith("PK")) {
            addZip(file, where);
        } else {
            addAll(List.of(finder.file(beside, file, where)));
        }
    }

    private void addZip(SourceFolder.Item file, String where) throws IOException {
        MapZip.checkDirectory(file.onDisk());
        if (TerrainFile.isTerrain(file.onDisk())) {
            listener.added(terrains.add(file.onDisk()));
            return;
        }
        try (MapZip zip = new MapZip(file.onDisk(), imagery)) {
            addAll(finder.in(zip.root(file.stem()), where, true));
        }
    }

    private void addAll(List<MapFinder.FoundMap> finds) throws BadMapException {
        if (finds.isEmpty()) {
            throw new BadMapException(
                    "it holds no map: no map.json, no tiles such as 0/0/0.png, no PMTiles archive, no image and no heights");
        }
        requireOneIfOverridden(mapsAmong(finds));
        Set<String> taken = new HashSet<>();
        GroundImport ground = new GroundImport(terrains, overrides, listener);
        for (MapFinder.FoundMap find : finds) {
            attempt(find.where(), () -> {
                for (MapSource source : find.reading().get()) {
                    if (source instanceof GroundSource parts) {
                        attempt(find.where(), () -> ground.store(parts, find.where()));
                    } else if (source instanceof TileSource tiles) {
                        addTiles(tiles, find.where(), taken);
                    }
                }
            });
        }
        ground.announce();
    }

    private void addTiles(TileSource source, String where, Set<String> taken) throws BadMapException {
        MapLabel label = source.label().with(overrides);
        if (!taken.add(label.id())) {
            throw new BadMapException(
                    "an earlier map here is also " + label.id() + ". Add this one by itself, with another world",
                    "world");
        } else if (listener.wants(label.id())) {
            attempt(where, () -> store(source, label));
        }
    }

    private static long mapsAmong(List<MapFinder.FoundMap> finds) {
        return finds.stream().filter(find -> !find.isLoose()).count();
    }

    private void requireOneIfOverridden(long maps) throws BadMapException {
        if (maps > 1 && !overrides.equals(new MapOverrides("", overrides.game(), "", null, null, null))) {
            throw new BadMapException(
                    "it holds " + maps + " maps, but a world, a name, a size or places can be given for only one");
        }
    }

    /** The player offers a world's maps by their names. */
    private String distinctName(MapLabel label) {
        boolean clashes = imagery.of(label.worlds().get(0)).stream()
                .map(ImageryMap::info)
                .anyMatch(other ->
                        other.name().equals(label.name()) && !other.id().equals(label.id()));
        return clashes && !label.variant().isEmpty()
                ? label.name() + " (" + label.variant().replaceAll("[_-]", " ") + ")"
                : label.name();
    }

    private void store(TileSource source, MapLabel label) throws IOException {
        List<MapWarning> warnings = new ArrayList<>();
        List<PlaceName> places = places(source, warnings);
        Path draft = imagery.newDraft();
        try {
            ImageryMap.About about;
            try (MapWriter tiles = new MapWriter(draft)) {
                Placement placement = source.copier()
                        .copy(new TileSource.Job(
                                tiles, warnings, share -> listener.progress(label.id(), READING * share)));
                tiles.addCoarseZooms(share -> listener.progress(label.id(), READING + (1 - READING) * share));
                tiles.damage().ifPresent(warnings::add);
                PlacesFile.checkWithin(places, placement.bounds(), warnings);
                BaseMap.Info info = new BaseMap.Info(
                        label.id(),
                        distinctName(label),
                        "imagery",
                        label.attribution(),
                        placement.bounds(),
                        tiles.pyramid(placement),
                        ImageryMaps.newRevision());
                about = new ImageryMap.About(info, label.worlds(), label.game(), label.format(), warnings, places);
                tiles.finish(about);
            }
            boolean replaced = imagery.find(label.id()).isPresent();
            listener.added(imagery.commit(draft, about), replaced);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private List<PlaceName> places(TileSource source, List<MapWarning> warnings) throws IOException {
        Path named = overrides.places();
        if (named != null) {
            return PlacesFile.read(new DiskFolder.DiskItem(named, "the list of places"), warnings);
        }
        try {
            return source.places().isEmpty()
                    ? List.of()
                    : PlacesFile.read(source.places().get(), warnings);
        } catch (BadMapException unusable) {
            warnings.add(MapWarning.of("mapWarning.noPlaces").with("reason", Failures.describe(unusable)));
            return List.of();
        }
    }

    private void attempt(String where, IORunnable step) {
        try {
            step.run();
        } catch (BadMapException bad) {
            listener.failed(where, Failures.describe(bad), bad.needs());
        } catch (IOException failure) {
            listener.failed(where, Failures.describe(failure), "");
        }
    }
}
