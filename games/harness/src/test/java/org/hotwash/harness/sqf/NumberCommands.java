package org.hotwash.harness.sqf;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Arithmetic, all of it in 32-bit floats. */
final class NumberCommands {
    private NumberCommands() {}

    static void install(Commands commands) {
        commands.unary("-", Float.class, x -> -x);
        commands.unary("floor", Float.class, x -> Math.floor(x));
        commands.unary("ceil", Float.class, x -> Math.ceil(x));
        commands.unary("round", Float.class, x -> Math.floor(x + 0.5));
        commands.unary("abs", Float.class, x -> Math.abs(x));
        commands.unary(
                "vectorMagnitude", SqfArray.class, a -> Math.hypot(Math.hypot(a.number(0), a.number(1)), a.number(2)));
        operator(commands, "atan2", (a, b) -> Math.toDegrees(Math.atan2(a, b)));
        operator(commands, "+", (a, b) -> a + b);
        operator(commands, "-", (a, b) -> a - b);
        operator(commands, "*", (a, b) -> a * b);
        operator(commands, "/", (a, b) -> a / divisor(b));
        operator(commands, "mod", (a, b) -> a % divisor(b));
        operator(commands, "min", (a, b) -> Math.min(a, b));
        operator(commands, "max", (a, b) -> Math.max(a, b));
        operator(commands, "==", SqfValues::same);
        operator(commands, "!=", (a, b) -> !SqfValues.same(a, b));
        operator(commands, "<", (a, b) -> a < b);
        operator(commands, ">", (a, b) -> a > b);
        operator(commands, "<=", (a, b) -> a <= b);
        operator(commands, ">=", (a, b) -> a >= b);
        commands.binary("vectorAdd", SqfArray.class, SqfArray.class, (a, b) -> vector(i -> a.number(i) + b.number(i)));
        commands.binary("vectorDiff", SqfArray.class, SqfArray.class, (a, b) -> vector(i -> a.number(i) - b.number(i)));
        commands.binary(
                "vectorMultiply", SqfArray.class, Float.class, (a, factor) -> vector(i -> a.number(i) * factor));
        commands.binary("vectorDistance", SqfArray.class, SqfArray.class, (a, b) -> {
            double flat = Math.hypot(a.number(0) - b.number(0), a.number(1) - b.number(1));
            return Math.hypot(flat, a.number(2) - b.number(2));
        });
    }

    private static List<Float> vector(IntFunction<Float> part) {
        return IntStream.range(0, 3).mapToObj(part).toList();
    }

    private static void operator(Commands commands, String name, BiFunction<Float, Float, Object> body) {
        commands.binary(name, Float.class, Float.class, body);
    }

    private static float divisor(float number) {
        if (number == 0) {
            throw new SqfError("Zero divisor");
        }
        return number;
    }
}
