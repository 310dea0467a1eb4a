package org.hotwash.settings;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as Go writes them, such as {@code 90s}, {@code 1.5h} and {@code 1h30m}, and also days, as {@code 90d}. */
public final class GoDuration {
    private static final Pattern PIECE =
            Pattern.compile("\\G(\\d{1,15}\\.?\\d{0,15}|\\.\\d{1,15})(ns|[u\u00B5\u03BC]s|ms|s|m|h|d)");
    private static final String EXPECTED = "a duration such as 90s, 30m or 1h30m";

    private GoDuration() {}

    public static Duration parse(String text) {
        String pieces = text.startsWith("+") ? text.substring(1) : text;
        if (pieces.equals("0")) {
            return Duration.ZERO;
        }
        BigDecimal nanos = BigDecimal.ZERO;
        int end = 0;
        for (Matcher piece = PIECE.matcher(pieces); piece.find(); end = piece.end()) {
            nanos = nanos.add(new BigDecimal(piece.group(1)).multiply(BigDecimal.valueOf(nanosIn(piece.group(2)))));
        }
        if (end == 0 || end < pieces.length() || nanos.toBigInteger().bitLength() >= Long.SIZE) {
            throw new IllegalArgumentException(EXPECTED);
        }
        return Duration.ofNanos(nanos.longValue());
    }

    static Duration parsePositive(String text) {
        Duration duration = parse(text);
        if (duration.toMillis() == 0) {
            throw new IllegalArgumentException(EXPECTED + ", above zero");
        }
        return duration;
    }

    private static long nanosIn(String unit) {
        return switch (unit) {
            case "d" -> TimeUnit.DAYS.toNanos(1);
            case "h" -> TimeUnit.HOURS.toNanos(1);
            case "m" -> TimeUnit.MINUTES.toNanos(1);
            case "s" -> TimeUnit.SECONDS.toNanos(1);
            case "ms" -> TimeUnit.MILLISECONDS.toNanos(1);
            case "ns" -> 1;
            default -> TimeUnit.MICROSECONDS.toNanos(1);
        };
    }
}
