package org.hotwash.mission.verdict;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one death or wreck. Null is unknown.
 *
 * @param attacker a vehicle only where nobody can tell who of its crew fired. For a collision, the driver.
 * @param firedFrom the vehicle that the attacker was in
 * @param aboard the vehicle that the victim was in
 * @param range of the blow, in centimetres
 * @param at where the victim died
 * @param struckAt where the victim was at the blow, if that came earlier
 * @param from where the blow came from
 * @param blowMs when the blow fell, if that was earlier
 * @param debit the victim's figure that it adds to. Null, as is the credit, for a loss that stays out of totals.
 * @param credit the attacker's figure that it adds to
 * @param notes why the verdict differs from the game's word, or stays out of totals
 * @param reported the game's word; null if it reported nothing
 */
public record Loss(
        int frame,
        long ms,
        Party victim,
        Cause cause,
        @Nullable Party attacker,
        @Nullable Integer firedFrom,
        @Nullable Integer aboard,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String weapon,
        @Nullable Integer range,
        @Nullable Position at,
        @Nullable Position struckAt,
        @Nullable Position from,
        @Nullable Long blowMs,
        @Nullable Figure debit,
        @Nullable Figure credit,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Note> notes,
        @Nullable Reported reported) {

    /** An entity as it was in a frame, which selects its {@link Spell}. */
    public record Party(int entity, int frame) {}

    /** What a {@code killed} event said. */
    public record Reported(
            @Nullable Integer attacker,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String weapon,
            @Nullable Integer distance) {}

    /** A column of the statistics. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Figure {
        DEATHS,
        VEHICLES_LOST,
        KILLS,
        TEAM_KILLS,
        CIVILIAN_KILLS,
        VEHICLE_KILLS
    }

    /** A reason. The catalogue words each as {@code verdict.note.NAME}. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Note {
        /** It followed from an earlier hit, whose attacker, weapon, place and range it has. */
        EARLIER_HIT,
        /** The recording has no hits, but the named attacker's earlier shot ended at the victim. */
        EARLIER_SHOT,
        /** The attacker had placed or thrown the weapon earlier, and the range is from there. */
        PLACED_EARLIER,
        /** The game named nobody, but the attacker's explosion went off there at that moment. */
        EXPLOSION,
        /** The victim died with a vehicle, and has that vehicle's attacker. */
        WITH_VEHICLE,
        /** The vehicle was lost just after its crew was killed, and has their attacker. */
        WITH_CREW,
        /** The game named a vehicle, and the attacker was its gunner. */
        GUNNER,
        /** The game named the weapon that the attacker carried, while they fired the vehicle's. */
        MOUNTED_GUN,
        /** The attacker had died, left or changed body since the blow. */
        ATTACKER_GONE,
        /** The game measured the range to where the attacker was later, so that range is not used. */
        RANGE_UNKNOWN,
        /** The game blamed the vehicle itself, or someone aboard it. */
        CRASH,
        /** The game blamed the driver of a friendly or an empty vehicle that ran into the victim. */
        COLLISION,
        /** A Game Master or Zeus killed the victim. */
        GAME_MASTER,
        /** The two are of different sides, which were allied. */
        ALLIES,
        /** The two are of one side, but of hostile factions. */
        HOSTILE_FACTION,
        /** Nobody had used the vehicle, so whose it was is not known. */
        UNUSED_VEHICLE,
        /** The game reported nothing, but the victim's rows turned dead. */
        UNREPORTED,

        // These make it no loss.
        LEFT_SERVER,
        REPEATED,
        /** A parachute or an ejection seat. */
        PARACHUTE,
        SPECTATOR,
        DRONE_CREW,
        EMPTY_SLOT,
        ABANDONED,

        // These keep a loss out of totals.
        BEFORE_START,
        AFTER_OUTCOME,
        TRIMMED
    }
}
