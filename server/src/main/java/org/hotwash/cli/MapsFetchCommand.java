package org.hotwash.cli;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.app.OpenLibrary;
import org.hotwash.library.RecordedGround;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;
import org.hotwash.settings.Folders;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapEntry;
import org.hotwash.terrain.fetch.FetchStatus;
import org.hotwash.terrain.fetch.FetchStatus.State;
import org.hotwash.terrain.fetch.MapFetcher;
import org.hotwash.terrain.fetch.Played;
import org.hotwash.terrain.fetch.Sources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fetch",
        modelTransformer = SettingFlags.Fetching.class,
        description =
                "Fetches maps from public hosts and keeps them, and prints the id of each. Run it again to resume.")
final class MapsFetchCommand extends Subcommand {
    @Parameters(paramLabel = "WORLD", arity = "1..*", description = "As hotwash list shows it.")
    private List<String> worlds;

    @Option(
            names = "--as",
            paramLabel = "NAME",
            description = "What the hosts call that world, such as one of its candidates.")
    private String name = "";

    @Option(names = "--game", paramLabel = "GAME", description = "reforger or arma3. Default: that of its recordings.")
    private MapsCommand.@Nullable Game game;

    /** OCAP2's player fetches a missing map by itself, so an admin who comes from it may not know that maps are needed. */
    static void nameWorldsWithoutMap(Subcommand command, Atlas atlas, Collection<MissionInfo> missions) {
        Set<String> bare = new TreeSet<>();
        missions.stream()
                .filter(mission -> !atlas.hasMap(mission))
                .forEach(mission -> bare.add(Slugs.ofWorld(mission.world())));
        bare.remove(Slugs.UNKNOWN_WORLD);
        if (!bare.isEmpty()) {
            String data = Stream.of("--data", "--config")
                    .filter(command.spec.commandLine().getParseResult()::hasMatchedOption)
                    .map(flag ->
                            " " + flag + " \"" + command.spec.findOption(flag).getValue() + "\"")
                    .collect(Collectors.joining());
            command.err()
                    .println(
                            Terminal.plain((bare.size() == 1 ? "This world has no map: " : "These worlds have no map: ")
                                    + String.join(", ", bare) + ". To get " + (bare.size() == 1 ? "one" : "them")
                                    + ", run: hotwash maps fetch " + String.join(" ", bare) + data));
        }
    }

    @Override
    void run() throws IOException {
        Sources sources = Sources.of(settings());
        if (!name.isEmpty() && worlds.size() > 1) {
            throw badArgument("--as can name only one world");
        } else if (sources.addresses().isEmpty()) {
            throw new IOException("there is nowhere to fetch from, since HOTWASH_MAP_SOURCES is none");
        }
        Folders.createData(settings());
        Atlas atlas = new Atlas(settings().mapsFolder());
        try (OpenLibrary open = OpenLibrary.of(settings())) {
            Played played = new RecordedGround(open.database(), open.library(), List::of);
            try (MapFetcher fetcher = new MapFetcher(settings().mapsFolder(), atlas, sources, played)) {
                for (String world :
                        worlds.stream().map(Slugs::ofWorld).distinct().toList()) {
                    for (String its : gamesOf(world, played)) {
                        report(world, its, fetch(fetcher, world, its), sources, atlas);
                    }
                }
            }
        }
    }

    private List<String> gamesOf(String world, Played played) {
        List<String> games = played.worlds().stream()
                .filter(each -> game == null && each.is(world, ""))
                .map(each -> each.mission().game())
                .distinct()
                .toList();
        return games.isEmpty() ? List.of(MapsCommand.Game.key(game)) : games;
    }

    private FetchStatus fetch(MapFetcher fetcher, String world, String its) throws IOException {
        try (ProgressLine line = new ProgressLine(err())) {
            return fetcher.fetchNow(world, its, name, share -> line.show("Fetching " + world, share));
        }
    }

    private void say(String text) {
        err().println(Terminal.plain(text));
    }

    private void report(String world, String its, FetchStatus status, Sources sources, Atlas atlas) {
        for (FetchStatus.Found found : status.found()) {
            say(world + ": " + String.join(", ", found.parts()) + " from " + found.host()
                    + (Slugs.ofWorld(found.name()).equals(world) ? "" : ", which calls it " + found.name())
                    + (found.credit().isEmpty() ? "" : ". Credit: " + found.credit()));
        }
        MapEntry.allOf(atlas).stream()
                .filter(map -> !status.found().isEmpty() && map.worlds().contains(world))
                .filter(map ->
                        its.isEmpty() || map.game().isEmpty() || map.game().equals(its))
                .forEach(map -> out().println(map.info().id()));
        if (status.state() == State.MISSED) {
            complain(world + ": no map is at " + String.join(", ", sources.hosts())
                    + ". If it has another name there, give that with --as. Or add a file with hotwash maps add");
        } else if (status.state() == State.UNSURE) {
            complain(
                    world
                            + ": no map surely is this world. The Maps page shows the candidates under your tracks. To choose one:");
            for (FetchStatus.Candidate each : status.candidates()) {
                say("  hotwash maps fetch " + world + " --as " + each.name() + "    " + each.title() + ", "
                        + Math.round(each.bounds().width()) + " m, from " + each.host());
            }
        }
        if (status.state() == State.FAILED) {
            complain(world + ": " + status.problem() + ". Run this again to resume");
        } else if (!status.problem().isEmpty()) {
            warn(world + ": " + status.problem());
        }
    }
}
