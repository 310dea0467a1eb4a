package org.hotwash.publish;

import java.io.IOException;

/** An upload did not succeed, or it is not known whether it did. */
final class UploadFailure extends IOException {
    private final boolean leftNothing;

    private UploadFailure(String reason, boolean leftNothing) {
        super(reason);
        this.leftNothing = leftNothing;
    }

    /** The server certainly stored nothing. */
    static UploadFailure clear(String reason) {
        return new UploadFailure(reason, true);
    }

    static UploadFailure unclear(String reason) {
        return new UploadFailure(reason, false);
    }

    boolean leftNothing() {
        return leftNothing;
    }
}
