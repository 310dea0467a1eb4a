package org.hotwash.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has. A command exits with 1 if it throws, or if it has complained of anything. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    private boolean failed;

    abstract void run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        run();
        return failed ? 1 : 0;
    }

    final Settings settings() {
        return SettingFlags.read(spec);
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final void warn(String warning) {
        Terminal.warn(spec, warning);
    }

    /** For a failure after which the command goes on. */
    final void complain(String problem) {
        Terminal.complain(spec, problem);
        markFailed();
    }

    final void markFailed() {
        failed = true;
    }

    final ParameterException badArgument(String problem) {
        return new ParameterException(spec.commandLine(), problem);
    }
}
