package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import java.util.Set;
import org.hotwash.messages.Message;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What one player went through. These records are also its JSON, and their indices point into the {@link Debrief}.
 * While kill counts are hidden, nothing in it depends on whom they killed.
 *
 * @param key what stands for them in a link
 * @param keys all that a link may have for them, since any of their lives will do
 * @param headline how it went for them, in one sentence that can stand alone
 * @param summary the sentences that follow it
 * @param squadFate null if they had no squad, or were alone in it
 * @param peakSeconds their last death, or else their weightiest highlight
 * @param box what a camera should show of their route; null if they have none
 * @param route in order of time, as are the lists after it
 */
public record PersonStory(
        String name,
        String key,
        @JsonIgnore Set<String> keys,
        int force,
        Message headline,
        Message summary,
        @Nullable Message squadFate,
        double peakSeconds,
        @Nullable Bounds box,
        List<SquadStory.Leg> route,
        List<Life> lives,
        List<Highlight> highlights) {
    /**
     * From their arrival or a respawn to their next death, or to when they were last seen.
     *
     * @param at where it ended
     * @param ending where that was, and from where the blow came
     * @param moments with the death, and with what their grenades and mines did after it
     */
    public record Life(
            double startSeconds,
            double endSeconds,
            Fate fate,
            @Nullable GroundPoint at,
            Message ending,
            List<Moment> moments) {}

    /** How a life ended. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Fate {
        DIED,
        SURVIVED,
        /** They vanished alive before the end, as one does who leaves the server. */
        LEFT
    }

    /**
     * Something that they did, or that happened to them.
     *
     * @param index into the kills, downs or treatments
     * @param text of a move
     * @param at where the victim or patient was, or where a move began
     */
    public record Moment(
            Kind kind,
            double seconds,
            @Nullable Integer index,
            @Nullable Wound wound,
            @Nullable Message text,
            @Nullable GroundPoint at) {}

    /** What a moment or a highlight is about. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Kind {
        MOVE,
        /** Of anybody, or of a vehicle. */
        KILL,
        WOUND,
        DOWN,
        /** Given or received. */
        TREATMENT,
        DEATH
    }

    /**
     * Hits from one attacker and weapon in quick succession. The rest is of the first.
     *
     * @param attacker null if nobody is known, or it was the victim
     */
    public record Wound(
            Kill.Party victim,
            Kill.@Nullable Party attacker,
            int hits,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String weapon,
            @Nullable Integer range,
            @Nullable GroundPoint from) {}

    /** A stretch that is worth watching, in the shape of the story's other chapters. */
    public record Highlight(
            String id,
            Kind kind,
            Message title,
            Message summary,
            double startSeconds,
            double endSeconds,
            @Nullable Bounds box,
            List<Integer> kills) {}

    /** A measure of the memory that it takes, as in {@link Analysis#rows}. */
    long rows() {
        long points = route.stream().mapToLong(leg -> 4 + leg.points().size()).sum();
        long moments =
                lives.stream().mapToLong(life -> 10 + life.moments.size()).sum();
        return 20 + points / 4 + moments + 10L * highlights.size();
    }
}
