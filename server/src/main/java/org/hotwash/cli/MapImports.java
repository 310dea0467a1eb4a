package org.hotwash.cli;

import java.nio.file.Path;
import java.util.List;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapEntry;
import org.hotwash.terrain.imagery.ImageryMap;
import org.hotwash.terrain.imagery.MapImporter;
import org.hotwash.terrain.imagery.MapOverrides;

/** Adds maps from a terminal, and tells how each went. */
final class MapImports implements MapImporter.Listener {
    private final LibraryCommand command;
    private final Atlas atlas;
    private final boolean migrating;
    private final ProgressLine bar;

    private MapImports(LibraryCommand command, boolean migrating) {
        this.command = command;
        this.migrating = migrating;
        atlas = command.atlas();
        bar = new ProgressLine(command.err());
    }

    /** Prints each map's id. */
    static void add(LibraryCommand command, List<Path> paths, MapOverrides overrides) {
        MapImports run = new MapImports(command, false);
        paths.forEach(path -> run.add(path, overrides));
    }

    /** Leaves alone any map that is there already, and only warns of one that fails. */
    static void migrate(LibraryCommand command, Path mapsFolder) {
        new MapImports(command, true).add(mapsFolder, MapOverrides.NONE);
    }

    private void add(Path path, MapOverrides overrides) {
        new MapImporter(atlas.imagery(), atlas.terrains(), overrides, MapImporter.COMMAND_WHOLE_SIDE, this).add(path);
    }

    @Override
    public boolean wants(String id) {
        return !migrating
                || (atlas.imagery().find(id).isEmpty()
                        && atlas.terrains().find(id).isEmpty());
    }

    @Override
    public void progress(String id, double share) {
        bar.show(id, share);
    }

    @Override
    public void added(ImageryMap map, boolean replaced) {
        announce(MapEntry.of(map), replaced ? "Replaced" : "Added");
    }

    @Override
    public void added(Terrain.About terrain) {
        announce(MapEntry.of(atlas, terrain), "Added");
    }

    private void announce(MapEntry map, String verb) {
        bar.close();
        if (!migrating) {
            command.out().println(map.info().id());
        }
        command.err()
                .println(Terminal.plain(verb + " the map " + map.info().name() + " for the world "
                        + String.join(" or ", map.worlds()) + ": " + map.format() + ", " + MapsCommand.size(map.info())
                        + (map.places() == 0 ? "" : ", places: " + map.places())));
        map.warnings().forEach(warning -> command.warn(map.info().id() + ": " + warning));
    }

    @Override
    public void leftOut(String where, String cause) {
        bar.close();
        command.warn(where + ": " + cause);
    }

    @Override
    public void failed(String where, String cause, String needs) {
        bar.close();

        String problem = cause.contains(where + ":") ? cause : where + ": " + cause;
        if (migrating) {
            command.warn("no map was taken from " + problem);
        } else {
            command.complain(problem + (needs.isEmpty() ? "" : " with --" + needs.replace(" ", " and --")));
        }
    }
}
