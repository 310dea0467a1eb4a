package org.hotwash.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.hotwash.archive.Release;
import org.hotwash.settings.BadSettingException;
import org.hotwash.storage.Failures;
import org.jdbi.v3.core.JdbiException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code hotwash} command. It exits with 0 on success, 1 on failure, and 2 for a bad argument or setting. */
@Command(
        name = "hotwash",
        description = "After-action review for Arma Reforger and Arma 3.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 110,
        abbreviateSynopsis = true,
        subcommands = {
            ServerCommand.Serve.class,
            ServerCommand.Relay.class,
            ServerCommand.Logger.class,
            DemoCommand.class,
            ViewCommand.class,
            ImportCommand.class,
            MigrateCommand.class,
            ListCommand.class,
            DeleteCommand.class,
            ExportCommand.class,
            ReportCommand.class,
            MapsCommand.class,
            InspectCommand.class,
            VerifyCommand.class,
            ReindexCommand.class,
            PasswordCommand.class,
            TokenCommand.class,
            KeyCommand.class,
            DoctorCommand.class,
            BackupCommand.Make.class,
            BackupCommand.Restore.class,
            MoveCommand.class,
            ReplayCommand.class,
            SimulateCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(MapSharing::execute)
                .setExecutionExceptionHandler(Main::report);
    }

    private static int report(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof IOException
                || failure instanceof UncheckedIOException
                || failure instanceof JdbiException
                || failure instanceof BadSettingException) {
            Terminal.complain(command.getCommandSpec(), Failures.describe(failure));
            return failure instanceof BadSettingException ? 2 : 1;
        }
        throw failure;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Hotwash " + Release.VERSION};
        }
    }
}
