package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.hotwash.library.Importer;
import org.hotwash.storage.Failures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Imports files one by one, under a progress bar. One that fails does not stop the rest. */
final class ImportRun implements Closeable {
    interface Step {
        Importer.Result run() throws IOException;
    }

    private final CommandSpec command;
    private final @Nullable ProgressBar bar;
    private int added;
    private int known;
    private int failed;

    ImportRun(CommandSpec command, int files) {
        this.command = command;
        bar = files < 2
                ? null
                : new ProgressBarBuilder()
                        .setTaskName("Importing")
                        .setInitialMax(files)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setConsumer(new DelegatingProgressBarConsumer(this::draw, Terminal.BAR_WIDTH))
                        // In a log, each drawing is a line.
                        .setUpdateIntervalMillis(Terminal.isInteractive() ? 200 : 5_000)
                        .build();
    }

    private synchronized void draw(String line) {
        command.commandLine()
                .getErr()
                .printf(Terminal.isInteractive() ? "%s\r" : "%s%n", line)
                .flush();
    }

    void take(Path file, Step step) {
        try {
            Importer.Result result = step.run();
            added += result.isNew() ? 1 : 0;
            known += result.isNew() ? 0 : 1;
            say(() -> {
                command.commandLine().getOut().println(result.id());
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

    private synchronized void say(Runnable printing) {
        if (bar != null && Terminal.isInteractive()) {
            draw(" ".repeat(Terminal.BAR_WIDTH));
        }
        printing.run();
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
                    .printf("%d imported, %d already in the library, %d failed%n", added, known, failed)
                    .flush());
        }
    }
}
