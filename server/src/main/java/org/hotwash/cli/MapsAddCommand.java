package org.hotwash.cli;

import java.nio.file.Path;
import java.util.List;
import org.hotwash.settings.Folders;
import org.hotwash.terrain.ground.HeightPicture;
import org.hotwash.terrain.imagery.MapOverrides;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description =
                "Adds maps, and prints the id of each. Adding the same source again replaces its map. Heights, roads and names join the world's other ground.")
final class MapsAddCommand extends LibraryCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "An OCAP map folder or a folder of them, a folder of Reforger tiles, a zip of any of those,"
                            + " PMTiles, one image, a grad_meh export, heights as ESRI ASCII, 16-bit PNG or JSON, a list of places, or a terrain's file.")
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

    @Option(
            names = "--height-range",
            paramLabel = "LOW,HIGH",
            description = "The heights of black and white in a 16-bit PNG, in metres, as -204.78,375.53.")
    private String heightRange = "";

    @Override
    void run() {
        MapOverrides.Size metres;
        try {
            metres = size.isEmpty() ? null : MapOverrides.Size.parse(size);
        } catch (IllegalArgumentException unusable) {
            throw badArgument("--size: " + unusable.getMessage());
        }
        HeightPicture.Range range;
        try {
            range = heightRange.isEmpty() ? null : HeightPicture.Range.parse(heightRange);
        } catch (IllegalArgumentException unusable) {
            throw badArgument("--height-range: " + unusable.getMessage());
        }
        Folders.createData(settings());
        MapImports.add(
                this, paths, new MapOverrides(world.strip(), MapsCommand.Game.key(game), name, metres, places, range));
    }
}
