package org.hotwash.harness.enforce.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.Program.Call;
import org.hotwash.harness.enforce.Type;
import org.hotwash.harness.enforce.run.Expressions.Value;
import org.hotwash.harness.enforce.syntax.EnforceParser.AccessContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.CallContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.ExprContext;
import org.hotwash.harness.enforce.syntax.EnforceParser.NewContext;

/** Turns calls into closures: virtual, static, to {@code super} and into the engine. */
final class Calls {
    private final EnforceInterpreter machine;
    private final Program program;
    private final Expressions expressions;

    Calls(EnforceInterpreter machine, Expressions expressions) {
        this.machine = machine;
        this.expressions = expressions;
        program = machine.program;
    }

    Value creation(NewContext creation) {
        Type type = program.typeOf(creation);
        Function<CallFrame, Object[]> arguments = argumentsOf(creation);
        return activation -> machine.construct(type, arguments.apply(activation));
    }

    Value call(CallContext written) {
        Call call = (Call) program.meaningOf(written);
        Method method = call.method();
        Function<CallFrame, Object[]> arguments = argumentsOf(written);
        if (method.name().equals("Cast")) {
            String target = program.typeOf(written).name();
            return activation ->
                    arguments.apply(activation)[0] instanceof Instance object && machine.isA(object, target)
                            ? object
                            : null;
        }
        ExprContext qualifier = written.expr() instanceof AccessContext access ? access.expr() : null;
        boolean isStatic = method.is("static") || method.owner().isEmpty();
        Value receiver = expressions.receiverOf(written.expr());
        Function<Arguments, Object> routine = routine(method, qualifier, isStatic);
        BiConsumer<CallFrame, Arguments> outputs = outputsOf(call, qualifier);
        return activation -> {
            Object self = isStatic ? null : Expressions.present(receiver.in(activation));
            Arguments passed = new Arguments(self, arguments.apply(activation));
            Object result = routine.apply(passed);
            outputs.accept(activation, passed);
            return result;
        };
    }

    private Function<Arguments, Object> routine(Method method, ExprContext qualifier, boolean isStatic) {
        boolean toSuper = qualifier != null && program.meaningOf(qualifier) == Program.Self.SUPER;
        if (toSuper && method.source() == null) {
            return call -> EnforceInterpreter.gamesOwn(method.name(), call);
        }
        Function<Arguments, Object> declared = method.source() == null
                ? machine.engineMethod(method)
                : call -> machine.body(method).apply(call);
        if (isStatic || toSuper) {
            return declared;
        }
        Map<String, Function<Arguments, Object>> byClass = new HashMap<>();
        Function<String, Function<Arguments, Object>> lookUp = className -> {
            Method override = EnforceInterpreter.scripted(machine.ancestry(className), method.name());
            return override == null ? declared : machine.body(override);
        };
        return call -> call.self instanceof Instance object
                ? byClass.computeIfAbsent(object.className, lookUp).apply(call)
                : declared.apply(call);
    }

    private Function<CallFrame, Object[]> argumentsOf(ParserRuleContext written) {
        Call call = (Call) program.meaningOf(written);
        Value[] values = new Value[call.arguments().size()];
        for (int i = 0; i < values.length; i++) {
            ExprContext argument = call.arguments().get(i);
            Value value = argument == null
                    ? activation -> EnforceValues.OMITTED
                    : expressions.compile(argument, call.parameterTypes().get(i));
            boolean notNull = call.method().parameters().get(i).modifiers().contains("notnull");
            values[i] = notNull ? activation -> Expressions.present(value.in(activation)) : value;
        }
        return activation -> {
            Object[] arguments = new Object[values.length];
            for (int i = 0; i < values.length; i++) {
                arguments[i] = values[i].in(activation);
            }
            return arguments;
        };
    }

    /** Writes back {@code out} arguments, and a string that its method has edited in place. */
    private BiConsumer<CallFrame, Arguments> outputsOf(Call call, ExprContext qualifier) {
        BiConsumer<CallFrame, Arguments> outputs = (activation, passed) -> {};
        Method method = call.method();
        if (method.owner().equals("string") && List.of("Replace", "ToLower").contains(method.name())) {
            BiConsumer<CallFrame, Object> writer = expressions.writer(qualifier);
            outputs = (activation, passed) -> writer.accept(activation, passed.self);
        }
        for (int i = 0; i < method.parameters().size(); i++) {
            if (method.parameters().get(i).isOutput() && call.arguments().get(i) != null) {
                int index = i;
                BiConsumer<CallFrame, Object> writer =
                        expressions.writer(call.arguments().get(i));
                outputs = outputs.andThen((activation, passed) -> writer.accept(activation, passed.get(index)));
            }
        }
        return outputs;
    }
}
