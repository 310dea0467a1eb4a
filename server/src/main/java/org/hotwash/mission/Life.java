package org.hotwash.mission;

/** How a unit or vehicle is doing. A destroyed vehicle is dead. */
public enum Life {
    DEAD(0),
    ALIVE(1),
    UNCONSCIOUS(2);

    private final int code;

    Life(int code) {
        this.code = code;
    }

    /** The number that the feed, the package and OCAP files all use. */
    public int code() {
        return code;
    }

    public static Life ofCode(int code) {
        return switch (code) {
            case 0 -> DEAD;
            case 1 -> ALIVE;
            case 2 -> UNCONSCIOUS;
            default -> throw new IllegalArgumentException("life must be 0, 1 or 2, not " + code);
        };
    }
}
