package org.hotwash.harness.sqf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The commands that scripts may use. A name has a form for each set of operand types, and the first that fits runs. */
public final class Commands {
    /** An operand that the command does not take has the type {@link Void}. */
    private record Form(Class<?> left, Class<?> right, BiFunction<Object, Object, Object> body) {
        boolean takes(Object leftValue, Object rightValue) {
            return (left == Void.class || left.isInstance(leftValue))
                    && (right == Void.class || right.isInstance(rightValue));
        }
    }

    record Command(String name, List<Form> forms) {
        Object apply(Object left, Object right) {
            for (Form form : forms) {
                if (form.takes(left, right)) {
                    return SqfValues.of(form.body().apply(left, right));
                }
            }
            String before = forms.get(0).left() == Void.class ? "" : SqfValues.typeOf(left) + " ";
            throw new SqfError("No such form: " + before + name + " " + SqfValues.typeOf(right));
        }
    }

    private final Map<String, Command> byNameAndArity = new HashMap<>();

    private long executed;

    /** How many commands have run so far. */
    public long executed() {
        return executed;
    }

    /** Null if there is none with so many operands. */
    Command find(String name, int operands) {
        return byNameAndArity.get(SqfValues.caseless(name) + "/" + operands);
    }

    private void add(String name, int operands, Form form) {
        byNameAndArity
                .computeIfAbsent(SqfValues.caseless(name) + "/" + operands, key -> new Command(name, new ArrayList<>()))
                .forms()
                .add(new Form(form.left(), form.right(), (left, right) -> {
                    executed++;
                    return form.body().apply(left, right);
                }));
    }

    public void nular(String name, Supplier<Object> body) {
        add(name, 0, new Form(Void.class, Void.class, (left, right) -> body.get()));
    }

    public <R> void unary(String name, Class<R> type, Function<R, Object> body) {
        add(name, 1, new Form(Void.class, type, (left, right) -> body.apply(type.cast(right))));
    }

    public <L, R> void binary(String name, Class<L> leftType, Class<R> rightType, BiFunction<L, R, Object> body) {
        add(name, 2, new Form(leftType, rightType, (a, b) -> body.apply(leftType.cast(a), rightType.cast(b))));
    }

    /** A unary command that gives nothing. */
    public <R> void action(String name, Class<R> type, Consumer<R> body) {
        unary(name, type, right -> {
            body.accept(right);
            return null;
        });
    }

    /** A binary command that gives nothing. */
    public <L, R> void action(String name, Class<L> leftType, Class<R> rightType, BiConsumer<L, R> body) {
        binary(name, leftType, rightType, (left, right) -> {
            body.accept(left, right);
            return null;
        });
    }
}
