package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.encoding.JsonValues;

/** Tells which maker a folder of tiles without a {@code map.json} comes from. */
final class TileFolder {
    private static final String REFORGER = "reforger";

    private TileFolder() {}

    static Source source(Folder folder, Folder.Item sample, Hints hints) throws IOException {
        TileTree tree = new TileTree(folder);
        boolean isInner = folder.name().matches("(?i)lods|tiles|tile_cache");
        List<String> names = folder.upwards(isInner ? 3 : 1).stream()
                .map(Folder::name)
                .filter(name -> !name.matches("(?i)tile_cache|site|web"))
                .toList();
        Optional<Folder.Item> places = folder.nearest(Places.FILE, isInner ? 2 : 1);
        boolean satellite = folder.name().matches("(?is).*_sat");
        if (sample.stem().equalsIgnoreCase("tile")) {
            return new Source(
                    Label.named(names, "lods", REFORGER, "EnfusionMapMaker tiles"),
                    places,
                    job -> LodTiles.copy(tree, hints, job));
        } else if (!satellite && sample.hasEnding("jpe?g") && LodTiles.fits(tree)) {
            return new Source(
                    Label.named(names, "tiles", REFORGER, "reforger-map-tools tiles"),
                    places,
                    job -> LodTiles.copy(tree, hints, job));
        }
        JsonNode entry = PaddedTiles.entryFor(folder);
        Label label = satellite
                ? Label.named(names, "sat", REFORGER, "GeNeFRAG tiles")
                : Label.named(names, "tiles", "", "plain tiles");
        String why = "the tiles do not say how much ground they cover, and there is no "
                + (satellite ? PaddedTiles.LIST + " that lists them" : OcapFolder.DESCRIPTION) + " beside them";
        return new Source(label.describedAs(JsonValues.text(entry.path("name")), ""), places, job -> {
            if (!entry.isMissingNode() && hints.size() == null) {
                return new PaddedTiles(tree, job, false).copy(entry);
            }
            Hints.Size size = hints.requireSize(why);
            boolean fromSouth = !satellite && RowOrder.countsFromSouth(tree, folder, job.warnings());
            return new PaddedTiles(tree, job, fromSouth).copy(size);
        });
    }
}
