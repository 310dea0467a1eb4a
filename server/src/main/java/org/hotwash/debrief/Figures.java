package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of a person, squad, side or weapon. Null means that the data cannot show it, or that it is hidden.
 *
 * @param kills enemy units
 * @param teamKills other units of its own side and of its allies
 * @param civilianKills civilians who had not fought
 * @param vehicleKills vehicles that it destroyed, except its own side's, its allies' and civilians'
 * @param deaths from any cause
 * @param hits on anything but itself
 * @param longestKill the range of its longest kill
 * @param downs how often a unit fell unconscious
 * @param secondsDown all the time spent unconscious
 * @param secondsToAid the mean length of the downs that ended with the unit back up
 * @param treatments given to others
 * @param patients how many others those were given to
 * @param treatmentsReceived from others
 */
public record Figures(
        @Nullable Integer kills,
        @Nullable Integer teamKills,
        @Nullable Integer civilianKills,
        @Nullable Integer vehicleKills,
        @Nullable Integer deaths,
        @Nullable Integer vehiclesLost,
        @Nullable Integer shots,
        @Nullable Integer hits,
        @Nullable Integer longestKill,
        @Nullable Integer metresOnFoot,
        @Nullable Integer metresMounted,
        @Nullable Integer secondsAlive,
        @Nullable Integer downs,
        @Nullable Integer secondsDown,
        @Nullable Integer secondsToAid,
        @Nullable Integer treatments,
        @Nullable Integer patients,
        @Nullable Integer treatmentsReceived,
        Moments moments) {

    /**
     * What lies behind the figures. The first seven are indices into {@link Debrief#kills()}. Empty lists are left out
     * of the JSON.
     *
     * @param downs indices into {@link Debrief#downs()}
     * @param treatments indices into {@link Debrief#treatments()}, as are the two lists after it
     * @param patients the first treatment of each
     * @param engagements where it fired, hit, was hit or died: indices into {@link Debrief#engagements()}
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Moments(
            List<Integer> kills,
            List<Integer> teamKills,
            List<Integer> civilianKills,
            List<Integer> vehicleKills,
            List<Integer> deaths,
            List<Integer> vehiclesLost,
            @Nullable Integer longestKill,
            List<Integer> downs,
            List<Integer> treatments,
            List<Integer> patients,
            List<Integer> treatmentsReceived,
            List<Integer> engagements) {}
}
