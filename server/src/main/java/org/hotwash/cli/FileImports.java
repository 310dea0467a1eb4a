package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import me.tongfei.progressbar.ProgressBar;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Importer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Imports files one by one, under a progress bar. One that fails does not stop the rest. */
final class FileImports implements Closeable {
    interface Step {
        Importer.Result run() throws IOException;
    }

    private final CommandSpec command;
    private final ProgressLine line;
    private final @Nullable ProgressBar bar;
    private int added;
    private int known;
    private int deleted;
    private int failed;

    FileImports(CommandSpec command, int files) {
        this.command = command;
        line = new ProgressLine(command);
        bar = files < 2 ? null : line.start("Importing", files);
    }

    void take(Path file, Step step) {
        try {
            Importer.Result result = step.run();
            added += result.outcome() == Importer.Outcome.ADDED ? 1 : 0;
            known += result.outcome() == Importer.Outcome.KNOWN ? 1 : 0;
            deleted += result.staysDeleted() ? 1 : 0;
            say(() -> {
                command.commandLine().getOut().println(result.id());
                if (result.staysDeleted()) {
                    Terminal.warn(
                            command,
                            file + ": " + result.deletion()
                                    + " To bring it back, use hotwash import --restore on this file.");
                }
                result.manifest()
                        .remarks()
                        .warnings()
                        .forEach(warning ->
                                Terminal.warn(command, file + ": " + warning.text() + ": " + warning.count()));
            });
        } catch (IOException failure) {
            String cause = Failures.describe(failure);
            fail(cause.startsWith(file.toString()) ? cause : file + ": " + cause);
        }
        if (bar != null) {
            bar.step();
        }
    }

    void fail(String problem) {
        failed++;
        say(() -> Terminal.complain(command, problem));
    }

    private void say(Runnable printing) {
        if (bar == null) {
            printing.run();
        } else {
            line.printInstead(printing);
        }
    }

    int exitCode() {
        return failed == 0 ? 0 : 1;
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
        if (bar != null || known > 0) {
            say(() -> command.commandLine()
                    .getErr()
                    .printf(
                            "%d imported, %d already in the library, %s%d failed%n",
                            added, known, deleted == 0 ? "" : deleted + " deleted earlier, ", failed)
                    .flush());
        }
    }
}
