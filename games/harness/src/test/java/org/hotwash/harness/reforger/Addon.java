package org.hotwash.harness.reforger;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.hotwash.harness.enforce.Declarations;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.Source;
import org.hotwash.testing.Checkout;

/** The Reforger addon as it is shipped, and the short list of the game's declarations that it is checked against. */
public final class Addon {
    public static final Path FOLDER = Checkout.ROOT.resolve("games/reforger/addon");
    public static final Path SHORT_LIST = FOLDER.resolveSibling("engine-api.c");

    private static final Pattern PROJECT =
            Pattern.compile("GameProject \\{\\s+ID \"\\w+\"\\s+GUID \"[0-9A-F]{16}\"\\s+TITLE \"[^\"]+\""
                    + "\\s+Dependencies \\{\\s+\"58D0FB3206B6F859\"\\s+}\\s+}\\s*");

    private static final List<Source> SOURCES = readSources();

    private Addon() {}

    private static List<Source> readSources() {
        try {
            List<Source> sources = new ArrayList<>();
            for (Path file : Source.filesUnder(FOLDER)) {
                sources.add(Source.read(FOLDER, file));
            }
            return List.copyOf(sources);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static List<Source> sources() {
        return SOURCES;
    }

    /** The sources with one piece of one file replaced, to see whether a fault is noticed. */
    public static List<Source> sourcesWith(String fileName, String original, String replacement) {
        List<Source> sources = new ArrayList<>(SOURCES);
        sources.replaceAll(source -> {
            if (!source.path().endsWith("/" + fileName)) {
                return source;
            }
            String text = read(FOLDER.resolve(source.path()));
            return text.contains(original) ? Source.parse(source.path(), text.replace(original, replacement)) : source;
        });
        if (sources.equals(SOURCES)) {
            throw new IllegalArgumentException(fileName + " does not hold " + original);
        }
        return sources;
    }

    /** The sources with one more file. */
    public static List<Source> sourcesAnd(String path, String text) {
        List<Source> sources = new ArrayList<>(SOURCES);
        sources.add(Source.parse(path, text));
        return sources;
    }

    public static Declarations shortList() {
        Source list = Source.parse("engine-api.c", read(SHORT_LIST));
        if (!list.syntaxErrors().isEmpty()) {
            throw new IllegalStateException(String.join("\n", list.syntaxErrors()));
        }
        return new Declarations().add(list);
    }

    /** Refuses scripts that have faults. */
    public static Program compile(List<Source> sources) {
        Program program = Program.check(sources, shortList());
        if (!program.faults().isEmpty()) {
            throw new IllegalStateException(String.join("\n", program.faults()));
        }
        return program;
    }

    /** Whether Workbench could open this as a project that depends on the base game. */
    public static boolean isProjectFile(String text) {
        return PROJECT.matcher(text).matches();
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
