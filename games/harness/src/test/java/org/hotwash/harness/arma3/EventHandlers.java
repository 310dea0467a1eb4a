package org.hotwash.harness.arma3;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.hotwash.harness.sqf.Code;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.harness.sqf.SqfError;
import org.hotwash.harness.sqf.SqfInterpreter;

/** The event handlers of the mission or of one object. */
final class EventHandlers {
    private final Map<String, Map<Integer, Code>> byEvent = new HashMap<>();
    private final boolean shared;
    private int added;

    EventHandlers() {
        this(false);
    }

    /** Shared handlers are those of {@code addMPEventHandler}, whose code travels to each machine that runs it. */
    EventHandlers(boolean shared) {
        this.shared = shared;
    }

    /** Takes the event and the code, and gives the handler's number. */
    int add(SqfArray handler, Set<String> knownEvents) {
        if (!knownEvents.contains(handler.string(0))) {
            throw new SqfError("Unknown enum value: " + handler.string(0));
        }
        of(handler.string(0)).put(added, handler.get(1, Code.class));
        return added++;
    }

    void remove(SqfArray eventAndNumber) {
        of(eventAndNumber.string(0)).remove((int) eventAndNumber.number(1));
    }

    void inherit(EventHandlers older) {
        older.byEvent.forEach(
                (event, handlers) -> handlers.values().forEach(code -> of(event).put(added++, code)));
    }

    void raise(SqfInterpreter machine, String event, Object... arguments) {
        new TreeMap<>(of(event))
                .forEach((number, code) -> machine.execute(
                        shared ? (Code) machine.received(code) : code,
                        Map.of("_this", List.of(arguments), "_thisEventHandler", number)));
    }

    int count(String event) {
        return of(event).size();
    }

    private Map<Integer, Code> of(String event) {
        return byEvent.computeIfAbsent(event, key -> new TreeMap<>());
    }
}
