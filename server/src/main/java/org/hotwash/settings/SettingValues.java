package org.hotwash.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.net.WebAddress;

/** Reads the values of settings. A refusal's message is what was expected. */
final class SettingValues {
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,6}(?:\\.\\d{1,6})?) ?([kmgt])(i?)b?");
    private static final int SHORTEST_TOKEN = 16;
    private static final int SMALLEST_SPOOL = 1_000_000;

    private SettingValues() {}

    static Path path(String text) {
        try {
            return Path.of(text).toAbsolutePath().normalize();
        } catch (InvalidPathException invalid) {
            throw new IllegalArgumentException("a path that is valid on this system", invalid);
        }
    }

    static String key(String text) {
        return require(
                text.matches("[!-~]*"),
                text,
                "ASCII letters, digits and punctuation with no spaces, since it goes in a header");
    }

    /** Tokens are not rate-limited, so they must be too long to guess. */
    static String token(String text) {
        return require(
                text.isEmpty() || text.length() >= SHORTEST_TOKEN,
                key(text),
                "at least " + SHORTEST_TOKEN + " characters");
    }

    static WebAddress bucket(String text) {
        WebAddress address = WebAddress.parse(text);
        require(
                !address.toString().equals(address.origin()),
                text,
                "a URL that names the bucket, as https://s3.example.org/bucket does");
        return address;
    }

    static Boolean flag(String text) {
        return require(text.matches("(?i)true|false|yes|no|on|off|1|0"), text, "true or false")
                .matches("(?i)true|yes|on|1");
    }

    /** With a slash before it and none after; empty for none. */
    static String prefix(String text) {
        String prefix = ("/" + text).replaceAll("/+", "/").replaceFirst("/$", "");
        return require(prefix.matches("(/[\\w~-][\\w.~-]*)*"), prefix, "a path of letters and digits, such as /aar");
    }

    /** A bare number is refused, since "500" taken as bytes would empty the archive. */
    static Long size(String text) {
        if (text.equals("0")) {
            return 0L;
        }
        Matcher size = SIZE.matcher(text);
        require(size.matches(), text, "a size with its unit, such as 500MB or 20GiB");
        int power = "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        return Math.round(
                Double.parseDouble(size.group(1)) * Math.pow(size.group(3).isEmpty() ? 1000 : 1024, power));
    }

    /** A bare number is seconds, as in Athena. */
    static Duration interval(String text) {
        Duration interval = GoDuration.parse(withUnit(text, "s"));
        require(interval.compareTo(Duration.ofHours(1)) <= 0, text, "an hour at most");
        return interval;
    }

    /** In milliseconds, or -1. A bare number is minutes, as in Athena. */
    static Long delay(String text) {
        try {
            return text.equals("-1")
                    ? -1
                    : GoDuration.parse(withUnit(text, "m")).toMillis();
        } catch (IllegalArgumentException other) {
            throw new IllegalArgumentException(
                    "a number of minutes, a duration such as 90s, or -1 to wait for a start command", other);
        }
    }

    private static String withUnit(String text, String unit) {
        return text.matches("[\\d.]+") ? text + unit : text;
    }

    static Long spoolSize(String text) {
        long size = size(text);
        require(size >= SMALLEST_SPOOL, text, "a size of 1MB or more");
        return size;
    }

    static Integer port(String text) {
        int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        require(port >= 1 && port <= 65_535, text, "a port from 1 to 65535");
        return port;
    }

    private static String require(boolean valid, String value, String expected) {
        if (!valid) {
            throw new IllegalArgumentException(expected);
        }
        return value;
    }
}
