package org.hotwash.harness.enforce;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Member;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.Program.Local;
import org.hotwash.harness.enforce.Program.Self;
import org.hotwash.harness.enforce.Types.Found;
import org.hotwash.harness.enforce.Types.Layer;
import org.hotwash.harness.enforce.syntax.EnforceBaseVisitor;
import org.hotwash.harness.enforce.syntax.EnforceLexer;
import org.hotwash.harness.enforce.syntax.EnforceParser.*;

/** Resolves the names in an expression and works out its type. */
final class ExpressionChecker extends EnforceBaseVisitor<Type> {
    /** The game's compiler gives up on longer ones with "Formula too complex". */
    private static final int LONGEST_SUM = 8;

    private static final Set<String> EDITS_IN_PLACE = Set.of("Replace", "ToLower", "ToUpper", "TrimInPlace");

    final CallChecker calls;
    private final Scope scope;
    private final Types types;
    private final Program program;

    ExpressionChecker(Scope scope) {
        this.scope = scope;
        types = scope.types;
        program = scope.program;
        calls = new CallChecker(scope, this);
    }

    Type check(ExprContext expression) {
        CompileError.unless(
                !(expression instanceof ConversionContext || expression instanceof GenericContext),
                expression,
                "the harness does not cover this form; to cast an object, use Type.Cast()");
        Type type = expression.accept(this);
        program.expressionTypes.put(expression, type);
        return type;
    }

    void checkCondition(ExprContext condition) {
        Type type = check(condition);
        CompileError.unless(
                type.is(Type.BOOL) || types.isObject(type), condition, "expected a condition, found " + type);
    }

    /** Checks a value that is stored in a variable of this type, or in a field. */
    void checkStored(ExprContext value, Type target, boolean inField) {
        Type type = check(value);
        CompileError.unless(
                types.converts(type, target), value, "expected " + target + ", found " + type + hint(value));
        if (value instanceof ListContext) {
            program.expressionTypes.put(value, target);
        }
        CompileError.unless(
                !inField || target.strong() || !(value instanceof NewContext || value instanceof ListContext),
                value,
                "a field without ref is weak, so this new object would vanish at once");
    }

    /** Refuses what does not print as JSON needs it to. */
    void checkPrintable(ExprContext value) {
        Type type = program.typeOf(value);
        CompileError.unless(!type.is(Type.FLOAT), value, "a float may print as an exponent or nan; send a scaled int");
        CompileError.unless(
                types.isText(type) || types.isWhole(type), value, "a " + type + " has no dependable text form");
        CompileError.unless(hint(value).isEmpty(), value, "this is a number" + hint(value));
    }

    private String hint(ExprContext value) {
        return program.meaningOf(value) instanceof Program.Call call
                        && call.method().owner().equals("string")
                        && EDITS_IN_PLACE.contains(call.method().name())
                ? " (" + call.method().name() + " edits the string in place and returns a count)"
                : "";
    }

    @Override
    public Type visitGroup(GroupContext group) {
        return check(group.expr());
    }

    @Override
    public Type visitLiteral(LiteralContext literal) {
        return switch (literal.value.getType()) {
            case EnforceLexer.Integer -> {
                CompileError.unless(
                        Long.decode(literal.getText()) <= Integer.MAX_VALUE, literal, "an int has only 32 bits");
                yield Type.INT;
            }
            case EnforceLexer.Float -> Type.FLOAT;
            case EnforceLexer.Text -> Type.STRING;
            default -> literal.getText().equalsIgnoreCase("null") ? Type.NULL : Type.BOOL;
        };
    }

    @Override
    public Type visitList(ListContext list) {
        CompileError.unless(list.expr().isEmpty(), list, "the harness covers only the empty list");
        return Type.EMPTY_LIST;
    }

    @Override
    public Type visitNew(NewContext creation) {
        Type type = Type.of(creation.type());
        calls.construct(creation, type, creation.arguments());
        return type;
    }

    @Override
    public Type visitCall(CallContext call) {
        return calls.check(call);
    }

    @Override
    public Type visitNamed(NamedContext named) {
        String name = named.getText();
        Local local = scope.local(name);
        if (local != null) {
            return mean(named, local, local.type());
        } else if (name.equals("this") || name.equals("super")) {
            CompileError.unless(!scope.isStatic, named, "a static method has no " + name);
            return mean(named, name.equals("this") ? Self.THIS : Self.SUPER, scope.self());
        } else if (types.exists(name)) {
            scope.checkType(named, Type.named(name));
            return mean(named, Type.named(name), Type.TYPENAME);
        }
        return member(named, name);
    }

    @Override
    public Type visitAccess(AccessContext access) {
        return member(access, access.name.getText());
    }

    private Type member(ExprContext use, String name) {
        List<Layer> layers = searchedBy(use);
        for (Found<Field> field : types.members(layers, ClassDecl::fields, name)) {
            checkReach(use, field.member());
            return mean(use, field.member(), field.member().type().bound(field.bindings()));
        }
        for (Found<Method> method : types.members(layers, ClassDecl::methods, name)) {
            checkReach(use, method.member());
            calls.noteReference(use, method);
            return mean(use, method.member(), Type.FUNC);
        }
        throw unknown(use, name);
    }

    /** The classes in which a bare name, or the name after a dot, is looked up. */
    List<Layer> searchedBy(ExprContext use) {
        if (!(use instanceof AccessContext access)) {
            List<Layer> layers = types.ancestry(scope.self());
            layers.add(new Layer(types.engine.globals(), Map.of()));
            return layers;
        }
        Type type = check(access.expr());
        Object receiver = program.meaningOf(access.expr());
        if (receiver == Self.SUPER) {
            return scope.inherited();
        }
        return types.ancestry(receiver instanceof Type named ? named : type);
    }

    CompileError unknown(ExprContext use, String name) {
        if (use instanceof AccessContext access) {
            Object receiver = program.meaningOf(access.expr());
            Object type = receiver instanceof Type ? receiver : program.typeOf(access.expr());
            return new CompileError(use, type + " has no member " + name);
        }
        return new CompileError(use, "unknown name " + name);
    }

    void checkReach(ExprContext use, Member member) {
        scope.checkUse(use, member);
        boolean noObject =
                use instanceof AccessContext access ? program.meaningOf(access.expr()) instanceof Type : scope.isStatic;
        CompileError.unless(
                !noObject || member.is("static") || member.owner().equals(ClassDecl.GLOBAL),
                use,
                member.name() + " is not static");
    }

    private Type mean(ExprContext use, Object meaning, Type type) {
        program.meanings.put(use, meaning);
        return type;
    }

    @Override
    public Type visitIndex(IndexContext index) {
        Type collection = types.expand(check(index.expr(0)));
        checkStored(index.expr(1), Type.INT, false);
        if (collection.fixedArray()) {
            return collection.element();
        } else if (collection.is(Type.VECTOR)) {
            return Type.FLOAT;
        }
        CompileError.unless(
                collection.name().equals("array"), index, "the harness covers [] only on arrays and vectors");
        return collection.arguments().get(0);
    }

    @Override
    public Type visitPostfix(PostfixContext step) {
        CompileError.unless(checkVariable(step.expr()).is(Type.INT), step, step.op.getText() + " needs an int");
        return Type.INT;
    }

    @Override
    public Type visitPrefix(PrefixContext prefix) {
        if (prefix.op.getText().equals("!")) {
            checkCondition(prefix.expr());
            return Type.BOOL;
        }
        Type type = check(prefix.expr());
        CompileError.unless(prefix.op.getText().equals("-"), prefix, "the harness covers only ! and - before a value");
        CompileError.unless(types.isNumber(type), prefix, "expected a number, found " + type);
        return type;
    }

    @Override
    public Type visitAssign(AssignContext assignment) {
        Type target = checkVariable(assignment.expr(0));
        String operator = assignment.op.getText();
        if (operator.equals("=")) {
            checkStored(assignment.expr(1), target, !(program.meaningOf(assignment.expr(0)) instanceof Local));
        } else {
            check(assignment.expr(1));
            arithmetic(operator.substring(0, operator.length() - 1), assignment.expr(0), assignment.expr(1));
        }
        return Type.VOID;
    }

    Type checkVariable(ExprContext target) {
        Type type = check(target);
        Object meaning = program.meaningOf(target);
        CompileError.unless(
                target instanceof IndexContext
                        || meaning instanceof Local
                        || (meaning instanceof Field field && !field.is("const")),
                target,
                target.getText() + " is not a variable");
        return type;
    }

    @Override
    public Type visitBinary(BinaryContext binary) {
        String operator = binary.shift == null ? binary.op.getText() : ">>";
        if (operator.equals("&&") || operator.equals("||")) {
            binary.expr().forEach(this::checkCondition);
            return Type.BOOL;
        }
        Type left = check(binary.expr(0));
        Type right = check(binary.expr(1));
        CompileError.unless(termsOf(binary) <= LONGEST_SUM, binary, "formula too complex: split this chain of +");
        if (operator.equals("==") || operator.equals("!=")) {
            CompileError.unless(
                    types.converts(left, right) || types.converts(right, left),
                    binary,
                    "cannot compare " + left + " with " + right);
            return Type.BOOL;
        } else if (operator.matches("[<>]=?")) {
            CompileError.unless(types.isNumber(left) && types.isNumber(right), binary, operator + " needs numbers");
            return Type.BOOL;
        }
        return arithmetic(operator, binary.expr(0), binary.expr(1));
    }

    private static int termsOf(ExprContext sum) {
        return sum instanceof BinaryContext binary && binary.op.getText().equals("+")
                ? termsOf(binary.expr(0)) + termsOf(binary.expr(1))
                : 1;
    }

    private Type arithmetic(String operator, ExprContext first, ExprContext second) {
        Type left = program.typeOf(first);
        Type right = program.typeOf(second);
        if (types.isText(left) && operator.equals("+")) {
            checkPrintable(second);
            return Type.STRING;
        } else if (types.isWhole(left) && types.isWhole(right)) {
            return operator.equals("|") && left.is(right) ? left : Type.INT;
        } else if (types.isNumber(left) && types.isNumber(right) && operator.matches("[-+*/]")) {
            return Type.FLOAT;
        } else if (left.is(Type.VECTOR)
                && (operator.equals("*") ? types.isNumber(right) : operator.matches("[-+]") && right.is(left))) {
            return Type.VECTOR;
        }
        throw new CompileError(first, operator + " does not apply to " + left + " and " + right);
    }
}
