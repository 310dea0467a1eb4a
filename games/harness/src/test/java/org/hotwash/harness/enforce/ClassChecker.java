package org.hotwash.harness.enforce;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.ClassDecl.Parameter;
import org.hotwash.harness.enforce.syntax.EnforceParser.AttributesContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.ClassDeclContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.DeclaratorContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.FileContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.MethodContext;

/** Checks an addon's classes, their fields and their methods' signatures. */
final class ClassChecker {
    /** All addons share one namespace with the game. */
    private static final String PREFIXED = "(Hotwash|OCAP)_\\w+";

    private final Program program;
    private final Types types;

    ClassChecker(Program program) {
        this.program = program;
        this.types = program.types;
    }

    void check(List<Source> sources) {
        List<ClassDeclContext> classes = new ArrayList<>();
        for (Source source : sources) {
            program.attempt(() -> checkFile(source));
            for (ClassDeclContext written : source.tree().classDecl()) {
                program.attempt(() -> {
                    declare(written);
                    classes.add(written);
                });
            }
        }
        classes.forEach(written -> program.attempt(() -> checkClass(written)));
        if (!types.addon.containsKey("SCR_BaseGameMode")) {
            program.faults.add("nothing mods SCR_BaseGameMode, so no scenario would ever start the addon");
        }
    }

    private static void checkFile(Source source) {
        FileContext file = source.tree();
        CompileError.unless(source.path().startsWith("Scripts/Game/"), file, "the game compiles only Scripts/Game/");
        CompileError.unless(
                file.member().isEmpty()
                        && file.enumDecl().isEmpty()
                        && file.typedefDecl().isEmpty(),
                file,
                "the harness checks only classes, not globals, enums or typedefs");
    }

    private void declare(ClassDeclContext written) {
        ClassDecl declared = Declarations.classOf(written, false, true);
        String name = declared.name();
        if (declared.is("modded")) {
            ClassDecl original = types.engine.classes.get(name);
            CompileError.unless(original != null, written, "unknown class " + name);
            CompileError.unless(!original.is("native"), written, "the engine's class " + name + " cannot be modded");
            CompileError.unless(!types.addon.containsKey(name), written, name + " is modded twice");
        } else {
            CompileError.unless(!types.exists(name), written, name + " is already declared");
            CompileError.unless(name.matches(PREFIXED), written, name + " needs the addon's prefix");
        }
        types.addon.put(name, declared);
    }

    private void checkClass(ClassDeclContext written) {
        ClassDecl declared = types.addon.get(written.name.getText());
        Scope scope = new Scope(program, declared, true);
        if (declared.base() != null) {
            scope.checkType(written, declared.base());
        }
        CompileError.unless(
                declared.is("modded")
                        || !types.derives(scope.self(), "GenericComponent")
                        || types.exists(declared.name() + "Class"),
                written,
                "a component needs its companion " + declared.name() + "Class");
        checkAttributes(scope, written.attributes());
        written.member().forEach(member -> checkAttributes(scope, member.attributes()));
        declared.fields().forEach(field -> program.attempt(() -> checkField(declared, field)));
        declared.methods().forEach(method -> program.attempt(() -> checkMethod(declared, method)));
    }

    private void checkAttributes(Scope scope, List<AttributesContext> lists) {
        lists.stream()
                .flatMap(list -> list.attribute().stream())
                .forEach(attribute -> program.attempt(() -> new ExpressionChecker(scope)
                        .calls.construct(attribute, Type.named(attribute.name.getText()), attribute.arguments())));
    }

    private void checkField(ClassDecl owner, Field field) {
        Scope scope = new Scope(program, owner, field.is("static"));
        DeclaratorContext written = requireNonNull(field.source());
        scope.checkName(written, field.name());
        scope.checkType(written, field.type());
        CompileError.unless(
                types.members(types.ancestry(scope.self()), ClassDecl::fields, field.name())
                                .size()
                        == 1,
                written,
                field.name() + " is already a field of this class or one that it inherits");
        CompileError.unless(
                !owner.is("modded") || field.name().contains("Hotwash"),
                written,
                field.name() + " needs the addon's name in it, since other mods add to this class too");
        if (written.expr() != null) {
            new ExpressionChecker(scope).checkStored(written.expr(), field.type(), true);
        }
    }

    private void checkMethod(ClassDecl owner, Method method) {
        Scope scope = new Scope(program, owner, method.is("static"));
        MethodContext written = requireNonNull(method.source());
        scope.checkType(written, method.returns());
        program.attempt(() -> checkOverride(scope, method, written));
        new StatementChecker(scope, method).check(written);
    }

    private void checkOverride(Scope scope, Method method, MethodContext written) {
        List<Method> namesakes = types.members(scope.inherited(), ClassDecl::methods, method.name()).stream()
                .map(Types.Found::member)
                .toList();
        Method overridden = namesakes.stream()
                .filter(other -> takesTheSame(method, other))
                .findFirst()
                .orElse(null);
        if (!method.is("override")) {
            CompileError.unless(
                    namesakes.isEmpty(), written, method.name() + " hides an inherited method without override");
            return;
        }
        CompileError.unless(overridden != null, written, method.name() + " overrides nothing with these parameters");
        scope.checkUse(written, overridden);
        CompileError.unless(
                method.returns().is(overridden.returns()) && method.is("static") == overridden.is("static"),
                written,
                method.name() + " must return " + overridden.returns() + ", as the method that it overrides does");
        CompileError.unless(
                namesOf(method).equals(namesOf(overridden)),
                written,
                method.name() + " must keep the parameter names " + namesOf(overridden));
        CompileError.unless(
                !scope.owner.is("modded") || written.getText().contains("super." + method.name() + "("),
                written,
                method.name() + " must call super, or the game and other mods lose the event");
    }

    private static boolean takesTheSame(Method one, Method other) {
        return shapeOf(one).equals(shapeOf(other));
    }

    private static List<String> shapeOf(Method method) {
        return method.parameters().stream()
                .map(is -> is.type() + " " + is.type().fixedArray() + is.isOutput()
                        + is.modifiers().contains("notnull"))
                .toList();
    }

    private static List<String> namesOf(Method method) {
        return method.parameters().stream().map(Parameter::name).toList();
    }
}
