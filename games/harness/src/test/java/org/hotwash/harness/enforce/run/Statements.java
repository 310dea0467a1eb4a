package org.hotwash.harness.enforce.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.ClassDecl.Parameter;
import org.hotwash.harness.enforce.Program.Local;
import org.hotwash.harness.enforce.Source;
import org.hotwash.harness.enforce.run.Expressions.Value;
import org.hotwash.harness.enforce.syntax.EnforceBaseVisitor;
import org.hotwash.harness.enforce.syntax.EnforceParser.*;

/** Turns one method's body into closures. */
final class Statements extends EnforceBaseVisitor<Statements.Step> {
    enum Flow {
        NEXT,
        BREAK,
        CONTINUE,
        RETURN
    }

    interface Step {
        Flow run(CallFrame activation);
    }

    private static final Step NOTHING = activation -> Flow.NEXT;

    private final EnforceInterpreter machine;
    private final Heap heap;
    private final Method method;
    private final Expressions expressions;

    Statements(EnforceInterpreter machine, Method method) {
        this.machine = machine;
        this.method = method;
        heap = machine.heap();
        expressions = new Expressions(machine);
    }

    Function<Arguments, Object> compile() {
        MethodContext written = method.source();
        List<Parameter> parameters = method.parameters();
        if (parameters.stream().anyMatch(is -> is.isOutput() && !is.type().fixedArray())) {
            throw new UnsupportedOperationException("the interpreter does not cover a script's own out parameters");
        }
        int localCount = (Integer) machine.program.meaningOf(written);
        List<Value> defaults = written.parameter().stream()
                .map(parameter -> initialValue(parameter.declarator()))
                .toList();
        Step body = visitBlock(written.block());
        return call -> {
            CallFrame activation = new CallFrame((Instance) call.self, localCount);
            for (int i = 0; i < parameters.size(); i++) {
                activation.store(
                        heap, i, call.has(i) ? call.get(i) : defaults.get(i).in(activation));
            }
            try {
                body.run(activation);
            } finally {
                for (Object local : activation.locals) {
                    heap.release(local);
                }
            }
            return activation.result;
        };
    }

    private Step compile(ParserRuleContext statement) {
        if (statement == null) {
            return NOTHING;
        }
        Step step = statement.accept(this);
        int cost = statement instanceof NestedContext ? 0 : 1;
        return activation -> {
            machine.statements += cost;
            int mark = heap.mark();
            try {
                Flow flow = step.run(activation);
                // What is being returned is still a temporary of the caller's statement.
                if (flow != Flow.RETURN) {
                    heap.sweep(mark);
                }
                return flow;
            } catch (ScriptError located) {
                throw located;
            } catch (RuntimeException failure) {
                throw new ScriptError(Source.placeOf(statement.getStart()), failure);
            }
        };
    }

    private static Step inTurn(List<Step> list) {
        Step[] steps = list.toArray(Step[]::new);
        return activation -> {
            for (Step step : steps) {
                Flow flow = step.run(activation);
                if (flow != Flow.NEXT) {
                    return flow;
                }
            }
            return Flow.NEXT;
        };
    }

    @Override
    public Step visitBlock(BlockContext block) {
        return inTurn(block.statement().stream().map(this::compile).toList());
    }

    @Override
    public Step visitLocals(LocalsContext locals) {
        return visitVariables(locals.variables());
    }

    @Override
    public Step visitVariables(VariablesContext variables) {
        List<Step> steps = new ArrayList<>();
        for (DeclaratorContext declarator : variables.declarator()) {
            int slot = localOf(declarator).slot();
            Value initial = initialValue(declarator);
            steps.add(activation -> {
                activation.store(heap, slot, initial.in(activation));
                return Flow.NEXT;
            });
        }
        return inTurn(steps);
    }

    private Local localOf(DeclaratorContext declarator) {
        return (Local) machine.program.meaningOf(declarator);
    }

    private Value initialValue(DeclaratorContext declarator) {
        Local local = localOf(declarator);
        Object zero = EnforceValues.initial(machine.types, local.type().element());
        if (declarator.expr() != null) {
            return expressions.compile(declarator.expr(), local.type());
        } else if (local.type().fixedArray()) {
            int length = Integer.parseInt(declarator.dimension(0).expr().getText());
            return activation -> ScriptArray.of(Collections.nCopies(length, zero));
        }
        return activation -> zero;
    }

    @Override
    public Step visitEffect(EffectContext effect) {
        return effectOf(effect.expr());
    }

    private Step effectOf(ExprContext expression) {
        if (expression == null) {
            return NOTHING;
        }
        Value effect = expressions.visit(expression);
        return activation -> {
            effect.in(activation);
            return Flow.NEXT;
        };
    }

    @Override
    public Step visitIf(IfContext choice) {
        Value condition = expressions.visit(choice.expr());
        Step then = compile(choice.then);
        Step otherwise = compile(choice.otherwise);
        return activation -> (EnforceValues.isTrue(condition.in(activation)) ? then : otherwise).run(activation);
    }

    @Override
    public Step visitWhile(WhileContext loop) {
        return loop(expressions.visit(loop.expr()), compile(loop.statement()), NOTHING);
    }

    @Override
    public Step visitFor(ForContext loop) {
        Step first = loop.variables() != null ? visitVariables(loop.variables()) : effectOf(loop.first);
        Value condition = loop.test == null ? activation -> true : expressions.visit(loop.test);
        return inTurn(List.of(first, loop(condition, compile(loop.statement()), effectOf(loop.step))));
    }

    private static Step loop(Value condition, Step body, Step step) {
        return activation -> {
            for (; EnforceValues.isTrue(condition.in(activation)); step.run(activation)) {
                Flow flow = body.run(activation);
                if (flow == Flow.BREAK || flow == Flow.RETURN) {
                    return flow == Flow.BREAK ? Flow.NEXT : flow;
                }
            }
            return Flow.NEXT;
        };
    }

    @Override
    public Step visitForeach(ForeachContext loop) {
        Value collection = expressions.visit(loop.expr());
        int[] slots = loop.parameter().stream()
                .mapToInt(variable -> localOf(variable.declarator()).slot())
                .toArray();
        Step body = compile(loop.statement());
        return activation -> {
            List<List<Object>> pairs = pairsOf((Instance) Expressions.present(collection.in(activation)));
            int[] next = {0};
            Value hasNext = running -> {
                for (int i = 0; next[0] < pairs.size() && i < slots.length; i++) {
                    running.store(heap, slots[i], pairs.get(next[0]).get(2 - slots.length + i));
                }
                return next[0]++ < pairs.size();
            };
            return loop(hasNext, body, NOTHING).run(activation);
        };
    }

    /** Each key or index, with its value. */
    private static List<List<Object>> pairsOf(Instance collection) {
        List<List<Object>> pairs = new ArrayList<>();
        if (collection instanceof ScriptMap map) {
            map.entries.forEach((key, value) -> pairs.add(Arrays.asList(key, value)));
        } else {
            ((ScriptArray) collection).items.forEach(item -> pairs.add(Arrays.asList(pairs.size(), item)));
        }
        return pairs;
    }

    @Override
    public Step visitReturn(ReturnContext exit) {
        Value result = exit.expr() == null ? activation -> null : expressions.compile(exit.expr(), method.returns());
        return activation -> {
            activation.result = result.in(activation);
            return Flow.RETURN;
        };
    }

    @Override
    public Step visitBreak(BreakContext exit) {
        return activation -> Flow.BREAK;
    }

    @Override
    public Step visitContinue(ContinueContext skip) {
        return activation -> Flow.CONTINUE;
    }

    @Override
    public Step visitEmpty(EmptyContext empty) {
        return NOTHING;
    }
}
