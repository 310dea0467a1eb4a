package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.io.log.Failures;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Reads all of each package, and exits with 1 if any is damaged.")
final class VerifyCommand extends LibraryCommand {
    @Parameters(paramLabel = "ID", arity = "1..*", description = RecordingArgument.HELP)
    private List<String> recordings;

    @Override
    void run() {

        for (String recording : recordings) {
            try (PackageReader reader = RecordingArgument.open(recording, spec)) {
                Path file = reader.file();
                PackageVerifier.verify(file);
                out().println(Terminal.plain(file + ": ok"));
            } catch (IOException fault) {
                complain(Failures.describe(fault));
            }
        }
    }
}
