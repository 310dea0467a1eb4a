package org.hotwash.harness.reforger;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.harness.enforce.run.Callback;
import org.hotwash.harness.enforce.run.EnforceInterpreter;
import org.hotwash.harness.enforce.run.Instance;

/** Follows {@code ScriptInvokerBase}. It holds no listener alive. */
final class Invoker extends Instance {
    private final EnforceInterpreter machine;
    private final List<Callback> listeners = new ArrayList<>();

    Invoker(EnforceInterpreter machine) {
        super("ScriptInvokerBase");
        this.machine = machine;
        does("Insert", call -> listeners.add(call.callback(0)));
        does("Remove", call -> listeners.remove(call.callback(0)));
    }

    void invoke(Object... arguments) {
        List.copyOf(listeners).forEach(listener -> machine.call(listener, arguments));
    }

    boolean hasListeners() {
        return !listeners.isEmpty();
    }
}
