package org.hotwash.settings;

import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.encoding.TextReader;
import org.hotwash.storage.Failures;
import org.hotwash.storage.LimitedInput;

/**
 * A file of {@code NAME=value} lines, with the names of the environment.
 *
 * <p>Backslashes mean nothing special, so a Windows path is written as it is. A line that begins with {@code #} is a
 * comment, and quotes around a whole value are dropped.
 */
final class ConfigFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final Pattern LINE = Pattern.compile("(?:export\\s+)?(\\w+)\\s*=\\s*(?:\"(.*)\"|'(.*)'|(.*))");

    private ConfigFile() {}

    static Map<String, String> read(Path file, List<String> names) {
        Map<String, String> values = new HashMap<>();
        try (InputStream in = Files.newInputStream(file);
                BufferedReader lines = new BufferedReader(new TextReader(new LimitedInput(in, MAX_BYTES)))) {
            int number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String place = file + ", line " + ++number;
                // Trimming also drops the Ctrl-Z with which old tools end a file.
                String text = line.replace('\u00A0', ' ').trim();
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
            throw new BadSettingException("HOTWASH_CONFIG: cannot read " + file + ": " + Failures.describe(unreadable));
        }
        return values;
    }
}
