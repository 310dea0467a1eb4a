package org.hotwash.mission.verdict;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;

/** Whose doing a loss was. Only the first three are anyone's kills. */
@EnumNaming(LowerCamelCaseStrategy.class)
public enum Cause {
    /** A hostile faction's. So is the loss of a vehicle that nobody had used. */
    ENEMY,
    /** The victim's own faction's, or an ally's. */
    FRIENDLY,
    /** The victim was a civilian who had not fought. */
    CIVILIAN,
    /** A crash, a collision, a vehicle that killed its own crew, or a Game Master's doing. */
    MISHAP,
    /** The victim's own, which is also how games report falls and respawning. */
    SELF,
    UNKNOWN,
    /** It was no loss at all. A note says why. */
    NONE
}
