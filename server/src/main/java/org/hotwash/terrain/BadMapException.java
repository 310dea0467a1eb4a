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

    /** The one of the {@link MapOverrides} that would mend it, {@code size} or {@code world}, or else empty. */
    public String needs() {
        return needs;
    }
}
