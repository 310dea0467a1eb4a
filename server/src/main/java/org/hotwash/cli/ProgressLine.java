package org.hotwash.cli;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Model.CommandSpec;

/** The line of standard error on which a progress bar is drawn. */
final class ProgressLine {
    private static final int WIDTH = 79;

    private final CommandSpec command;

    ProgressLine(CommandSpec command) {
        this.command = command;
    }

    ProgressBar start(String task, int steps) {
        return new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                // In a log, each drawing is a line.
                .setUpdateIntervalMillis(Terminal.isInteractive() ? 200 : 5_000)
                .build();
    }

    void clear() {
        if (Terminal.isInteractive()) {
            draw(" ".repeat(WIDTH));
        }
    }

    /** No bar is drawn in the middle of it. */
    synchronized void printInstead(Runnable printing) {
        clear();
        printing.run();
    }

    private synchronized void draw(String line) {
        command.commandLine()
                .getErr()
                .printf(Terminal.isInteractive() ? "%s\r" : "%s%n", line)
                .flush();
    }
}
