package org.hotwash.harness.enforce;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Member;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.ClassDecl.Parameter;

/** Writes out those of the game's declarations that a program uses, as a script that can stand in for them all. */
public final class EngineApiList {
    private static final String HEADER = """
            // The game's declarations that the addon uses: signatures only, and _ for a default value.
            // Written by org.hotwash.harness.ReforgerApi; docs/reference/reforger-addon.md says how. Do not edit.

            """;
    private static final List<String> MODIFIERS =
            List.of("native", "private", "protected", "static", "const", "ref", "out", "inout", "notnull");

    private final Types types;

    private EngineApiList(Types types) {
        this.types = types;
    }

    public static String of(Program program) {
        return new EngineApiList(program.types).write();
    }

    private String write() {
        StringBuilder text = new StringBuilder(HEADER);
        for (String name : types.usedTypedefs) {
            text.append("typedef %s %s;\n".formatted(types.engine.typedefs.get(name), name));
        }
        membersOf(types.engine.globals()).forEach(line -> text.append(line).append('\n'));
        text.append('\n');
        types.engine.classes.values().stream()
                .filter(types.used::contains)
                .sorted(Comparator.comparing(ClassDecl::name))
                .forEach(declared -> text.append(classOf(declared)).append('\n'));
        return text.toString();
    }

    private String classOf(ClassDecl declared) {
        String base = declared.base() == null ? "" : " : " + declared.base();
        if (declared.is("enum")) {
            return used(declared.fields())
                    .map(Field::name)
                    .sorted()
                    .collect(joining(", ", "enum " + declared.name() + base + " { ", " }"));
        }
        String template = declared.template().isEmpty()
                ? ""
                : declared.template().stream().collect(joining(", Class ", "<Class ", ">"));
        String members = membersOf(declared).map(line -> "\n\t" + line).collect(joining());
        return "%sclass %s%s%s {%s}"
                .formatted(
                        declared.is("native") ? "native " : "",
                        declared.name(),
                        template,
                        base,
                        members.isEmpty() ? "" : members + "\n");
    }

    private Stream<String> membersOf(ClassDecl declared) {
        return Stream.<Member>concat(used(declared.fields()), used(declared.methods()))
                .sorted(Comparator.comparing(Member::name))
                .map(member -> modifiers(member) + lineOf(member) + ";");
    }

    private <M extends Member> Stream<M> used(List<M> members) {
        return members.stream().filter(types.used::contains);
    }

    private static String lineOf(Member member) {
        return member instanceof Field field ? variable(field.type(), field.name()) : signatureOf((Method) member);
    }

    static String signatureOf(Method method) {
        return method.parameters().stream()
                .map(EngineApiList::parameterOf)
                .collect(joining(", ", method.returns() + " " + method.name() + "(", ")"));
    }

    private static String parameterOf(Parameter parameter) {
        return modifiers(parameter.modifiers(), Set.of("const", "ref"))
                + variable(parameter.type(), parameter.name())
                + (parameter.optional() ? " = _" : "");
    }

    private static String variable(Type type, String name) {
        return type + " " + name + (type.fixedArray() ? "[]" : "");
    }

    private static String modifiers(Member member) {
        return modifiers(member.modifiers(), member instanceof Method ? Set.of("native", "ref", "const") : Set.of());
    }

    private static String modifiers(Set<String> all, Set<String> beside) {
        return MODIFIERS.stream()
                .filter(modifier -> all.contains(modifier) && !beside.contains(modifier))
                .map(modifier -> modifier + " ")
                .collect(joining());
    }
}
