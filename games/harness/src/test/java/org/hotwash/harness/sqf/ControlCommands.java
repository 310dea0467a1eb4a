package org.hotwash.harness.sqf;

import static org.hotwash.harness.sqf.SqfInterpreter.untilExit;

import java.util.stream.IntStream;

/** Calls, conditions, loops and logic. */
record ControlCommands(SqfInterpreter machine) {
    private record If(boolean holds) {}

    private record For(String variable, float from, float to, float step) {}

    void install() {
        Commands commands = machine.commands;
        commands.unary("call", Code.class, machine::call);
        commands.binary(
                "call",
                Object.class,
                Code.class,
                (argument, code) -> untilExit(() -> machine.runWith("_this", argument, code)));
        commands.unary("params", SqfArray.class, names -> params(machine.read("_this"), names));
        commands.binary("params", Object.class, SqfArray.class, this::params);
        commands.unary("isNil", String.class, name -> machine.isNil(SqfValues.caseless(name)));
        commands.unary("isNil", Code.class, code -> machine.call(code) == null);
        commands.nular("nil", () -> null);
        installLogic(commands);
        installConditions(commands);
        installLoops(commands);
    }

    private void installLogic(Commands commands) {
        commands.nular("true", () -> true);
        commands.nular("false", () -> false);
        commands.unary("!", Boolean.class, holds -> !holds);
        commands.binary("&&", Boolean.class, Boolean.class, Boolean::logicalAnd);
        commands.binary("||", Boolean.class, Boolean.class, Boolean::logicalOr);
        commands.binary("&&", Boolean.class, Code.class, (holds, rest) -> holds && test(rest));
        commands.binary("||", Boolean.class, Code.class, (holds, rest) -> holds || test(rest));
        commands.binary("isEqualTo", Object.class, Object.class, SqfValues::same);
        commands.binary("isNotEqualTo", Object.class, Object.class, (a, b) -> !SqfValues.same(a, b));
        commands.binary("isEqualType", Object.class, Object.class, (a, b) -> a.getClass() == b.getClass());
        commands.binary(
                "isEqualTypeAll",
                Object.class,
                Object.class,
                (value, like) -> value instanceof SqfArray items
                        && !items.isEmpty()
                        && items.stream().allMatch(like.getClass()::isInstance));
        commands.binary("isEqualTypeParams", Object.class, SqfArray.class, ControlCommands::beginsLike);
        commands.binary(
                "isEqualTypeArray",
                Object.class,
                SqfArray.class,
                (value, like) -> beginsLike(value, like) && ((SqfArray) value).size() == like.size());
    }

    private static boolean beginsLike(Object value, SqfArray like) {
        return value instanceof SqfArray items
                && items.size() >= like.size()
                && IntStream.range(0, like.size())
                        .allMatch(i -> like.get(i).getClass().isInstance(items.get(i)));
    }

    private boolean test(Code condition) {
        return SqfValues.as(Boolean.class, machine.call(condition));
    }

    private void installConditions(Commands commands) {
        commands.unary("if", Boolean.class, If::new);
        commands.binary("else", Code.class, Code.class, (yes, no) -> SqfArray.of(yes, no));
        commands.binary("then", If.class, Code.class, (test, code) -> test.holds() ? machine.call(code) : null);
        commands.binary(
                "then",
                If.class,
                SqfArray.class,
                (test, branches) -> machine.call(branches.get(test.holds() ? 0 : 1, Code.class)));
        commands.action("exitWith", If.class, Code.class, (test, code) -> {
            if (test.holds()) {
                throw new SqfInterpreter.Exit(machine.call(code));
            }
        });
    }

    private void installLoops(Commands commands) {
        commands.unary("for", String.class, name -> new For(SqfValues.caseless(name), 0, 0, 1));
        commands.binary("from", For.class, Float.class, (is, from) -> new For(is.variable(), from, is.to(), is.step()));
        commands.binary("to", For.class, Float.class, (is, to) -> new For(is.variable(), is.from(), to, is.step()));
        commands.binary("step", For.class, Float.class, (is, step) -> new For(is.variable(), is.from(), is.to(), step));
        commands.binary("do", For.class, Code.class, (loop, body) -> untilExit(() -> count(loop, body)));
        commands.binary("forEach", Code.class, SqfArray.class, (body, items) -> untilExit(() -> visit(items, body)));
    }

    private Object count(For loop, Code body) {
        Object last = null;
        for (float i = loop.from(); loop.step() > 0 ? i <= loop.to() : i >= loop.to(); i += loop.step()) {
            last = machine.runWith(loop.variable(), i, body);
        }
        return last;
    }

    /** By index, since the body may change the array. */
    private Object visit(SqfArray items, Code body) {
        Object last = null;
        for (int i = 0; i < items.size(); i++) {
            last = machine.runWith("_x", items.get(i), body);
        }
        return last;
    }

    /** The form is a name, a default, and perhaps examples of the types that are allowed. */
    private static Object optional(SqfArray values, int index, SqfArray form) {
        Object value = values.orElse(index, form.get(1));
        if (form.size() > 2
                && form.get(2, SqfArray.class).stream()
                        .noneMatch(like -> like.getClass().isInstance(value))) {
            throw new SqfError("Type " + SqfValues.typeOf(value) + " for " + form.string(0));
        }
        return value;
    }

    private boolean params(Object argument, SqfArray names) {
        SqfArray values = argument instanceof SqfArray array ? array : SqfArray.of(argument);
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i) instanceof SqfArray optional) {
                machine.assign(SqfValues.caseless(optional.string(0)), optional(values, i, optional), true);
            } else if (!names.string(i).isEmpty()) {
                machine.assign(SqfValues.caseless(names.string(i)), values.orElse(i, null), true);
            }
        }
        return values.size() >= names.size();
    }
}
