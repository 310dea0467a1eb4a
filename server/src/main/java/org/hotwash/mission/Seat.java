package org.hotwash.mission;

/** A unit's place in a vehicle. */
public record Seat(int unit, Role role) {

    /** What the unit does aboard. */
    public enum Role {
        UNKNOWN(0),
        DRIVER(1),
        GUNNER(2),
        COMMANDER(3),
        PASSENGER(4);

        private final int code;

        Role(int code) {
            this.code = code;
        }

        /** The number that the feed and the package use. */
        public int code() {
            return code;
        }

        public static Role ofCode(int code) {
            return switch (code) {
                case 1 -> DRIVER;
                case 2 -> GUNNER;
                case 3 -> COMMANDER;
                case 4 -> PASSENGER;
                default -> UNKNOWN;
            };
        }
    }
}
