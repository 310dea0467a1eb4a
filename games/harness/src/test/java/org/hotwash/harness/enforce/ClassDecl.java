package org.hotwash.harness.enforce;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hotwash.harness.enforce.syntax.EnforceParser.DeclaratorContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.MethodContext;
import org.jspecify.annotations.Nullable;

/**
 * A class, or an enum, whose values are its static fields. Global functions belong to the class with no name.
 *
 * <p>Besides the language's own modifiers there are {@code enum}, {@code obsolete}, and {@code native} for a class
 * that the engine implements.
 */
public record ClassDecl(
        String name,
        @Nullable Type base,
        List<String> template,
        Set<String> modifiers,
        List<Method> methods,
        List<Field> fields) {
    public static final String GLOBAL = "";

    /** A method or a field. */
    public sealed interface Member {
        String owner();

        String name();

        Set<String> modifiers();

        default boolean is(String modifier) {
            return modifiers().contains(modifier);
        }
    }

    /** The source is null for the engine's. */
    public record Method(
            String owner,
            String name,
            Type returns,
            List<Parameter> parameters,
            Set<String> modifiers,
            @Nullable MethodContext source)
            implements Member {}

    /** The source is null for the engine's. */
    public record Field(
            String owner,
            String name,
            Type type,
            Set<String> modifiers,
            @Nullable DeclaratorContext source) implements Member {}

    /** A method's parameter. */
    public record Parameter(String name, Type type, Set<String> modifiers, boolean optional) {
        public boolean isOutput() {
            return modifiers.contains("out") || modifiers.contains("inout");
        }
    }

    static ClassDecl empty(String name, @Nullable Type base, List<String> template, Set<String> modifiers) {
        return new ClassDecl(name, base, template, modifiers, new ArrayList<>(), new ArrayList<>());
    }

    public boolean is(String modifier) {
        return modifiers.contains(modifier);
    }

    void addEnumValue(String value) {
        fields.add(new Field(name, value, Type.named(name), Set.of("static", "const"), null));
    }
}
