package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.io.json.JsonValues;

/** Tells which maker a folder of tiles without a {@code map.json} comes from. */
final class TileLayouts {
    private static final String REFORGER = "reforger";

    private TileLayouts() {}

    static TileSource source(SourceFolder folder, SourceFolder.Item sample, MapOverrides overrides) throws IOException {
        TileTree tree = new TileTree(folder);
        boolean isInner = folder.name().matches("(?i)lods|tiles|tile_cache");
        List<String> names = folder.upwards(isInner ? 3 : 1).stream()
                .map(SourceFolder::name)
                .filter(name -> !name.matches("(?i)tile_cache|site|web"))
                .toList();
        Optional<SourceFolder.Item> places = folder.nearest(PlacesFile.FILE, isInner ? 2 : 1);
        boolean satellite = folder.name().matches("(?is).*_sat");
        TileSource.Copier lods = job -> LodTiles.copy(tree, overrides, job);
        if (sample.stem().equalsIgnoreCase("tile")) {
            return new TileSource(MapLabel.named(names, "lods", REFORGER, "EnfusionMapMaker tiles"), places, lods);
        } else if (!satellite && sample.hasEnding("jpe?g") && LodTiles.fits(tree)) {
            return new TileSource(MapLabel.named(names, "tiles", REFORGER, "reforger-map-tools tiles"), places, lods);
        }
        JsonNode entry = PaddedTiles.entryFor(folder);
        MapLabel label = satellite
                ? MapLabel.named(names, "sat", REFORGER, "GeNeFRAG tiles")
                : MapLabel.named(names, "tiles", "", "plain tiles");
        String why = "the tiles do not say how much ground they cover, and there is no "
                + (satellite ? PaddedTiles.LIST + " that lists them" : OcapFolder.DESCRIPTION) + " beside them";
        return new TileSource(label.describedAs(JsonValues.text(entry.path("name")), ""), places, job -> {
            if (!entry.isMissingNode() && overrides.size() == null) {
                return new PaddedTiles(tree, job, false).copy(entry);
            }
            MapOverrides.Size size = overrides.requireSize(why);
            boolean fromSouth = !satellite && RowOrder.countsFromSouth(tree, folder, job.warnings());
            return new PaddedTiles(tree, job, fromSouth).copy(size);
        });
    }
}
