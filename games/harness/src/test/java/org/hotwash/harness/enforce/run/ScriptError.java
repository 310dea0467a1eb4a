package org.hotwash.harness.enforce.run;

/** What the game would log as a virtual machine exception. Here it fails the test, unless the test expects it. */
public final class ScriptError extends RuntimeException {
    ScriptError(String place, RuntimeException cause) {
        super(place + ": " + cause.getMessage(), cause);
    }
}
