package org.hotwash.cli;

import java.io.Console;
import picocli.CommandLine.Model.CommandSpec;

/** Writes to a terminal, which users' text must not steer. */
final class Terminal {

    private Terminal() {}

    @SuppressWarnings("SystemConsoleNull") // From Java 22 there may be a console without a terminal, so it is asked.
    static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    static void complain(CommandSpec command, String problem) {
        command.commandLine().getErr().println("hotwash: " + plain(problem));
    }

    static void warn(CommandSpec command, String warning) {
        command.commandLine().getErr().println("warning: " + plain(warning));
    }

    static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
