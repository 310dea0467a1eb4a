package org.hotwash.harness.enforce;

import java.util.List;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.syntax.EnforceParser.*;
import org.jspecify.annotations.Nullable;

/** Checks one method's body. */
final class StatementChecker {
    private final Scope scope;
    private final Method method;
    private final ExpressionChecker expressions;

    StatementChecker(Scope scope, Method method) {
        this.scope = scope;
        this.method = method;
        expressions = new ExpressionChecker(scope);
    }

    void check(MethodContext written) {
        CompileError.unless(written.block() != null, written, method.name() + " has no body");
        scope.inBlock(() -> {
            for (ParameterContext parameter : written.parameter()) {
                declare(parameter.type(), parameter.declarator());
            }
            written.block().statement().forEach(this::check);
        });
        scope.program.meanings.put(written, scope.localCount());
        CompileError.unless(
                method.returns().is(Type.VOID) || alwaysReturns(written.block()),
                written,
                method.name() + " can end without returning a value");
    }

    private void check(StatementContext statement) {
        scope.program.attempt(() -> {
            if (statement instanceof LocalsContext locals) {
                declare(locals.variables());
            } else {
                scope.inBlock(() -> checkCompound(statement));
            }
        });
    }

    private void checkCompound(StatementContext statement) {
        if (statement instanceof NestedContext nested) {
            nested.block().statement().forEach(this::check);
        } else if (statement instanceof EffectContext effect) {
            expressions.check(effect.expr());
        } else if (statement instanceof IfContext choice) {
            scope.program.attempt(() -> expressions.checkCondition(choice.expr()));
            choice.statement().forEach(branch -> scope.inBlock(() -> check(branch)));
        } else if (statement instanceof WhileContext loop) {
            expressions.checkCondition(loop.expr());
            check(loop.statement());
        } else if (statement instanceof ForContext loop) {
            if (loop.variables() != null) {
                declare(loop.variables());
            }
            loop.expr().forEach(expressions::check);
            check(loop.statement());
        } else if (statement instanceof ForeachContext loop) {
            checkForeach(loop);
        } else if (statement instanceof ReturnContext result) {
            if (result.expr() == null) {
                CompileError.unless(
                        method.returns().is(Type.VOID), result, "a " + method.returns() + " must be returned");
            } else {
                CompileError.unless(!method.returns().is(Type.VOID), result, method.name() + " returns nothing");
                expressions.checkStored(result.expr(), method.returns(), false);
            }
        } else if (statement instanceof SwitchContext || statement instanceof SpecialContext) {
            throw new CompileError(
                    statement,
                    "the harness does not cover " + statement.getStart().getText());
        }
    }

    private void checkForeach(ForeachContext loop) {
        Type collection = scope.types.expand(expressions.check(loop.expr()));
        CompileError.unless(
                List.of("array", "set", "map").contains(collection.name()), loop, "foreach needs a collection");
        List<Type> items = collection.name().equals("map")
                ? collection.arguments()
                : List.of(Type.INT, collection.arguments().get(0));
        List<ParameterContext> variables = loop.parameter();
        for (int i = 0; i < variables.size(); i++) {
            Type item = items.get(items.size() - variables.size() + i);
            Type declared = declare(variables.get(i).type(), variables.get(i).declarator());
            CompileError.unless(scope.types.converts(item, declared), loop, "expected " + item + ", found " + declared);
        }
        check(loop.statement());
    }

    private void declare(VariablesContext variables) {
        variables.declarator().forEach(declarator -> declare(variables.type(), declarator));
    }

    private Type declare(TypeContext written, DeclaratorContext declarator) {
        Type type = Declarations.typeOf(written, declarator);
        scope.declare(declarator, type);
        CompileError.unless(declarator.arguments() == null, declarator, "the harness wants new to construct an object");
        if (declarator.expr() != null) {
            expressions.checkStored(declarator.expr(), type, false);
        }
        return type;
    }

    private static boolean alwaysReturns(BlockContext block) {
        return block.statement().stream().anyMatch(StatementChecker::alwaysReturns);
    }

    private static boolean alwaysReturns(@Nullable StatementContext statement) {
        return statement instanceof ReturnContext
                || (statement instanceof NestedContext nested && alwaysReturns(nested.block()))
                || (statement instanceof IfContext choice
                        && alwaysReturns(choice.then)
                        && alwaysReturns(choice.otherwise));
    }
}
