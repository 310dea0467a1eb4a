package org.hotwash.harness.enforce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.ClassDecl.Parameter;
import org.hotwash.harness.enforce.syntax.EnforceParser.AttributesContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.ClassDeclContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.DeclaratorContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.EnumDeclContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.MemberContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.MethodContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.ModifierContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.ParameterContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.TypeContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.TypedefDeclContext;
import org.jspecify.annotations.Nullable;

/** What the game declares, by name. A name that it declares twice is merged. */
public final class Declarations {
    final Map<String, ClassDecl> classes = new HashMap<>();
    final Map<String, Type> typedefs = new HashMap<>();

    public Declarations() {
        add(ClassDecl.empty(ClassDecl.GLOBAL, null, List.of(), Set.of()));
    }

    /** Takes the declarations of one of the game's files, leaving out any that a syntax error has mangled. */
    public Declarations add(Source source) {
        boolean isNative = isNative(source.path());
        List<Runnable> steps = new ArrayList<>();
        source.tree().classDecl().forEach(written -> steps.add(() -> add(classOf(written, isNative, false))));
        source.tree().enumDecl().forEach(written -> steps.add(() -> add(enumOf(written))));
        source.tree().typedefDecl().forEach(written -> steps.add(() -> add(written)));
        source.tree().member().forEach(written -> steps.add(() -> addMember(globals(), written, false)));
        for (Runnable step : steps) {
            try {
                step.run();
            } catch (RuntimeException mangled) {
                if (source.syntaxErrors().isEmpty()) {
                    throw mangled;
                }
            }
        }
        return this;
    }

    static boolean isNative(String path) {
        return path.contains("generated/") || path.contains("Core/proto/");
    }

    ClassDecl globals() {
        return classes.get(ClassDecl.GLOBAL);
    }

    void add(ClassDecl declared) {
        ClassDecl earlier = classes.get(declared.name());
        // A forward declaration has no base, and must not hide the real one's.
        if (earlier == null || (earlier.base() == null && declared.base() != null)) {
            classes.put(declared.name(), declared);
            absorb(declared, earlier);
        } else {
            absorb(earlier, declared);
        }
    }

    private static void absorb(ClassDecl kept, @Nullable ClassDecl other) {
        if (other != null) {
            kept.methods().addAll(other.methods());
            kept.fields().addAll(other.fields());
        }
    }

    private void add(TypedefDeclContext written) {
        typedefs.put(written.name.getText(), Type.of(written.type()));
    }

    static ClassDecl classOf(ClassDeclContext written, boolean isNative, boolean keepSource) {
        Set<String> modifiers = modifiers(written.modifier(), written.attributes());
        if (isNative) {
            modifiers.add("native");
        }
        List<String> template = written.template() == null
                ? List.of()
                : written.template().templateParameter().stream()
                        .map(parameter -> parameter.name.getText())
                        .toList();
        ClassDecl declared = ClassDecl.empty(written.name.getText(), baseOf(written.base), template, modifiers);
        for (MemberContext member : written.member()) {
            if (member.exception == null) {
                addMember(declared, member, keepSource);
            }
        }
        return declared;
    }

    private static ClassDecl enumOf(EnumDeclContext written) {
        Set<String> modifiers = modifiers(written.modifier(), written.attributes());
        modifiers.add("enum");
        ClassDecl declared = ClassDecl.empty(written.name.getText(), baseOf(written.base), List.of(), modifiers);
        written.enumMember().forEach(member -> declared.addEnumValue(member.name.getText()));
        return declared;
    }

    private static @Nullable Type baseOf(@Nullable TypeContext base) {
        return base == null ? null : Type.of(base);
    }

    private static void addMember(ClassDecl owner, MemberContext member, boolean keepSource) {
        MethodContext method = member.method();
        if (method != null) {
            owner.methods()
                    .add(new Method(
                            owner.name(),
                            (method.destructor == null ? "" : "~") + method.name.getText(),
                            Type.of(method.type()),
                            method.parameter().stream()
                                    .map(Declarations::parameterOf)
                                    .toList(),
                            modifiers(method.modifier(), member.attributes()),
                            keepSource ? method : null));
            return;
        }
        Set<String> modifiers = modifiers(member.variables().modifier(), member.attributes());
        for (DeclaratorContext field : member.variables().declarator()) {
            Type type = typeOf(member.variables().type(), field).with(modifiers.contains("ref"), false);
            owner.fields()
                    .add(new Field(owner.name(), field.name.getText(), type, modifiers, keepSource ? field : null));
        }
    }

    private static Parameter parameterOf(ParameterContext written) {
        DeclaratorContext declarator = written.declarator();
        return new Parameter(
                declarator.name.getText(),
                typeOf(written.type(), declarator),
                modifiers(written.modifier()),
                declarator.expr() != null);
    }

    static Type typeOf(TypeContext type, DeclaratorContext declarator) {
        return Type.of(type).with(false, !declarator.dimension().isEmpty());
    }

    static Set<String> modifiers(List<ModifierContext> written) {
        Set<String> modifiers = new HashSet<>();
        written.forEach(modifier -> modifiers.add(modifier.getText()));
        return modifiers;
    }

    private static Set<String> modifiers(List<ModifierContext> written, List<AttributesContext> attributes) {
        Set<String> modifiers = modifiers(written);
        if (attributes.stream()
                .flatMap(list -> list.attribute().stream())
                .anyMatch(attribute -> attribute.getStart().getText().equals("Obsolete"))) {
            modifiers.add("obsolete");
        }
        return modifiers;
    }
}
