package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Importer;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Remarks;
import org.jspecify.annotations.Nullable;

/** Imports files one by one, under a progress bar. One that fails does not stop the rest. */
final class FileImports implements Closeable {
    private final Subcommand command;
    private final ProgressLine line;
    private final @Nullable ProgressBar bar;
    private final List<MissionInfo> missions = new ArrayList<>();
    private int added;
    private int known;
    private int deleted;
    private int failed;

    FileImports(Subcommand command, int files) {
        this.command = command;
        line = new ProgressLine(command.err());
        bar = files < 2 ? null : line.start("Importing", files);
    }

    void take(Path file, IOSupplier<Importer.Result> step) {
        try {
            Importer.Result result = step.get();
            added += result.outcome() == Importer.Outcome.ADDED ? 1 : 0;
            known += result.outcome() == Importer.Outcome.KNOWN ? 1 : 0;
            deleted += result.staysDeleted() ? 1 : 0;
            if (!result.staysDeleted()) {
                missions.add(result.manifest().mission());
            }
            say(() -> report(file, result));
        } catch (IOException failure) {
            String cause = Failures.describe(failure);
            fail(cause.startsWith(file.toString()) ? cause : file + ": " + cause);
        }
        if (bar != null) {
            bar.step();
        }
    }

    /** Those that are now in the library. */
    List<MissionInfo> missions() {
        return missions;
    }

    private void report(Path file, Importer.Result result) {
        command.out().println(result.id());
        if (result.staysDeleted()) {
            command.warn(
                    file + ": " + result.deletion() + " To bring it back, use hotwash import --restore on this file.");
        }
        for (Remarks.Warning warning : result.manifest().remarks().warnings()) {
            command.warn(file + ": " + Wording.ENGLISH.text(warning) + ": " + warning.count());
        }
    }

    void fail(String problem) {
        failed++;
        say(() -> command.complain(problem));
    }

    private void say(Runnable printing) {
        if (bar == null) {
            printing.run();
        } else {
            line.printInstead(printing);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
        if (bar != null || known > 0) {
            String earlier = deleted == 0 ? "" : deleted + " deleted earlier, ";
            say(() -> command.err()
                    .println(added + " imported, " + known + " already in the library, " + earlier + failed
                            + " failed"));
        }
    }
}
