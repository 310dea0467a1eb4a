package org.hotwash.harness.enforce.run;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** An object, of a script's class or the engine's. The stand-in engine gives its own their methods one by one. */
public class Instance {
    final String className;
    final Map<String, Object> fields = new HashMap<>();
    final Map<String, Object> strongFields = new HashMap<>();
    final Map<String, Function<Arguments, Object>> natives = new HashMap<>();

    /** What a script creates lives by its references. What the engine creates lives until the engine deletes it. */
    boolean counted;

    int references;
    private boolean deleted;

    public Instance(String className) {
        this.className = className;
    }

    public final String className() {
        return className;
    }

    public final Object field(String name) {
        return EnforceValues.live(fields.get(name));
    }

    public final Instance with(String field, Object value) {
        fields.put(field, value);
        return this;
    }

    public final Instance answers(String method, Function<Arguments, Object> answer) {
        natives.put(method, answer);
        return this;
    }

    public final Instance gives(String method, Object constant) {
        return answers(method, arguments -> constant);
    }

    public final Instance does(String method, Consumer<Arguments> action) {
        return answers(method, Arguments.returningNothing(action));
    }

    public final void delete() {
        deleted = true;
    }

    public final boolean isDeleted() {
        return deleted;
    }

    /** What it keeps alive. */
    Collection<Object> owned() {
        return strongFields.values();
    }
}
