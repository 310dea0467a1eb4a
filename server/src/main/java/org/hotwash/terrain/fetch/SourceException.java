package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.time.Instant;

/** A host has not given what it was asked for. The message names it. */
final class SourceException extends IOException {
    private final Instant notBefore;

    SourceException(String host, String problem) {
        this(host, problem, Instant.EPOCH);
    }

    SourceException(String host, String problem, Instant notBefore) {
        super(host + " " + problem);
        this.notBefore = notBefore;
    }

    /** When the host wants to be asked again. */
    Instant notBefore() {
        return notBefore;
    }
}
