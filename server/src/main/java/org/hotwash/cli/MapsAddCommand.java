package org.hotwash.cli;

import java.nio.file.Path;
import java.util.List;
import org.hotwash.settings.Folders;
import org.hotwash.terrain.imagery.MapOverrides;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Adds maps, and prints the id of each. Adding the same source again replaces its map.")
final class MapsAddCommand extends LibraryCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "An OCAP map folder or a folder of them, a folder of Reforger tiles, a zip of any of those,"
                    + " raster PMTiles, one image, or a surveyed terrain's file.")
    private List<Path> paths;

    @Option(
            names = "--size",
            paramLabel = "METRES",
            description =
                    "The ground that it covers from west to east, as 4096, or east by north, as 4000x2000. An image needs it.")
    private String size = "";

    @Option(
            names = "--world",
            paramLabel = "WORLD",
            description = "The world that it shows. Default: from its own name.")
    private String world = "";

    @Option(names = "--game", paramLabel = "GAME", description = "Use it only for reforger, or only for arma3.")
    private MapsCommand.@Nullable Game game;

    @Option(names = "--name", paramLabel = "TEXT", description = "What the player calls it.")
    private String name = "";

    @Option(
            names = "--places",
            paramLabel = "FILE",
            description = "A JSON list of place names. Default: a places.json beside it.")
    private @Nullable Path places;

    @Override
    void run() {
        MapOverrides.Size metres;
        try {
            metres = size.isEmpty() ? null : MapOverrides.Size.parse(size);
        } catch (IllegalArgumentException unusable) {
            throw badArgument("--size: " + unusable.getMessage());
        }
        Folders.createData(settings());
        MapImports.add(this, paths, new MapOverrides(world.strip(), MapsCommand.Game.key(game), name, metres, places));
    }
}
