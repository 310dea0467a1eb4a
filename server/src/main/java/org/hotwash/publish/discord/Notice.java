package org.hotwash.publish.discord;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.hotwash.archive.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * A recording that waits to be announced. The message is composed as it is sent, so it has any edits made meanwhile.
 *
 * @param unanswered the attempts that were begun and got no answer, so may have been posted
 * @param notBefore when Discord allows the next attempt
 * @param problem why the last attempt failed, or empty
 */
public record Notice(
        int version,
        @JsonProperty(required = true) String id,
        String title,
        int attempts,
        int unanswered,
        @Nullable Instant notBefore,
        String problem) {
    static final int VERSION = 1;

    static Notice of(Manifest manifest) {
        return new Notice(VERSION, manifest.id(), manifest.mission().title(), 0, 0, null, "");
    }

    Notice after(String newProblem, boolean mayBePosted, @Nullable Instant next) {
        return new Notice(version, id, title, attempts + 1, unanswered + (mayBePosted ? 1 : 0), next, newProblem);
    }
}
