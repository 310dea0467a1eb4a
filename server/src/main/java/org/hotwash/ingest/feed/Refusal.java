package org.hotwash.ingest.feed;

import java.io.IOException;
import org.hotwash.io.log.Failures;

/** A request that is not taken, with the HTTP status and the words that tell the sender why. */
public final class Refusal extends Exception {
    private final int status;

    public Refusal(int status, String reason) {
        super(reason, null, false, false);
        this.status = status;
    }

    static Refusal malformed(String reason) {
        return new Refusal(400, reason);
    }

    public static Refusal pastLimit(String what, Object limit) {
        return new Refusal(413, what + " is past the limit of " + limit);
    }

    public static Refusal unknownKind(String kind) {
        return malformed("the kind '" + kind + "' is not known to this release of Hotwash");
    }

    public static Refusal unknownSession() {
        return new Refusal(404, "unknown session: send start first, and its sessionId with every other request");
    }

    public static Refusal batchWithoutSession() {
        return malformed("a batch needs the sessionId that the game chose");
    }

    public static Refusal tooManySessions() {
        return new Refusal(429, "the number of open sessions is at the limit of " + FeedLimits.SESSIONS);
    }

    public static Refusal unavailable(String reason) {
        return new Refusal(503, reason);
    }

    public static Refusal cannotUse(String storage, IOException failure) {
        return unavailable("cannot use the " + storage + ": " + Failures.describe(failure) + ". Send this again later");
    }

    public int status() {
        return status;
    }

    /** Whether the same request may succeed later, perhaps once an operator has mended a key. */
    public boolean isWorthRetrying() {
        return status == 401 || status == 403 || status == 408 || status == 429 || status >= 500;
    }
}
