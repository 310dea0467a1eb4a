package org.hotwash.io.net;

import java.io.IOException;
import org.hotwash.io.log.Failures;

/** The database or the bucket does not answer, and may well do so later. */
public final class UnreachableException extends IOException {
    public UnreachableException(String what, Throwable failure) {
        super("cannot reach " + what + ": " + Failures.describe(Failures.rootOf(failure)), failure);
    }
}
