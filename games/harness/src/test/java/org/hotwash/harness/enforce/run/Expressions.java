package org.hotwash.harness.enforce.run;

import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.Program.Local;
import org.hotwash.harness.enforce.Type;
import org.hotwash.harness.enforce.syntax.EnforceBaseVisitor;
import org.hotwash.harness.enforce.syntax.EnforceLexer;
import org.hotwash.harness.enforce.syntax.EnforceParser.*;

/** Turns expressions into closures, going by what the checker found each name to mean. */
final class Expressions extends EnforceBaseVisitor<Expressions.Value> {
    interface Value {
        Object in(CallFrame activation);
    }

    private final EnforceInterpreter machine;
    private final Program program;

    Expressions(EnforceInterpreter machine) {
        this.machine = machine;
        program = machine.program;
    }

    /** The expression's value as it is stored in a variable of this type. */
    Value compile(ExprContext expression, Type target) {
        Value value = visit(expression);
        UnaryOperator<Object> conversion = EnforceValues.conversionTo(target);
        return program.typeOf(expression).is(target) ? value : activation -> conversion.apply(value.in(activation));
    }

    static Object present(Object value) {
        if (value == null) {
            throw new IllegalStateException("null pointer");
        }
        return value;
    }

    private static Value constant(Object value) {
        return activation -> value;
    }

    @Override
    public Value visitGroup(GroupContext group) {
        return visit(group.expr());
    }

    @Override
    public Value visitLiteral(LiteralContext literal) {
        String text = literal.getText();
        return switch (literal.value.getType()) {
            case EnforceLexer.Integer -> constant(Integer.decode(text));
            case EnforceLexer.Float -> constant(Float.valueOf(text));
            case EnforceLexer.Text ->
                constant(
                        EnforceValues.bytes(text.substring(1, text.length() - 1).translateEscapes()));
            default -> constant(text.equalsIgnoreCase("null") ? null : Boolean.valueOf(text));
        };
    }

    @Override
    public Value visitList(ListContext list) {
        Type type = program.typeOf(list);
        return activation -> machine.construct(type, new Object[0]);
    }

    @Override
    public Value visitNew(NewContext creation) {
        return new Calls(machine, this).creation(creation);
    }

    @Override
    public Value visitCall(CallContext call) {
        return new Calls(machine, this).call(call);
    }

    @Override
    public Value visitNamed(NamedContext named) {
        return read(named);
    }

    @Override
    public Value visitAccess(AccessContext access) {
        return read(access);
    }

    private Value read(ExprContext name) {
        Object meaning = program.meaningOf(name);
        if (meaning instanceof Local local) {
            return activation -> EnforceValues.live(activation.locals[local.slot()]);
        } else if (meaning instanceof Type type) {
            return constant(type.name());
        } else if (meaning instanceof Method method) {
            Value target = receiverOf(name);
            return activation -> new Callback((Instance) present(target.in(activation)), method.name());
        } else if (meaning instanceof Field field) {
            return read(name, field);
        }
        return activation -> activation.self;
    }

    private Value read(ExprContext name, Field field) {
        String key = EnforceInterpreter.keyOf(field);
        if (field.is("static") && field.source() == null) {
            return constant(key.equals("int.MAX") ? Integer.MAX_VALUE : EnforceValues.constant(key));
        }
        Value holder = holderOf(name, field);
        Object unset = EnforceValues.initial(machine.types, field.type());
        return activation -> EnforceValues.live(((Instance) holder.in(activation)).fields.getOrDefault(key, unset));
    }

    /** What stands before the dot, or else {@code this}. */
    Value receiverOf(ExprContext name) {
        return name instanceof AccessContext access ? visit(access.expr()) : activation -> activation.self;
    }

    private Value holderOf(ExprContext name, Field field) {
        if (field.is("static")) {
            return constant(machine.staticsWith(field));
        }
        Value receiver = receiverOf(name);
        return activation -> present(receiver.in(activation));
    }

    /** Stores into a variable. Into anything else, such as the result of a call, it stores nothing. */
    BiConsumer<CallFrame, Object> writer(ExprContext target) {
        Object meaning = program.meaningOf(target);
        if (meaning instanceof Local local) {
            return (activation, value) -> activation.store(machine.heap(), local.slot(), value);
        } else if (meaning instanceof Field field) {
            Value holder = holderOf(target, field);
            String key = EnforceInterpreter.keyOf(field);
            return (activation, value) -> machine.store((Instance) holder.in(activation), key, field.type(), value);
        } else if (target instanceof IndexContext index) {
            Value array = visit(index.expr(0));
            Value position = compile(index.expr(1), Type.INT);
            return (activation, value) -> ((ScriptArray) present(array.in(activation)))
                    .set(machine.heap(), (Integer) position.in(activation), value);
        }
        return (activation, value) -> {};
    }

    @Override
    public Value visitIndex(IndexContext index) {
        Value collection = visit(index.expr(0));
        Value position = compile(index.expr(1), Type.INT);
        return activation -> {
            Object indexed = present(collection.in(activation));
            int at = (Integer) position.in(activation);
            return indexed instanceof Vec vector ? (Object) vector.get(at) : ((ScriptArray) indexed).get(at);
        };
    }

    @Override
    public Value visitPostfix(PostfixContext step) {
        Value variable = visit(step.expr());
        BiConsumer<CallFrame, Object> writer = writer(step.expr());
        int change = step.op.getText().equals("++") ? 1 : -1;
        return activation -> {
            Integer before = (Integer) variable.in(activation);
            writer.accept(activation, before + change);
            return before;
        };
    }

    @Override
    public Value visitPrefix(PrefixContext prefix) {
        Value operand = visit(prefix.expr());
        BinaryOperator<Object> minus = Operators.of("-");
        return prefix.op.getText().equals("!")
                ? activation -> !EnforceValues.isTrue(operand.in(activation))
                : activation -> minus.apply(0, operand.in(activation));
    }

    @Override
    public Value visitAssign(AssignContext assignment) {
        String operator = assignment.op.getText();
        Value value = operator.equals("=")
                ? visit(assignment.expr(1))
                : combine(operator.substring(0, operator.length() - 1), assignment.expr(0), assignment.expr(1));
        UnaryOperator<Object> conversion = EnforceValues.conversionTo(program.typeOf(assignment.expr(0)));
        BiConsumer<CallFrame, Object> writer = writer(assignment.expr(0));
        return activation -> {
            writer.accept(activation, conversion.apply(value.in(activation)));
            return null;
        };
    }

    @Override
    public Value visitBinary(BinaryContext binary) {
        return combine(binary.shift == null ? binary.op.getText() : ">>", binary.expr(0), binary.expr(1));
    }

    private Value combine(String operator, ExprContext first, ExprContext second) {
        Value left = visit(first);
        Value right = visit(second);
        BinaryOperator<Object> operation = Operators.of(operator);
        return switch (operator) {
            case "&&" ->
                activation -> EnforceValues.isTrue(left.in(activation)) && EnforceValues.isTrue(right.in(activation));
            case "||" ->
                activation -> EnforceValues.isTrue(left.in(activation)) || EnforceValues.isTrue(right.in(activation));
            default -> activation -> operation.apply(left.in(activation), right.in(activation));
        };
    }
}
