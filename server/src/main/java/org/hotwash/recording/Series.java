package org.hotwash.recording;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.hotwash.mission.Detail;

/** The kinds of block in a package. Each is cut by time, so that a reader loads only what it shows. */
public enum Series {
    TRACKS("tracks/%05d.bin.gz"),
    SHOTS("shots/%05d.bin.gz"),
    EVENTS("events/%05d.json.gz"),
    MARKERS("markers/%05d.json.gz"),
    TELEMETRY("telemetry/%05d.json.gz"),
    CHAT("private/chat/%05d.json.gz");

    /** Those that hold events, which is all but the tracks. */
    public static final Set<Series> OF_EVENTS = Collections.unmodifiableSet(EnumSet.range(SHOTS, CHAT));

    private final String entryPattern;

    Series(String entryPattern) {
        this.entryPattern = entryPattern;
    }

    /** Its key in the manifest. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a block of this series may have this name. So a manifest cannot pass off a private entry as open. */
    boolean owns(String entry) {
        int digits = entryPattern.indexOf('%');
        return entry.startsWith(entryPattern.substring(0, digits))
                && entry.substring(digits)
                        .matches("\\d{1,9}" + Pattern.quote(entryPattern.substring(digits + "%05d".length())));
    }

    String entry(int index) {
        return String.format(Locale.ROOT, entryPattern, index);
    }

    static Series of(Detail detail) {
        if (detail instanceof Detail.Shot) {
            return SHOTS;
        } else if (detail instanceof Detail.MarkerChange || detail instanceof Detail.Projectile) {
            return MARKERS;
        } else if (detail instanceof Detail.GameClock || detail instanceof Detail.FrameRate) {
            return TELEMETRY;
        }
        boolean isChat = detail instanceof Detail.Chat
                || (detail instanceof Detail.Other other && other.name().equals("chat"));
        return isChat ? CHAT : EVENTS;
    }
}
