package org.hotwash.formats.offline;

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
    /** Enough to tell one house from the next. */
    private static final double FINE_METRES_A_PIXEL = 1;

    private final Set<String> taken = new HashSet<>();
    private final BaseMap map;
    private final MapFiles.Sink sink;
    private long bytesLeft;

    OfflineMap(BaseMap map, long budgetBytes, MapFiles.Sink sink) {
        this.map = map;
        this.sink = sink;
        bytesLeft = budgetBytes;
    }

    void gather(MapFiles files, Bounds action, Debrief debrief) throws IOException {
        files.around(map, action, bytesLeft * 2 / 3, this::take);
        List<Bounds> fights = debrief.agenda().stream()
                .filter(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT)
                .sorted(Comparator.comparingInt(AgendaItem::rank))
                .map(AgendaItem::box)
                .filter(Objects::nonNull)
                .toList();
        Pyramid pyramid = map.info().pyramid();
        for (int zoom = 0; zoom <= pyramid.zoomFor(FINE_METRES_A_PIXEL); zoom++) {
            for (Bounds fight : fights) {
                for (Pyramid.Cell cell : pyramid.over(fight, map.info().bounds(), zoom)) {
                    if (bytesLeft <= 0) {
                        return;
                    }
                    takeTile(zoom, cell, false);
                    if (map.info().kind().equals(TopoMaps.KIND)) {
                        takeTile(zoom, cell, true);
                    }
                }
            }
        }
    }

    private void takeTile(int zoom, Pyramid.Cell cell, boolean dark) throws IOException {
        String path = "api/maps/" + map.info().id() + "/tiles/" + zoom + "/" + cell.x() + "/" + cell.y()
                + (dark ? "?theme=dark" : "");
        if (taken.add(path)) {
            Optional<BaseMap.Tile> tile = map.tile(zoom, cell.x(), cell.y(), new BaseMap.Look(dark, false));
            if (tile.isPresent()) {
                take(path, tile.get().mediaType(), tile.get().bytes());
            }
        }
    }

    private void take(String path, String mediaType, byte[] content) throws IOException {
        taken.add(path);
        bytesLeft -= mediaType.startsWith("image/") ? content.length : 0;
        sink.accept(path, mediaType, content);
    }
}
