package org.hotwash.publish;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A recording that waits to be sent, as it is stored. It holds nothing of the recording but its id, so whatever an admin
 * changes meanwhile is in what goes out.
 *
 * @param suffix sets a repeated delivery apart from the first, or is empty
 * @param unanswered the attempts that were begun and got no clear answer, and so may have arrived
 * @param notBefore when the destination allows the next attempt
 * @param problem why the last attempt failed, or empty
 */
public record Delivery(
        int version,
        @JsonProperty(required = true) String id,
        String suffix,
        int attempts,
        int unanswered,
        @Nullable Instant notBefore,
        String problem) {
    static final int VERSION = 2;

    static Delivery of(String id, String suffix) {
        return new Delivery(VERSION, id, suffix, 0, 0, null, "");
    }

    Delivery after(String newProblem, boolean mayHaveArrived, @Nullable Instant next) {
        return new Delivery(version, id, suffix, attempts + 1, unanswered + (mayHaveArrived ? 1 : 0), next, newProblem);
    }
}
