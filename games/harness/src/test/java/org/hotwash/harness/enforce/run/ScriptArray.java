package org.hotwash.harness.enforce.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A script's {@code array} or {@code set}, or an array of fixed length. */
public final class ScriptArray extends Instance {
    final List<Object> items = new ArrayList<>();
    private final boolean strong;

    ScriptArray(String className, boolean strong) {
        super(className);
        this.strong = strong;
    }

    public static ScriptArray of(Collection<?> items) {
        ScriptArray array = new ScriptArray("array", false);
        array.fill(items);
        return array;
    }

    /** For the engine, which fills only arrays that hold nothing alive. */
    public void fill(Collection<?> replacement) {
        items.clear();
        items.addAll(replacement);
    }

    public Object get(int index) {
        return EnforceValues.live(items.get(index));
    }

    public List<Object> items() {
        return items.stream().map(EnforceValues::live).toList();
    }

    @Override
    Collection<Object> owned() {
        return strong ? items : List.of();
    }

    void set(Heap heap, int index, Object value) {
        Object old = items.set(index, value);
        if (strong) {
            heap.exchange(old, value);
        }
    }

    private int insert(Heap heap, int index, Object value) {
        items.add(index, null);
        set(heap, index, value);
        return index;
    }

    private int append(Heap heap, Object value) {
        return insert(heap, items.size(), value);
    }

    private int find(Object value) {
        for (int i = 0; i < items.size(); i++) {
            if (Objects.equals(get(i), value)) {
                return i;
            }
        }
        return -1;
    }

    /** Unless order is asked for, the last element moves into the gap. */
    private boolean remove(Heap heap, int index, boolean ordered) {
        set(heap, index, null);
        if (!ordered) {
            items.set(index, items.get(items.size() - 1));
        }
        items.remove(ordered ? index : items.size() - 1);
        return true;
    }

    private boolean removeItem(Heap heap, Object value, boolean ordered) {
        return find(value) >= 0 && remove(heap, find(value), ordered);
    }

    private void clear(Heap heap) {
        owned().forEach(heap::release);
        items.clear();
    }

    static void install(EnforceInterpreter machine) {
        Heap heap = machine.heap();
        Function<Arguments, ScriptArray> self = call -> (ScriptArray) call.self;
        for (String owner : List.of("array.", "set.")) {
            machine.answers(owner + "Count", call -> self.apply(call).items.size());
            machine.answers(owner + "IsEmpty", call -> self.apply(call).items.isEmpty());
            machine.answers(owner + "Find", call -> self.apply(call).find(call.get(0)));
            machine.answers(owner + "Contains", call -> self.apply(call).find(call.get(0)) >= 0);
            machine.answers(owner + "RemoveItem", call -> self.apply(call).removeItem(heap, call.get(0), false));
            machine.does(owner + "Clear", call -> self.apply(call).clear(heap));
        }
        machine.answers(
                "set.Insert",
                call -> self.apply(call).find(call.get(0)) < 0
                        && self.apply(call).append(heap, call.get(0)) >= 0);
        machine.answers("array.Insert", call -> self.apply(call).append(heap, call.get(0)));
        machine.answers("array.InsertAt", call -> self.apply(call).insert(heap, call.whole(1), call.get(0)));
        machine.answers("array.RemoveItemOrdered", call -> self.apply(call).removeItem(heap, call.get(0), true));
        machine.does("array.Remove", call -> self.apply(call).remove(heap, call.whole(0), false));
        machine.does("array.RemoveOrdered", call -> self.apply(call).remove(heap, call.whole(0), true));
        machine.does("array.Resize", call -> self.apply(call).growWithZeros(call.whole(0)));
        machine.does("array.Sort", call -> self.apply(call).items.sort(null));
        machine.does("array.InsertAll", call -> self.apply(call).appendAll(heap, call.array(0)));
        machine.answers("array.Copy", call -> {
            self.apply(call).clear(heap);
            self.apply(call).appendAll(heap, call.array(0));
            return call.array(0).items.size();
        });
    }

    /** Covers only arrays of ints that grow. */
    private void growWithZeros(int size) {
        items.addAll(Collections.nCopies(size - items.size(), 0));
    }

    private void appendAll(Heap heap, ScriptArray other) {
        other.items.forEach(item -> append(heap, item));
    }
}
