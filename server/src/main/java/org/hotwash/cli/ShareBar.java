package org.hotwash.cli;

import java.io.Closeable;
import java.time.Duration;
import java.time.Instant;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** A progress bar for work that tells its share. It appears only once the work has taken a moment. */
final class ShareBar implements Closeable {
    private static final int STEPS = 100;
    private static final Duration QUIET = Duration.ofMillis(300);

    private final CommandSpec command;
    private @Nullable ProgressBar bar;
    private @Nullable Instant begun;

    ShareBar(CommandSpec command) {
        this.command = command;
    }

    void show(String task, double share) {
        if (begun == null) {
            begun = Instant.now();
        } else if (bar == null && Instant.now().isAfter(begun.plus(QUIET))) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, Terminal.BAR_WIDTH))
                    .setUpdateIntervalMillis(Terminal.isInteractive() ? 200 : 5_000)
                    .build();
        }
        if (bar != null) {
            bar.stepTo(Math.round(share * STEPS));
        }
    }

    private void draw(String line) {
        command.commandLine()
                .getErr()
                .printf(Terminal.isInteractive() ? "%s\r" : "%s%n", line)
                .flush();
    }

    /** Clears its line. The next {@link #show} starts another. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            if (Terminal.isInteractive()) {
                draw(" ".repeat(Terminal.BAR_WIDTH));
            }
        }
        bar = null;
        begun = null;
    }
}
