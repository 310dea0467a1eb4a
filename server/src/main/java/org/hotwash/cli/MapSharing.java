package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.hotwash.settings.BadSettingException;
import org.hotwash.storage.Failures;
import org.hotwash.storage.LogThrottle;
import org.hotwash.storage.Mirror;
import org.hotwash.storage.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Keeps this machine's maps and the bucket's alike: all along in a server, and around a command that uses them. */
final class MapSharing implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(MapSharing.class);
    private static final Set<String> COMMANDS = Set.of("maps", "migrate", "export", "report");

    private final ScheduledExecutorService timer = Threads.timer("maps");
    private final LogThrottle throttle = new LogThrottle();

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks log their own failures.
    MapSharing(List<Mirror> mirrors) {
        mirrors.forEach(mirror -> timer.scheduleWithFixedDelay(() -> follow(mirror), 0, 1, TimeUnit.SECONDS));
    }

    private void follow(Mirror mirror) {
        try {
            mirror.syncIfChanged();
        } catch (IOException | RuntimeException failure) {
            if (!timer.isShutdown() && throttle.allows("maps")) {
                LOG.error("Cannot share the maps: {}", Failures.describe(failure));
            }
        }
    }

    /** Runs any command. */
    static int execute(ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine last = commands.get(commands.size() - 1);
        boolean usesMaps = parsed.hasSubcommand()
                && COMMANDS.contains(commands.get(1).getCommandName())
                && commands.stream()
                        .noneMatch(command -> command.isUsageHelpRequested() || command.isVersionHelpRequested());
        if (!usesMaps) {
            return new CommandLine.RunLast().execute(parsed);
        }
        try (Stores stores = Stores.of(SettingFlags.read(last.getCommandSpec()))) {
            List<Mirror> mirrors = stores.mapMirrors();
            sync(mirrors);
            int exitCode = new CommandLine.RunLast().execute(parsed);
            sync(mirrors);
            return exitCode;
        } catch (IOException | BadSettingException failure) {
            throw new CommandLine.ExecutionException(last, "cannot share the maps", failure);
        }
    }

    private static void sync(List<Mirror> mirrors) throws IOException {
        for (Mirror mirror : mirrors) {
            mirror.sync();
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        Threads.finish(timer);
    }
}
