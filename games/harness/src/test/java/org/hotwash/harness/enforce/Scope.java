package org.hotwash.harness.enforce;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.hotwash.harness.enforce.ClassDecl.Member;
import org.hotwash.harness.enforce.Program.Local;
import org.hotwash.harness.enforce.syntax.EnforceParser.DeclaratorContext;
import org.jspecify.annotations.Nullable;

/** A place in a class: which names and types it may use and declare. */
final class Scope {
    private static final Set<String> RESERVED = Set.of(
            "set",
            "map",
            "array",
            "vector",
            "func",
            "auto",
            "vanilla",
            "debug",
            "typename",
            "this",
            "super",
            "void",
            "default");

    final Program program;
    final Types types;
    final ClassDecl owner;
    final boolean isStatic;
    private final Deque<Map<String, Local>> blocks = new ArrayDeque<>();
    private int locals;

    Scope(Program program, ClassDecl owner, boolean isStatic) {
        this.program = program;
        this.types = program.types;
        this.owner = owner;
        this.isStatic = isStatic;
    }

    Type self() {
        return Type.named(owner.name());
    }

    List<Types.Layer> inherited() {
        List<Types.Layer> layers = types.ancestry(self());
        return layers.subList(1, layers.size());
    }

    void inBlock(Runnable check) {
        blocks.push(new HashMap<>());
        try {
            check.run();
        } finally {
            blocks.pop();
        }
    }

    int localCount() {
        return locals;
    }

    @Nullable
    Local local(String name) {
        return blocks.stream()
                .filter(block -> block.containsKey(name))
                .map(block -> block.get(name))
                .findFirst()
                .orElse(null);
    }

    void declare(DeclaratorContext declarator, Type type) {
        String name = declarator.name.getText();
        boolean taken = local(name) != null
                || !types.members(types.ancestry(self()), ClassDecl::fields, name)
                        .isEmpty();
        Local local = new Local(locals++, type);
        blocks.element().put(name, local);
        program.meanings.put(declarator, local);
        CompileError.unless(!taken, declarator, name + " is already declared in this scope");
        checkName(declarator, name);
        checkType(declarator, type);
    }

    void checkName(ParserRuleContext where, String name) {
        CompileError.unless(!RESERVED.contains(name) && !types.exists(name), where, name + " cannot name a variable");
    }

    void checkType(ParserRuleContext where, Type type) {
        if (type.is(Type.VOID)) {
            return;
        }
        List<Types.Layer> layers = types.ancestry(type.element());
        CompileError.unless(!layers.isEmpty(), where, "unknown type " + type.name());
        ClassDecl declared = layers.get(0).declared();
        CompileError.unless(!declared.is("obsolete"), where, type.name() + " is obsolete");
        CompileError.unless(
                declared.template().size() == types.expand(type).arguments().size(),
                where,
                type.name() + " takes " + declared.template().size() + " type arguments");
        CompileError.unless(
                !type.name().equals("map") || !type.arguments().get(0).is(Type.FLOAT),
                where,
                "a float cannot be a map's key");
        type.arguments().forEach(argument -> checkType(where, argument));
        CompileError.unless(
                !isEngineOwned(type, layers) || !type.strong(),
                where,
                "the engine owns a " + type + ", so it takes no ref");
    }

    /** Asked of weak uses too, so that the short list has the destructor on the day that someone writes ref. */
    private boolean isEngineOwned(Type type, List<Types.Layer> layers) {
        if (!types.isObject(type)) {
            return false;
        }
        for (var destructor : types.members(layers, ClassDecl::methods, "~" + type.name())) {
            if (destructor.member().is("private")) {
                types.used.add(destructor.member());
                return true;
            }
        }
        return types.derives(type, "IEntity") || types.derives(type, "GenericComponent");
    }

    void checkUse(ParserRuleContext where, Member member) {
        types.used.add(member);
        String name = member.owner() + "." + member.name();
        CompileError.unless(!member.is("obsolete"), where, name + " is obsolete");
        CompileError.unless(!member.is("private") || member.owner().equals(owner.name()), where, name + " is private");
        CompileError.unless(
                !member.is("protected") || types.derives(self(), member.owner()), where, name + " is protected");
    }
}
