package org.hotwash.harness.enforce.run;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A script's {@code map}. Like the game's, it does not keep the order of insertion. */
final class ScriptMap extends Instance {
    final Map<Object, Object> entries = new HashMap<>();
    private final boolean strong;
    private final Object absent;

    ScriptMap(boolean strong, Object absent) {
        super("map");
        this.strong = strong;
        this.absent = absent;
    }

    @Override
    Collection<Object> owned() {
        return strong ? entries.values() : List.of();
    }

    private void set(Heap heap, Object key, Object value) {
        Object old = entries.put(key, value);
        if (strong) {
            heap.exchange(old, value);
        }
    }

    private boolean remove(Heap heap, Object key) {
        boolean present = entries.containsKey(key);
        set(heap, key, null);
        entries.remove(key);
        return present;
    }

    private Map.Entry<Object, Object> entry(int index) {
        return List.copyOf(entries.entrySet()).get(index);
    }

    static void install(EnforceInterpreter machine) {
        Function<Arguments, ScriptMap> self = call -> (ScriptMap) call.self;
        machine.answers("map.Count", call -> self.apply(call).entries.size());
        machine.answers("map.Contains", call -> self.apply(call).entries.containsKey(call.get(0)));
        machine.answers("map.Get", call -> self.apply(call).entries.getOrDefault(call.get(0), self.apply(call).absent));
        machine.answers(
                "map.GetKey", call -> self.apply(call).entry(call.whole(0)).getKey());
        machine.answers(
                "map.GetElement", call -> self.apply(call).entry(call.whole(0)).getValue());
        machine.answers("map.Remove", call -> self.apply(call).remove(machine.heap(), call.get(0)));
        machine.does("map.Clear", call -> {
            self.apply(call).owned().forEach(machine.heap()::release);
            self.apply(call).entries.clear();
        });
        machine.does("map.Set", call -> self.apply(call).set(machine.heap(), call.get(0), call.get(1)));
    }
}
