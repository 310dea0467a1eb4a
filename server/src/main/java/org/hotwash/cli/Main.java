package org.hotwash.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.hotwash.Release;
import org.hotwash.io.log.Failures;
import org.hotwash.settings.BadSettingException;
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
        abbreviateSynopsis = true)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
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
            SimulateCommand.class);

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(commandLine(arguments).execute(arguments));
    }

    /** If the arguments name a command, it is the only one: to describe them all takes a fifth of a second. */
    public static CommandLine commandLine(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine hotwash = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(command -> hotwash.addSubcommand(new CommandLine(command)));
        return hotwash.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(CommandRunner::execute)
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
