package org.hotwash.mission.verdict;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.mission.Side;

/**
 * The one account of a recording that every screen and export shows. These records are also its JSON. It names entities
 * by id only, so it holds no person's name.
 *
 * @param forces in order of side
 * @param relations between all pairs of factions that have units, in order of time
 * @param entities in order of id. One that is not listed is the AI, or a vehicle, exactly as it was reported.
 * @param losses in order of time, with those that count for nothing
 */
public record Verdicts(
        int rules,
        Heights heights,
        List<Force> forces,
        List<Relation> relations,
        List<Casting> entities,
        List<Loss> losses) {
    /** Raise it with each change that can alter a verdict, so that the library and the history are worked out again. */
    public static final int RULES = 1;

    /** What the third number of a position is measured from. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Heights {
        SEA,
        GROUND,
        /** The source gave none, so all are 0. */
        NONE
    }

    /**
     * The factions of one side that are never hostile to each other. It is what the tables call a side.
     *
     * @param name empty for the side's usual name
     * @param colour {@code #RRGGBB}
     */
    public record Force(Side side, String name, String colour, List<String> factions) {}

    /** Who an entity is, from frame to frame. Its first spell also covers the frames before it. */
    public record Casting(int id, List<Spell> spells) {}
}
