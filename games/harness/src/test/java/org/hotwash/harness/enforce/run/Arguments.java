package org.hotwash.harness.enforce.run;

import java.util.function.Consumer;
import java.util.function.Function;

/** A call's receiver and arguments. An engine method answers an {@code out} parameter by setting it here. */
public final class Arguments {
    Object self;
    final Object[] values;

    Arguments(Object self, Object... values) {
        this.self = self;
        this.values = values;
    }

    static Function<Arguments, Object> returningNothing(Consumer<Arguments> action) {
        return arguments -> {
            action.accept(arguments);
            return null;
        };
    }

    public Object self() {
        return self;
    }

    public boolean has(int index) {
        return index < values.length && values[index] != EnforceValues.OMITTED;
    }

    public Object get(int index) {
        return values[index];
    }

    public int whole(int index) {
        return (Integer) values[index];
    }

    public float real(int index) {
        return (Float) values[index];
    }

    public boolean flag(int index) {
        return has(index) && (Boolean) values[index];
    }

    /** As bytes; see {@link EnforceValues}. */
    public String string(int index) {
        return (String) values[index];
    }

    public Vec vector(int index) {
        return (Vec) values[index];
    }

    public Instance object(int index) {
        return (Instance) values[index];
    }

    public ScriptArray array(int index) {
        return (ScriptArray) values[index];
    }

    public Callback callback(int index) {
        return (Callback) values[index];
    }

    /** Answers as many {@code out} parameters, from this one on. */
    public void output(int first, Object... answers) {
        System.arraycopy(answers, 0, values, first, answers.length);
    }
}
