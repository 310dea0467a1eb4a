package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What is known of a mission when it starts.
 *
 * @param world the terrain, as a slug
 * @param terrain the id of its fingerprint, or empty where the source gives none
 * @param game {@code reforger}, {@code arma3}, or empty where the source does not say
 * @param server the name under which the game server reports
 * @param frameSeconds the usual time from one frame to the next
 * @param dateOnly whether only the day of {@code startedAt} is known. That day is the one in UTC, whoever reads it, and
 *     the time of day serves only to put recordings in order.
 */
public record MissionInfo(
        String title,
        String author,
        String world,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String terrain,
        String game,
        String tag,
        String server,
        double frameSeconds,
        Instant startedAt,
        List<Faction> factions,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean dateOnly) {

    public static final String UNTITLED = "Untitled mission";

    /** For a mission whose start is known to the second. */
    public MissionInfo(
            String title,
            String author,
            String world,
            String terrain,
            String game,
            String tag,
            String server,
            double frameSeconds,
            Instant startedAt,
            List<Faction> factions) {
        this(title, author, world, terrain, game, tag, server, frameSeconds, startedAt, factions, false);
    }

    /** Stands in until the real {@code start} arrives. */
    public static MissionInfo unknown(Instant startedAt) {
        return new MissionInfo(UNTITLED, "", Slugs.UNKNOWN_WORLD, "", "", "", "", 1, startedAt, List.of());
    }

    /** A source's {@code captureDelay}, or one second if that is unusable. */
    public static double frameSecondsOf(double captureDelay, Warnings warnings) {
        if (captureDelay >= 0.001 && captureDelay <= 3_600) {
            return captureDelay;
        }
        warnings.add("warning.unusableCaptureDelay");
        return 1;
    }

    public MissionInfo retitled(String newTitle, String newTag, Instant newStart) {
        return new MissionInfo(
                newTitle, author, world, terrain, game, newTag, server, frameSeconds, newStart, factions, dateOnly);
    }

    public MissionInfo retimed(double newFrameSeconds, Instant newStart) {
        return new MissionInfo(
                title, author, world, terrain, game, tag, server, newFrameSeconds, newStart, factions, dateOnly);
    }

    /** With a change to what people typed. */
    public MissionInfo withText(UnaryOperator<String> change) {
        return new MissionInfo(
                change.apply(title),
                change.apply(author),
                world,
                terrain,
                game,
                change.apply(tag),
                server,
                frameSeconds,
                startedAt,
                factions,
                dateOnly);
    }

    public MissionInfo withDateOnly(boolean only) {
        return new MissionInfo(
                title, author, world, terrain, game, tag, server, frameSeconds, startedAt, factions, only);
    }

    public Side sideOf(String factionKey) {
        for (Faction faction : factions) {
            if (faction.key().equals(factionKey)) {
                return faction.side();
            }
        }
        return Side.ofKey(factionKey);
    }

    /** The time of a frame in a source that has no finer clock. */
    public long nominalMs(int frame) {
        return Math.round(frame * frameSeconds * 1000);
    }
}
