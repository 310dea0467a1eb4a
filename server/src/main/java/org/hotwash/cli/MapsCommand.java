package org.hotwash.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Assignments;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapEntry;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "maps",
        description =
                "Fetches, adds, lists, assigns, removes and exports maps. A running server sees each change at once.",
        subcommands = {
            MapsFetchCommand.class,
            MapsAddCommand.class,
            MapsCommand.ListAll.class,
            MapsCommand.Assign.class,
            MapsCommand.Remove.class,
            MapsExportCommand.class
        })
final class MapsCommand {
    static final String MAP_HELP = "A map's id, as hotwash maps list shows it.";

    /** A game, as recordings name it. */
    enum Game {
        REFORGER,
        ARMA3;

        /** Empty for either. */
        static String key(@Nullable Game game) {
            return game == null ? "" : game.name().toLowerCase(Locale.ROOT);
        }
    }

    /** The map's own spelling of its id. */
    static String existing(Atlas atlas, String id) throws IOException {
        return atlas.find(id)
                .orElseThrow(() -> new IOException("there is no map " + id + ". hotwash maps list shows the ids"))
                .info()
                .id();
    }

    static String size(BaseMap.Info map) {
        return Math.round(map.bounds().width()) + " x "
                + Math.round(map.bounds().depth()) + " m";
    }

    @Command(name = "list", description = "Lists the maps, with tabs between the columns.")
    static final class ListAll extends LibraryCommand {
        @Override
        void run() {
            Atlas atlas = atlas();
            err().println("ID\tWORLDS\tSIZE\tFROM\tNAME");
            for (MapEntry map : MapEntry.allOf(atlas)) {
                String id = map.info().id();
                Stream<String> assigned = atlas.assignments().all().stream()
                        .filter(each -> each.map().equals(id))
                        .map(each -> inGame(each.world(), each.game()) + " (assigned)");
                String worlds = Stream.concat(map.worlds().stream().map(world -> inGame(world, map.game())), assigned)
                        .collect(Collectors.joining(", "));
                Stream<String> columns = Stream.of(
                        id, worlds, size(map.info()), map.format(), map.info().name());
                out().println(columns.map(Terminal::plain).collect(Collectors.joining("\t")));
                map.warnings().forEach(warning -> warn(id + ": " + warning));
            }
        }

        private static String inGame(String world, String game) {
            return game.isEmpty() ? world : world + " in " + game;
        }
    }

    @Command(name = "assign", description = "Makes a map the first choice for a world's recordings.")
    static final class Assign extends LibraryCommand {
        @Parameters(index = "0", paramLabel = "MAP", description = MAP_HELP)
        private String map;

        @Parameters(index = "1", paramLabel = "WORLD", description = "As hotwash list shows it.")
        private String world;

        @Option(names = "--game", paramLabel = "GAME", description = "Only for reforger, or only for arma3.")
        private @Nullable Game game;

        @Option(names = "--undo", description = "Withdraw that assignment instead.")
        private boolean undo;

        @Override
        void run() throws IOException {
            Atlas atlas = atlas();
            Assignments.Assignment assignment =
                    new Assignments.Assignment(Slugs.ofWorld(world), Game.key(game), existing(atlas, map));
            if (!undo) {
                atlas.assignments().assign(assignment);
            } else if (atlas.assignments().all().contains(assignment)) {
                atlas.assignments().remove(assignment.world(), assignment.game());
            } else {
                throw new IOException(map + " is not assigned so. hotwash maps list shows the assignments");
            }
        }
    }

    @Command(
            name = "remove",
            description =
                    "Deletes a map and its assignments. A surveyed terrain is surveyed again at its next mission.")
    static final class Remove extends LibraryCommand {
        @Parameters(paramLabel = "MAP", description = MAP_HELP)
        private String map;

        @Override
        void run() throws IOException {
            Atlas atlas = atlas();
            atlas.remove(existing(atlas, map));
        }
    }
}
