package org.hotwash.harness.reforger;

/** An exception that a test has a call into the game throw. */
final class GameFault extends RuntimeException {
    GameFault(String call) {
        super(call + " throws");
    }

    /** Lets the game go on after such an exception, as after any that it logs. Any other still fails the test. */
    static void tolerateIn(ReforgerGame game) {
        game.machine.onException = error -> {
            if (!(error.getCause() instanceof GameFault)) {
                throw error;
            }
        };
    }
}
