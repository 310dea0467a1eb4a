package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.hotwash.io.log.Failures;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description = "Reads all of each package, and exits with 1 if any is damaged.",
        modelTransformer = SettingFlags.Folders.class)
final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "ID", arity = "1..*", description = RecordingArgument.HELP)
    private List<String> recordings;

    @Override
    public Integer call() {

        int exitCode = 0;
        for (String recording : recordings) {
            try (PackageReader reader = RecordingArgument.open(recording, command)) {
                Path file = reader.file();
                PackageVerifier.verify(file);
                command.commandLine().getOut().println(Terminal.plain(file + ": ok"));
            } catch (IOException fault) {
                Terminal.complain(command, Failures.describe(fault));
                exitCode = 1;
            }
        }
        return exitCode;
    }
}
