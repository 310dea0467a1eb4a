package org.hotwash.export.report;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.debrief.Phrases;
import org.hotwash.messages.Message;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;

/** Figures and names as a reader wants them. */
public record ReportText(Wording wording) {
    public String title(MissionInfo mission, int part) {
        String title = mission.title().isBlank() ? wording.text("mission.untitledMission") : mission.title();
        return part > 1 ? wording.text("report.titleOfPart", Map.of("title", title, "part", part)) : title;
    }

    /** {@code hotwash_island} reads as {@code Hotwash Island}. */
    public static String terrain(MissionInfo mission) {
        return Arrays.stream(mission.world().split("[_-]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }

    /** As {@code 1:05:09}. */
    public static String clock(double seconds) {
        long whole = Math.max(0, (long) seconds);
        return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    /** As the player's clock shows it: {@code 5:09}, or {@code 1:05:09} from an hour on. */
    public static String elapsed(double seconds) {
        return clock(seconds).replaceFirst("^0:0?", "");
    }

    /** As in the player: {@code 40 s}, {@code 12 min}, {@code 1 h} or {@code 1 h 5 min}. */
    public String length(double seconds) {
        return wording.text(seconds < 1 ? Message.of("unit.seconds", "seconds", 0) : Phrases.duration(seconds));
    }

    /** With an ellipsis in place of what is past this many characters. */
    public static String cut(String text, int kept) {
        if (text.length() <= kept) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(kept)) ? Math.max(0, kept - 1) : kept) + "…";
    }

    String date(Instant instant) {
        String time = String.format(Locale.ROOT, "%tR", instant.atZone(ZoneOffset.UTC));
        return wording.text("report.date", Map.of("day", day(instant), "time", time));
    }

    public String day(Instant instant) {
        ZonedDateTime at = instant.atZone(ZoneOffset.UTC);
        return wording.text(
                "report.day", Map.of("day", at.getDayOfMonth(), "month", at.getMonthValue(), "year", at.getYear()));
    }

    String number(int value) {
        return wording.text("report.number", Map.of("value", value));
    }

    String metres(int metres) {
        return wording.text("report.metres", Map.of("metres", metres));
    }

    String kilometres(int metres) {
        return wording.text("report.kilometres", Map.of("kilometres", metres / 1000.0));
    }

    static String joined(String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isBlank()).collect(Collectors.joining(" · "));
    }
}
