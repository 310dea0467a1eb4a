package org.hotwash.io.json;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Reads dates and times as games and other tools write them. */
public final class Times {
    private Times() {}

    /** ISO 8601, in UTC unless it has an offset. Null if it is not that, or its year does not have four digits. */
    public static @Nullable Instant parse(String text) {
        try {
            var time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    text.strip().replace(' ', 'T'), OffsetDateTime::from, LocalDateTime::from);
            OffsetDateTime zoned =
                    time instanceof OffsetDateTime exact ? exact : ((LocalDateTime) time).atOffset(ZoneOffset.UTC);
            return zoned.getYear() > 1000 && zoned.getYear() < 9000 ? zoned.toInstant() : null;
        } catch (DateTimeException notIso) {
            return null;
        }
    }

    /** A date without a time, as its noon in UTC, which is that date in most zones. Null if it is not that. */
    public static @Nullable Instant parseDay(String text) {
        return parse(text.strip() + "T12:00");
    }
}
