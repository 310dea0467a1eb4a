package org.hotwash.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.cli.Main;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Holds the command lines in a page to picocli's model. */
final class Commands {
    private static final CommandSpec ROOT = Main.commandLine().getCommandSpec();

    /** Where the word is the program, and not the name of a user, a service or an image. */
    private static final String INVOCATION =
            "(?:(?:^\\s*(?:\\w+=\\S* )*|[;&|] )(?:\\S*[/\\\\])?|\\.[/\\\\])hotwash(?:\\.cmd)? +((?:[a-z]|--)[^#|;&>'\"]*)";

    private Commands() {}

    /** Those that do something, which leaves out {@code hotwash} and {@code hotwash maps}. */
    static List<CommandSpec> all() {
        return leaves(ROOT).toList();
    }

    private static Stream<CommandSpec> leaves(CommandSpec command) {
        return command.subcommands().isEmpty()
                ? Stream.of(command)
                : command.subcommands().values().stream().flatMap(child -> leaves(child.getCommandSpec()));
    }

    static List<String> faults(Page page) {
        List<String> faults = new ArrayList<>();
        for (String code : page.code()) {
            List<String> lines = new ArrayList<>(Page.find(INVOCATION, code));
            if (startsWithCommand(code) && code.contains(" -")) {
                lines.add(code);
            }
            lines.stream().filter(line -> !isValid(line)).forEach(line -> faults.add("hotwash " + line.strip()));
            if (code.matches("--\\w.*") && all().stream().noneMatch(command -> hasFlags(command, code))) {
                faults.add(code);
            }
        }
        // A table's row that begins with a command describes that command's flags.
        for (String row : Page.find("(?m)^\\| (`.*)", page.prose())) {
            List<String> code = Page.inlineCode(row);
            if (!code.isEmpty() && startsWithCommand(code.get(0))) {
                code.stream()
                        .filter(flag -> flag.startsWith("--"))
                        .map(flag -> code.get(0) + " " + flag)
                        .filter(line -> !isValid(line))
                        .forEach(line -> faults.add("hotwash " + line));
            }
        }
        return faults;
    }

    private static boolean startsWithCommand(String code) {
        return ROOT.subcommands().containsKey(code.split(" ", -1)[0]);
    }

    private static boolean isValid(String line) {
        CommandSpec command = commandOf(line);
        return command != null && hasFlags(command, line);
    }

    private static @Nullable CommandSpec commandOf(String line) {
        CommandSpec command = ROOT;
        for (String word : Page.find("(\\S+)", line)) {
            if (command.subcommands().isEmpty() || !word.matches("[a-z].*")) {
                break;
            }
            CommandLine child = command.subcommands().get(word);
            if (child == null) {
                return null;
            }
            command = child.getCommandSpec();
        }
        return command;
    }

    private static boolean hasFlags(CommandSpec command, String line) {
        return command.optionsMap().keySet().containsAll(Page.find("(?<!\\S)(--?[a-zA-Z][\\w-]*)", line));
    }
}
