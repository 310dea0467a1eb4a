package org.hotwash.settings;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.bytes.Text;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;

/**
 * A file of {@code NAME=value} lines, with the names of the environment.
 *
 * <p>Backslashes mean nothing special, so a Windows path is written as it is. A comment begins with a {@code #} that is
 * first in its line or has spaces around it. Quotes around a whole value are dropped.
 */
final class ConfigFile {

    private static final Pattern LINE =
            Pattern.compile("(?:export\\s+)?(\\w+)\\s*=\\s*(?:\"(.*?)\"|'(.*?)'|(.*?))(?:\\s+#\\s.*)?");

    private ConfigFile() {}

    static Map<String, String> read(Path file, List<String> names) {
        Map<String, String> values = new HashMap<>();
        try {
            int number = 0;
            for (String line : Text.read(file).lines().toList()) {
                String place = file + ", line " + ++number;
                String text = trimmed(line);
                if (text.isEmpty() || text.startsWith("#")) {
                    continue;
                }
                Matcher parts = LINE.matcher(text);
                if (!parts.matches()) {
                    throw new BadSettingException(place + ": expected NAME=value");
                }
                String name = parts.group(1).toUpperCase(Locale.ROOT);
                if (!names.contains(name)) {
                    throw new BadSettingException(
                            place + ": there is no setting " + name + ". See hotwash serve --help");
                }
                values.put(
                        name,
                        requireNonNullElse(
                                parts.group(2), requireNonNullElse(parts.group(3), Objects.toString(parts.group(4)))));
            }
        } catch (IOException unreadable) {
            throw new BadSettingException("HOTWASH_CONFIG: cannot read " + file + ": "
                    + Failures.describe(unreadable).replace(file + ": ", ""));
        }
        return values;
    }

    /** Changes these settings, and keeps every other line. An empty value removes its setting. The file becomes UTF-8. */
    static void write(Path file, Map<String, String> values) throws IOException {
        boolean exists = Files.exists(file);
        String old = exists ? Text.read(file) : "";
        Map<String, String> unwritten = new LinkedHashMap<>(values);
        List<String> lines = new ArrayList<>();
        for (String line : old.replace("\u001A", "").lines().toList()) {
            Matcher parts = LINE.matcher(trimmed(line));
            String name = parts.matches() ? parts.group(1).toUpperCase(Locale.ROOT) : "";
            if (!values.containsKey(name)) {
                lines.add(line);
            } else {
                addLine(lines, name, requireNonNullElse(unwritten.remove(name), ""));
            }
        }
        unwritten.forEach((name, value) -> addLine(lines, name, value));

        String lineEnd = old.contains("\r\n") ? "\r\n" : old.contains("\n") ? "\n" : System.lineSeparator();
        Path target = exists ? file.toRealPath() : file;
        DurableFiles.replace(target, draft -> {
            if (exists) {
                // The file may hold secrets, so its permissions must carry over.
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(draft, String.join(lineEnd, lines) + lineEnd);
        });
    }

    private static void addLine(List<String> lines, String name, String value) {
        if (!value.isEmpty()) {
            lines.add(name + "=" + (value.matches("[\"'].*|.*\\s#\\s.*") ? '"' + value + '"' : value));
        }
    }

    /** Trimming also drops the Ctrl-Z with which old tools end a file. */
    private static String trimmed(String line) {
        return line.replace('\u00A0', ' ').trim();
    }
}
