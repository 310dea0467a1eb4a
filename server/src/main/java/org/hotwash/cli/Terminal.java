package org.hotwash.cli;

import picocli.CommandLine.Model.CommandSpec;

/** Writes to a terminal, which users' text must not steer. */
final class Terminal {

    private Terminal() {}

    @SuppressWarnings(
            "SystemConsoleNull") // From Java 22 to 24 there is always one, which at worst draws a bar into a log.
    static boolean isInteractive() {
        return System.console() != null;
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
