package org.hotwash.harness.sqf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One mission's variables. Scripts run unscheduled, as event handlers do: each to its end. */
public final class SqfInterpreter {
    /** Those of the language. An engine adds its own before anything is compiled. */
    public final Commands commands = new Commands();

    /** What {@code toFixed} has set, until the script ends. */
    int decimals = -1;

    private final Map<String, Object> globals = new HashMap<>();

    /** Innermost first. A called function sees its callers' local variables. */
    private final Deque<Map<String, Object>> scopes = new ArrayDeque<>();

    /** Thrown by {@code exitWith}. */
    static final class Exit extends RuntimeException {
        private final Object value;

        Exit(Object value) {
            super(null, null, false, false);
            this.value = value;
        }
    }

    public SqfInterpreter() {
        new ControlCommands(this).install();
        new ArrayCommands(this).install();
        new StringCommands(this).install();
        NumberCommands.install(commands);
        MapCommands.install(commands);
    }

    public Code compile(String file, String source) {
        return new Parser(this, file, source).parse();
    }

    public void setGlobal(String name, Object value) {
        globals.put(SqfValues.caseless(name), SqfValues.of(value));
    }

    /** Null if it is not set. */
    public Object global(String name) {
        return globals.get(SqfValues.caseless(name));
    }

    /** A value as it arrives from another machine: arrays are copies, and code is compiled anew. */
    public Object received(Object value) {
        if (value instanceof Code code) {
            return compile(code.file(), code.source());
        }
        return value instanceof List<?> items
                ? new SqfArray(items.stream().map(this::received).toList())
                : value;
    }

    /** Runs a script from outside, with local variables such as {@code _this}. */
    public Object execute(Code script, Map<String, Object> locals) {
        Map<String, Object> scope = new HashMap<>();
        locals.forEach((name, value) -> scope.put(SqfValues.caseless(name), SqfValues.of(value)));
        try {
            return untilExit(() -> runWith(scope, script));
        } finally {
            decimals = -1;
        }
    }

    public Object execute(String source) {
        return execute(compile("a script", source), Map.of());
    }

    Object call(Code code) {
        return untilExit(() -> runWith(new HashMap<>(), code));
    }

    /** One turn of a loop, or a call if {@link #untilExit} lies directly around it. */
    Object runWith(String name, Object value, Code code) {
        Map<String, Object> scope = new HashMap<>();
        scope.put(name, value);
        return runWith(scope, code);
    }

    Object runWith(Map<String, Object> scope, Code code) {
        scopes.push(scope);
        try {
            return code.run();
        } finally {
            scopes.pop();
        }
    }

    static Object untilExit(Supplier<Object> body) {
        try {
            return body.get();
        } catch (Exit exit) {
            return exit.value;
        }
    }

    Object read(String name) {
        Map<String, Object> holder = holderOf(name);
        Object value = holder.get(name);
        if (value == null && !holder.containsKey(name)) {
            throw new SqfError("Undefined variable in expression: " + name);
        }
        return value;
    }

    boolean isNil(String name) {
        return holderOf(name).get(name) == null;
    }

    void assign(String name, Object value, boolean isPrivate) {
        (isPrivate ? scopes.element() : holderOf(name)).put(name, value);
    }

    private Map<String, Object> holderOf(String name) {
        if (!name.startsWith("_")) {
            return globals;
        }
        for (Map<String, Object> scope : scopes) {
            if (scope.containsKey(name)) {
                return scope;
            }
        }
        return scopes.element();
    }
}
