package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.messages.Message;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * A part of the battle with one character. The phases lie end to end.
 *
 * @param box what its map should show; null if nobody has a position
 * @param losses of the sides that had any
 * @param agenda the items that begin in it, as indices; likewise the movements that end in it, and the findings that peak
 */
public record Phase(
        String id,
        Kind kind,
        double startSeconds,
        double endSeconds,
        Message title,
        Message summary,
        @Nullable Bounds box,
        List<Losses> losses,
        List<Integer> agenda,
        List<Integer> movements,
        List<Integer> findings,
        BattleMap map) {
    /** What mostly went on. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Kind {
        WAITING,
        APPROACH,
        FIGHTING,
        LULL
    }

    /** One side's. Those killed by their own side or its allies are among the deaths. */
    public record Losses(int force, int deaths, int byOwnSide, int vehicles) {}
}
