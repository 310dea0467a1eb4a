package org.hotwash.cli;

import java.io.Closeable;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** The line of standard error on which a progress bar is drawn. */
final class ProgressLine implements Closeable {
    private static final int WIDTH = 79;
    private static final int PERCENT = 100;
    private static final Duration QUIET = Duration.ofMillis(300);

    private final PrintWriter err;
    private @Nullable ProgressBar shareBar;
    private @Nullable Instant begun;

    ProgressLine(PrintWriter err) {
        this.err = err;
    }

    /** For work that tells its share. The bar appears only once the work has taken a moment. */
    void show(String task, double share) {
        if (begun == null) {
            begun = Instant.now();
        } else if (shareBar == null && Instant.now().isAfter(begun.plus(QUIET))) {
            shareBar = start(task, PERCENT);
        }
        if (shareBar != null) {
            shareBar.stepTo(Math.round(share * PERCENT));
        }
    }

    /** Clears the bar that {@link #show} drew. The next call starts another. */
    @Override
    public void close() {
        if (shareBar != null) {
            shareBar.close();
            clear();
        }
        shareBar = null;
        begun = null;
    }

    /** For work in a known number of steps. The caller steps the bar and closes it. */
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

    private void clear() {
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
        err.printf(Terminal.isInteractive() ? "%s\r" : "%s%n", line).flush();
    }
}
