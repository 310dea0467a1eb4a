package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.log.Failures;

/** Lets a fetch go on when one source or one part fails, and remembers what did. Not thread-safe. */
final class Attempts {
    private final Set<String> problems = new LinkedHashSet<>();
    private int failures;
    private Instant notBefore = Instant.EPOCH;

    /** False if it failed. Only giving up altogether is thrown. */
    boolean run(String source, IORunnable step) throws IOException {
        try {
            step.run();
            return true;
        } catch (IOException | RuntimeException failure) {
            // An answer that trips a reader counts too, or its host would be asked for it again in every round.
            // A reader between here and the client may have wrapped it.
            Throwable root = Failures.rootOf(failure);
            if (root instanceof InterruptedIOException || Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            } else if (root instanceof SourceException refusal) {
                notBefore = Collections.max(List.of(notBefore, refusal.notBefore()));
                problems.add(Failures.describe(refusal));
            } else {
                problems.add(Destinations.hostOf(source) + ": " + Failures.describe(failure));
            }
            failures++;
            return false;
        }
    }

    int failures() {
        return failures;
    }

    /** Empty if nothing failed. */
    String problem() {
        return String.join("; ", problems);
    }

    Instant notBefore() {
        return notBefore;
    }
}
