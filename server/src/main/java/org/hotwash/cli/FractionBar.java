package org.hotwash.cli;

import java.io.Closeable;
import java.time.Duration;
import java.time.Instant;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** A progress bar for work that tells its share. It appears only once the work has taken a moment. */
final class FractionBar implements Closeable {
    private static final int STEPS = 100;
    private static final Duration QUIET = Duration.ofMillis(300);

    private final ProgressLine line;
    private @Nullable ProgressBar bar;
    private @Nullable Instant begun;

    FractionBar(CommandSpec command) {
        line = new ProgressLine(command);
    }

    void show(String task, double share) {
        if (begun == null) {
            begun = Instant.now();
        } else if (bar == null && Instant.now().isAfter(begun.plus(QUIET))) {
            bar = line.start(task, STEPS);
        }
        if (bar != null) {
            bar.stepTo(Math.round(share * STEPS));
        }
    }

    /** Clears its line. The next {@link #show} starts another. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            line.clear();
        }
        bar = null;
        begun = null;
    }
}
