package org.hotwash.archive;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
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

    String entry(int index) {
        return String.format(Locale.ROOT, entryPattern, index);
    }

    static Series of(Detail detail) {
        if (detail instanceof Detail.Shot) {
            return SHOTS;
        } else if (detail instanceof Detail.MarkerChange) {
            return MARKERS;
        } else if (detail instanceof Detail.GameClock || detail instanceof Detail.FrameRate) {
            return TELEMETRY;
        }
        return detail instanceof Detail.Chat ? CHAT : EVENTS;
    }
}
