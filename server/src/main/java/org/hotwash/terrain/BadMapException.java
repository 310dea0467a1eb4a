package org.hotwash.terrain;

import java.io.IOException;

/** A source that cannot become a map. */
public final class BadMapException extends IOException {
    private final String needs;

    public BadMapException(String cause) {
        this(cause, "");
    }

    public BadMapException(String cause, String needs) {
        super(cause);
        this.needs = needs;
    }

    /** What an admin could give to mend it, with spaces between: {@code size}, {@code world} or {@code height-range}. It may be empty. */
    public String needs() {
        return needs;
    }
}
