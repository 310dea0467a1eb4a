package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * Something worth talking about.
 *
 * @param id the same each time the recording is analysed, as {@code engagement-1205}
 * @param rank 1 for the most important; no two share one
 * @param highlight whether it is one of the few that tell the story, none of which repeats another
 * @param summary a sentence or two
 * @param endSeconds equals the start, for something that took no time
 * @param peakSeconds the moment to show if there is time for only one
 * @param place null, as is the box, only where the data gives no position
 * @param box what a camera should show, as {@code [west, south, east, north]}
 * @param side the side that it is about: who opened fire, took the loss, captured or won
 * @param engagement the engagement that it is, or is part of
 */
public record AgendaItem(
        String id,
        Kind kind,
        int rank,
        boolean highlight,
        Message title,
        Message summary,
        double startSeconds,
        double endSeconds,
        double peakSeconds,
        @Nullable Place place,
        @Nullable Bounds box,
        @Nullable Side side,
        @Nullable Integer force,
        List<Integer> squads,
        List<Integer> kills,
        @Nullable Integer engagement) {

    /** What sort of thing it is. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Kind {
        FIRST_CONTACT,
        ENGAGEMENT,
        MASS_CASUALTIES,
        VEHICLE_LOSS,
        CAPTURE,
        FRIENDLY_FIRE,
        OUTCOME
    }
}
