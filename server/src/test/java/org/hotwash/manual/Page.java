package org.hotwash.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A Markdown file, and the parts of it that can be checked. */
record Page(Path path, String text) {
    private static final String FENCED = "(?ms)^ *```.*?\n(.*?)^ *```";
    private static final String INLINE = "`([^`]+)`";

    static Page read(Path path) {
        try {
            return new Page(path, Files.readString(path).replace("\r\n", "\n"));
        } catch (IOException failure) {
            throw new UncheckedIOException(path.toString(), failure);
        }
    }

    /** The first group of each match. */
    static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    static List<String> inlineCode(String prose) {
        return find(INLINE, prose).stream()
                .map(code -> code.replaceAll("\\s+", " "))
                .toList();
    }

    String prose() {
        return text.replaceAll(FENCED, "");
    }

    /** Each inline span, and each line of a block with its continuations. */
    List<String> code() {
        List<String> code = new ArrayList<>(inlineCode(prose()));
        find(FENCED, text)
                .forEach(block -> code.addAll(block.replace("\\\n", " ").lines().toList()));
        return code;
    }

    /** The code in the first column of the tables whose header begins with this word. */
    List<String> rowNames(String header) {
        String rows = String.join("", find("(?m)^\\| " + header + " .*\n((?:\\|.*\n)+)", prose()));
        return inlineCode(String.join(" ", find("(?m)^\\|([^|]*)", rows)));
    }

    /** The targets of links and images. */
    List<String> links() {
        return find("(?m)(?:]\\(|^\\[[^]]+]: +|\\b(?:src|href)=\")([^)\"\\s]+)", prose().replaceAll(INLINE, ""));
    }

    /** As GitHub makes them from the headings. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        for (String heading : find("(?m)^#+ (.+)", prose())) {
            String slug = heading.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String anchor = slug;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = slug + "-" + repeat;
            }
        }
        return anchors;
    }
}
