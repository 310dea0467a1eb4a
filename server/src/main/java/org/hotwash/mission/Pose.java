package org.hotwash.mission;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How an entity holds itself. Angles are whole degrees, and null means unknown. */
public record Pose(
        Stance stance,
        @Nullable Attitude attitude,
        @Nullable Aim turret) {

    public static final Pose UNKNOWN = new Pose(Stance.UNKNOWN, null, null);

    private static final Pose[] OF_UNITS = Arrays.stream(Stance.values())
            .map(stance -> stance == Stance.UNKNOWN ? UNKNOWN : new Pose(stance, null, null))
            .toArray(Pose[]::new);

    /** A unit's. */
    public enum Stance {
        UNKNOWN(0),
        STANDING(1),
        CROUCHING(2),
        PRONE(3),
        SWIMMING(4),
        FALLING(5);

        private final int code;

        Stance(int code) {
            this.code = code;
        }

        /** The number that the feed and the package use. */
        public int code() {
            return code;
        }

        public static Stance ofCode(int code) {
            return switch (code) {
                case 1 -> STANDING;
                case 2 -> CROUCHING;
                case 3 -> PRONE;
                case 4 -> SWIMMING;
                case 5 -> FALLING;
                default -> UNKNOWN;
            };
        }
    }

    /** A vehicle's. Pitch is positive with the nose up, and roll with the right side down. */
    public record Attitude(int pitch, int roll) {
        public Attitude {
            pitch = signed(pitch);
            roll = signed(roll);
        }
    }

    /** Where a vehicle's main gun points: from north and above the horizon, whichever way the hull lies. */
    public record Aim(int bearing, int elevation) {
        public Aim {
            bearing = Math.floorMod(bearing, 360);
            elevation = signed(elevation);
        }
    }

    /** Shares one object among all units of a stance. */
    public static Pose of(Stance stance, @Nullable Attitude attitude, @Nullable Aim turret) {
        return attitude == null && turret == null ? of(stance) : new Pose(stance, attitude, turret);
    }

    @SuppressWarnings("EnumOrdinal")
    public static Pose of(Stance stance) {
        return OF_UNITS[stance.ordinal()];
    }

    public boolean isKnown() {
        return stance != Stance.UNKNOWN || attitude != null || turret != null;
    }

    /** An angle, brought into the range -180 to 179. */
    public static int signed(int degrees) {
        return Math.floorMod(degrees + 180L, 360) - 180;
    }
}
