package org.hotwash.cli;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.hotwash.app.Stores;
import org.hotwash.cluster.FolderMirror;
import org.hotwash.settings.BadSettingException;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Runs a command. Around one that uses maps, it makes this machine's maps and the bucket's alike. */
final class CommandRunner {
    private static final Set<String> USE_MAPS = Set.of("maps", "migrate", "import", "view", "export", "report");

    private CommandRunner() {}

    static int execute(ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine last = commands.get(commands.size() - 1);
        boolean usesMaps = parsed.hasSubcommand()
                && USE_MAPS.contains(commands.get(1).getCommandName())
                && commands.stream()
                        .noneMatch(command -> command.isUsageHelpRequested() || command.isVersionHelpRequested());
        if (!usesMaps) {
            return new CommandLine.RunLast().execute(parsed);
        }
        try (Stores stores = Stores.of(SettingFlags.read(last.getCommandSpec()))) {
            List<FolderMirror> mirrors = stores.mapMirrors();
            sync(mirrors);
            int exitCode = new CommandLine.RunLast().execute(parsed);
            sync(mirrors);
            return exitCode;
        } catch (IOException | BadSettingException failure) {
            throw new CommandLine.ExecutionException(last, "cannot share the maps", failure);
        }
    }

    private static void sync(List<FolderMirror> mirrors) throws IOException {
        for (FolderMirror mirror : mirrors) {
            mirror.sync();
        }
    }
}
