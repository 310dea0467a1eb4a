package org.hotwash.harness.sqf;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The commands on arrays. */
record ArrayCommands(SqfInterpreter machine) {

    void install() {
        Commands commands = machine.commands;
        Class<SqfArray> array = SqfArray.class;
        commands.unary("count", array, SqfArray::size);
        commands.binary(
                "+",
                array,
                array,
                (a, b) -> Stream.concat(a.stream(), b.stream()).toList());
        commands.binary(
                "-",
                array,
                array,
                (a, b) -> a.stream().filter(item -> find(b, item) < 0).toList());
        commands.binary(
                "pushBackUnique",
                array,
                Object.class,
                (items, item) -> find(items, item) < 0 && items.add(item) ? items.size() - 1 : -1);
        commands.action("append", array, array, SqfArray::addAll);
        commands.binary("pushBack", array, Object.class, (items, item) -> {
            items.add(item);
            return items.size() - 1;
        });
        commands.action("set", array, array, (items, pair) -> items.set((int) pair.number(0), pair.get(1)));
        commands.binary("deleteAt", array, Float.class, (items, index) -> items.remove(index.intValue()));
        commands.action(
                "deleteRange", array, array, (items, span) -> range(items, span).clear());
        commands.binary("select", array, Float.class, ArrayCommands::element);
        commands.binary("select", array, Boolean.class, (items, second) -> element(items, second ? 1 : 0));
        commands.binary("select", array, array, ArrayCommands::range);
        commands.binary(
                "param", array, array, (items, wanted) -> items.orElse((int) wanted.number(0), wanted.orElse(1, null)));
        commands.binary("find", array, Object.class, ArrayCommands::find);
        commands.binary("in", Object.class, array, (item, items) -> find(items, item) >= 0);
        commands.binary("findIf", array, Code.class, (items, code) -> indexOf(items, holds(code)));
        commands.binary(
                "select",
                array,
                Code.class,
                (items, code) -> items.stream().filter(holds(code)).toList());
        commands.binary(
                "apply",
                array,
                Code.class,
                (items, code) -> items.stream()
                        .map(item -> machine.runWith("_x", item, code))
                        .toList());
    }

    /** One past the end is nil, and anything further an error. */
    private static Object element(SqfArray items, float position) {
        int index = (int) Math.rint(position);
        if (index < 0 || index > items.size()) {
            throw new SqfError(items.size() + " elements provided, " + (index + 1) + " expected");
        }
        return items.orElse(index, null);
    }

    private static List<Object> range(SqfArray items, SqfArray span) {
        int from = (int) span.number(0);
        if (from < 0 || from > items.size()) {
            throw new SqfError("The range starts outside the array");
        }
        return items.subList(
                from,
                Math.min(items.size(), from + (span.size() < 2 ? items.size() : Math.max(0, (int) span.number(1)))));
    }

    private static int find(SqfArray items, Object wanted) {
        return indexOf(items, item -> SqfValues.same(item, wanted));
    }

    private static int indexOf(SqfArray items, Predicate<Object> test) {
        return IntStream.range(0, items.size())
                .filter(i -> test.test(items.get(i)))
                .findFirst()
                .orElse(-1);
    }

    private Predicate<Object> holds(Code condition) {
        return item -> SqfValues.as(Boolean.class, machine.runWith("_x", item, condition));
    }
}
