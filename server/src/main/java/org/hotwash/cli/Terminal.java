package org.hotwash.cli;

import java.io.Console;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import org.hotwash.mission.MissionInfo;
import org.slf4j.LoggerFactory;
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

    /** Only for someone at a terminal. The address is printed anyway, so a failure needs no word. */
    static void openInBrowser(String url) {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        List<String> opener = system.startsWith("windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("mac") ? "open" : "xdg-open", url);
        try {
            if (isInteractive()) {
                new ProcessBuilder(opener)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectErrorStream(true)
                        .start();
            }
        } catch (IOException noOpener) {
            LoggerFactory.getLogger(Terminal.class).debug("No browser could be opened", noOpener);
        }
    }

    /** When a mission began, as far as that is known. */
    static String start(MissionInfo mission) {
        return String.format(
                Locale.ROOT,
                mission.dateOnly() ? "%tF" : "%1$tF %1$tR UTC",
                mission.startedAt().atZone(ZoneOffset.UTC));
    }
}
