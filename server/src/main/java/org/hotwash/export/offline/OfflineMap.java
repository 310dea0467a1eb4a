package org.hotwash.export.offline;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.atlas.MapFiles;
import org.hotwash.terrain.topo.TopoMaps;

/** Chooses what of one map goes in the file: all of the action coarsely, then the best engagements finely. */
final class OfflineMap {
    private static final double SIGHT_METRES = 2_100;

    /** Enough to tell one house from the next. */
    private static final double FINE_METRES_A_PIXEL = 1;

    /** Takes a file by its address without {@code v}, such as {@code api/maps/altis/tiles/3/1/2?theme=dark}. */
    interface Sink {
        void accept(String path, String mediaType, byte[] content) throws IOException;
    }

    private final Set<String> asked = new HashSet<>();
    private final BaseMap map;
    private final Pyramid pyramid;
    private final String root;
    private final List<Boolean> themes;
    private final long budgetBytes;
    private final Sink sink;
    private long spentBytes;
    private long tiles;

    OfflineMap(BaseMap map, long budgetBytes, Sink sink) {
        this.map = map;
        this.budgetBytes = budgetBytes;
        this.sink = sink;
        pyramid = map.info().pyramid();
        root = "api/maps/" + map.info().id();
        themes = map.info().kind().equals(TopoMaps.KIND) ? List.of(false, true) : List.of(false);
    }

    void gather(MapFiles files, Bounds action, Debrief debrief) throws IOException {
        sink.accept(root, OfflinePage.JSON, files.description(map));
        for (Pyramid.Cell block : files.heightBlocksIn(map, action)) {
            sink.accept(
                    root + "/heights/" + block.x() + "/" + block.y(),
                    OfflinePage.JSON,
                    files.heights(map, block.x(), block.y()).orElseThrow());
        }
        // These are small, and the shading of sight needs them all round its eye.
        for (Pyramid.Cell block : files.coverBlocksIn(map, action.grown(SIGHT_METRES))) {
            sink.accept(
                    root + "/cover/" + block.x() + "/" + block.y(),
                    OfflinePage.JSON,
                    files.cover(map, block.x(), block.y()).orElseThrow());
        }
        takeWholeZooms(action, budgetBytes * 2 / 3);
        takeWhileThereIsRoom(debrief.agenda().stream()
                .filter(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT)
                .sorted(Comparator.comparingInt(AgendaItem::rank))
                .map(AgendaItem::box)
                .filter(Objects::nonNull)
                .toList());
    }

    /** From the coarsest to the last that is likely to fit. */
    private void takeWholeZooms(Bounds box, long shareBytes) throws IOException {
        for (int zoom = 0; zoom <= pyramid.maxZoom(); zoom++) {
            // A tile more all round, since a screen shows more than the box.
            Bounds shown = box.grown(pyramid.tile(zoom, 0, 0).width());
            List<Pyramid.Cell> cells = pyramid.over(shown, map.info().bounds(), zoom);
            if (tiles > 0 && spentBytes + spentBytes / tiles * cells.size() * themes.size() > shareBytes) {
                return;
            }
            for (Pyramid.Cell cell : cells) {
                take(zoom, cell);
            }
        }
    }

    private void takeWhileThereIsRoom(List<Bounds> fights) throws IOException {
        for (int zoom = 0; zoom <= pyramid.zoomFor(FINE_METRES_A_PIXEL); zoom++) {
            for (Bounds fight : fights) {
                for (Pyramid.Cell cell : pyramid.over(fight, map.info().bounds(), zoom)) {
                    if (spentBytes >= budgetBytes) {
                        return;
                    }
                    take(zoom, cell);
                }
            }
        }
    }

    private void take(int zoom, Pyramid.Cell cell) throws IOException {
        String path = root + "/tiles/" + zoom + "/" + cell.x() + "/" + cell.y();
        if (!asked.add(path)) {
            return;
        }
        for (boolean dark : themes) {
            Optional<BaseMap.Tile> tile = map.tile(zoom, cell.x(), cell.y(), new BaseMap.Look(dark, false));
            if (tile.isPresent()) {
                sink.accept(
                        dark ? path + "?theme=dark" : path,
                        tile.get().mediaType(),
                        tile.get().bytes());
                spentBytes += tile.get().bytes().length;
                tiles++;
            }
        }
    }
}
