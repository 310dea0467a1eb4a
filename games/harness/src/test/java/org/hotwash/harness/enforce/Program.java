package org.hotwash.harness.enforce;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.syntax.EnforceParser.ExprContext;

/** An addon's scripts once checked: their faults, and what each name and expression in them means. */
public final class Program {
    /** A parameter or local variable, and its place among those of its method. */
    public record Local(int slot, Type type) {}

    /** A call's method, and its arguments in the order of the parameters, with null for those left out. */
    public record Call(Method method, List<Type> parameterTypes, List<ExprContext> arguments) {}

    /** The meaning of {@code this} and {@code super}. */
    public enum Self {
        THIS,
        SUPER
    }

    final Types types;
    final List<String> faults = new ArrayList<>();
    final IdentityHashMap<ExprContext, Type> expressionTypes = new IdentityHashMap<>();
    final IdentityHashMap<ParserRuleContext, Object> meanings = new IdentityHashMap<>();

    private Program(Declarations engine) {
        types = new Types(engine);
    }

    public static Program check(List<Source> sources, Declarations engine) {
        Program program = new Program(engine);
        for (Source source : sources) {
            program.faults.addAll(ForeignSyntax.in(source));
            program.faults.addAll(source.syntaxErrors());
        }
        if (program.faults.isEmpty()) {
            new ClassChecker(program).check(sources);
        }
        return program;
    }

    /** Each as {@code path:line: what}. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    public Types types() {
        return types;
    }

    public Type typeOf(ExprContext expression) {
        return expressionTypes.get(expression);
    }

    /**
     * For a name: a {@link Local}, a {@link Self}, a member, or the {@link Type} that it names. For a call or {@code
     * new}: a {@link Call}. For a declarator: its {@link Local}. For a method: the number of its locals.
     */
    public Object meaningOf(ParserRuleContext node) {
        return meanings.get(node);
    }

    /** Notes a fault and goes on, so that one run reports them all. */
    void attempt(Runnable check) {
        try {
            check.run();
        } catch (CompileError fault) {
            faults.add(fault.getMessage());
        }
    }
}
