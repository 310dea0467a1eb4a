package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.mission.Side;

/**
 * Where things happened, on a grid of squares that counts from the terrain's origin.
 *
 * @param layers none is empty
 */
public record HeatMaps(List<Layer> layers) {
    /**
     * One measure of one side. The layers of one measure share their size of square.
     *
     * @param cellMetres a square's edge
     * @param max its greatest value
     * @param cells {@code [column, row, value]} for each square that has a value. Its south-west corner lies at
     *     {@code column * cellMetres} east and {@code row * cellMetres} north.
     */
    public record Layer(Measure measure, Side side, int force, int cellMetres, int max, List<int[]> cells) {}

    /** What a value counts. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Measure {
        /** The side's units that died there. */
        DEATHS,
        /** The shots that it fired from there. */
        FIRE,
        /** The seconds that its living units spent there, after the idle start. */
        PRESENCE
    }
}
