package org.hotwash.harness.enforce;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.syntax.EnforceParser.TypeContext;

/**
 * A type as it is written.
 *
 * @param strong whether a field or a container's element is marked {@code ref}, and so keeps its object alive
 * @param fixedArray whether it is an array of fixed length, as in {@code int pos[2]}
 */
public record Type(String name, List<Type> arguments, boolean strong, boolean fixedArray) {
    public static final Type VOID = named("void");
    public static final Type INT = named("int");
    public static final Type FLOAT = named("float");
    public static final Type BOOL = named("bool");
    public static final Type STRING = named("string");
    public static final Type VECTOR = named("vector");
    static final Type TYPENAME = named("typename");
    static final Type FUNC = named("func");
    static final Type NULL = named("null");
    static final Type EMPTY_LIST = named("{}");

    public static Type named(String name) {
        return new Type(name, List.of(), false, false);
    }

    static Type of(TypeContext written) {
        List<Type> arguments = written.typeArgument().stream()
                .map(argument -> of(argument.type())
                        .with(Declarations.modifiers(argument.modifier()).contains("ref"), false))
                .toList();
        return new Type(written.name.getText(), arguments, false, written.dimension() != null);
    }

    Type with(boolean isStrong, boolean isFixedArray) {
        return new Type(name, arguments, isStrong, isFixedArray || fixedArray);
    }

    /** What an element of this fixed array is. */
    public Type element() {
        return new Type(name, arguments, strong, false);
    }

    /** With template parameters replaced by what they stand for. */
    Type bound(Map<String, Type> bindings) {
        Type binding = bindings.get(name);
        if (binding != null) {
            return binding.with(binding.strong, fixedArray);
        }
        return new Type(
                name,
                arguments.stream().map(argument -> argument.bound(bindings)).toList(),
                strong,
                fixedArray);
    }

    public boolean is(Type other) {
        return name.equals(other.name) && fixedArray == other.fixedArray && arguments.equals(other.arguments);
    }

    /** Without its own {@code ref} and brackets, which a declaration writes elsewhere. */
    @Override
    public String toString() {
        return arguments.isEmpty()
                ? name
                : arguments.stream()
                        .map(argument -> (argument.strong ? "ref " : "") + argument)
                        .collect(joining(", ", name + "<", ">"));
    }
}
