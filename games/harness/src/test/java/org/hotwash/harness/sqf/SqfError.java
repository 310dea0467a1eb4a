package org.hotwash.harness.sqf;

/** A script does not parse, or did something for which the game would log an error. */
public final class SqfError extends RuntimeException {
    public SqfError(String message) {
        super(message);
    }

    SqfError at(String file, int line) {
        return new SqfError(getMessage() + "\n  in " + file + ", line " + line);
    }
}
