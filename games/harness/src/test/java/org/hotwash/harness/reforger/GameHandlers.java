package org.hotwash.harness.reforger;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.harness.enforce.run.EnforceInterpreter;
import org.hotwash.harness.enforce.run.Instance;

/** The game's own handlers of its events, which the addon overrides or is called from. */
final class GameHandlers {
    /** The handlers that a framework's subclass replaces without calling {@code super}. */
    final Set<String> suppressed = new HashSet<>();

    /** Those that an exception has cut short. */
    final List<String> unfinished = new ArrayList<>();

    private final EnforceInterpreter machine;
    private int running;

    GameHandlers(EnforceInterpreter machine) {
        this.machine = machine;
    }

    /** Whether one of the game's scripts has work left to do when the addon returns. */
    boolean isRunning() {
        return running > 0;
    }

    /** Raises an event whose handler, in the game's script, does this and then goes on with work of its own. */
    void raise(Instance target, String event, Runnable handler, Object... arguments) {
        if (suppressed.contains(event)) {
            return;
        }
        unfinished.add(event);
        target.does(event, call -> {
            running++;
            try {
                handler.run();
            } finally {
                running--;
            }
            unfinished.remove(unfinished.lastIndexOf(event));
        });
        machine.call(target, event, arguments);
    }

    /** For a handler that passes its arguments to an invoker. */
    void raise(Instance target, String event, Invoker invoker, Object... arguments) {
        raise(target, event, () -> invoker.invoke(arguments), arguments);
    }
}
