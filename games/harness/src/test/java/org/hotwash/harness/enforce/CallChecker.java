package org.hotwash.harness.enforce;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.ClassDecl.Parameter;
import org.hotwash.harness.enforce.Program.Call;
import org.hotwash.harness.enforce.Types.Found;
import org.hotwash.harness.enforce.syntax.EnforceParser.*;
import org.jspecify.annotations.Nullable;

/** Picks the overload that a call means, and checks its arguments, callbacks among them. */
final class CallChecker {
    private static final Pattern PLACEHOLDER = Pattern.compile("%([1-9])");

    private final Scope scope;
    private final Types types;
    private final Program program;
    private final ExpressionChecker expressions;
    private final IdentityHashMap<ExprContext, Found<Method>> references = new IdentityHashMap<>();

    CallChecker(Scope scope, ExpressionChecker expressions) {
        this.scope = scope;
        this.expressions = expressions;
        types = scope.types;
        program = scope.program;
    }

    /** Notes that this expression names a method without calling it. */
    void noteReference(ExprContext use, Found<Method> method) {
        references.put(use, method);
    }

    Type check(CallContext call) {
        ExprContext callee = call.expr();
        String name = callee instanceof AccessContext access ? access.name.getText() : callee.getText();
        List<Found<Method>> overloads = types.members(expressions.searchedBy(callee), ClassDecl::methods, name);
        if (overloads.isEmpty()) {
            throw expressions.unknown(callee, name);
        }
        Found<Method> chosen = choose(call, overloads, call.arguments());
        Method method = chosen.member();
        expressions.checkReach(callee, method);
        checkTraps(call, (Call) program.meaningOf(call));
        // Cast is declared once, on Class, but returns the class that it is called on.
        if (name.equals("Cast")
                && callee instanceof AccessContext access
                && program.meaningOf(access.expr()) instanceof Type target) {
            return target;
        }
        return method.returns().bound(chosen.bindings());
    }

    void construct(ParserRuleContext where, Type type, @Nullable ArgumentsContext arguments) {
        scope.checkType(where, type);
        List<Found<Method>> constructors = types.members(types.ancestry(type), ClassDecl::methods, type.name());
        if (constructors.isEmpty()) {
            constructors = List.of(
                    new Found<>(new Method(type.name(), type.name(), Type.VOID, List.of(), Set.of(), null), Map.of()));
        }
        scope.checkUse(where, choose(where, constructors, arguments).member());
    }

    private Found<Method> choose(
            ParserRuleContext where, List<Found<Method>> overloads, @Nullable ArgumentsContext written) {
        List<ArgumentContext> arguments = written == null ? List.of() : written.argument();
        arguments.forEach(argument -> expressions.check(argument.expr()));
        List<CompileError> mismatches = new ArrayList<>();
        for (Found<Method> overload : overloads) {
            try {
                program.meanings.put(where, bind(where, overload, arguments));
                return overload;
            } catch (CompileError mismatch) {
                mismatches.add(mismatch);
            }
        }
        throw mismatches.get(0);
    }

    private Call bind(ParserRuleContext where, Found<Method> overload, List<ArgumentContext> arguments) {
        Method method = overload.member();
        List<Parameter> parameters = method.parameters();
        List<String> names = parameters.stream().map(Parameter::name).toList();
        CompileError.unless(arguments.size() <= names.size(), where, "too many arguments for " + method.name());
        ExprContext[] placed = new ExprContext[names.size()];
        for (int i = 0; i < arguments.size(); i++) {
            ArgumentContext argument = arguments.get(i);
            int place = argument.label == null ? i : names.indexOf(argument.label.getText());
            CompileError.unless(
                    place >= 0 && placed[place] == null, argument, method.name() + " has no such parameter");
            placed[place] = argument.expr();
        }
        List<Type> wanted = parameterTypes(overload);
        for (int i = 0; i < placed.length; i++) {
            Parameter parameter = parameters.get(i);
            if (placed[i] == null) {
                CompileError.unless(
                        parameter.optional(), where, method.name() + " needs its argument " + parameter.name());
            } else {
                checkArgument(placed[i], parameter, wanted.get(i));
                boolean isElement =
                        overload.bindings().containsKey(parameter.type().name());
                CompileError.unless(
                        !isElement || wanted.get(i).strong() || !(placed[i] instanceof NewContext),
                        where,
                        "elements without ref are weak, so this new object would vanish at once");
            }
        }
        return new Call(method, wanted, Arrays.asList(placed));
    }

    private static List<Type> parameterTypes(Found<Method> method) {
        return method.member().parameters().stream()
                .map(parameter -> parameter.type().bound(method.bindings()))
                .toList();
    }

    private void checkArgument(ExprContext argument, Parameter parameter, Type wanted) {
        Type given = program.typeOf(argument);
        CompileError.unless(
                types.converts(given, wanted),
                argument,
                "expected " + wanted + " for " + parameter.name() + ", found " + given);
        CompileError.unless(
                !given.is(Type.NULL) || !parameter.modifiers().contains("notnull"),
                argument,
                parameter.name() + " must not be null");
        if (parameter.isOutput()) {
            expressions.checkVariable(argument);
            CompileError.unless(
                    !types.isNumber(wanted) || given.is(wanted), argument, parameter.name() + " needs a " + wanted);
        }
        if (references.containsKey(argument)) {
            checkCallback(argument, references.get(argument), wanted);
        }
    }

    /** A typed callback is a typedef of func, with a global function of the same name for its signature. */
    private void checkCallback(ExprContext argument, Found<Method> handler, Type wanted) {
        for (Method signature : types.engine.globals().methods()) {
            if (!signature.name().equals(wanted.name())) {
                continue;
            }
            types.used.add(signature);
            List<Parameter> passed = signature.parameters();
            List<Type> taken = parameterTypes(handler);
            boolean fits = taken.size() <= passed.size()
                    && passed.stream().skip(taken.size()).allMatch(Parameter::optional)
                    && (signature.returns().is(Type.VOID)
                            || signature.returns().is(handler.member().returns()));
            for (int i = 0; fits && i < taken.size(); i++) {
                fits = types.converts(passed.get(i).type(), taken.get(i));
            }
            CompileError.unless(
                    fits, argument, handler.member().name() + " does not fit " + EngineApiList.signatureOf(signature));
        }
    }

    private void checkTraps(CallContext where, Call call) {
        List<ExprContext> given =
                call.arguments().stream().filter(Objects::nonNull).toList();
        switch (call.method().owner() + "." + call.method().name()) {
            case "string.Format" -> {
                given.forEach(expressions::checkPrintable);
                CompileError.unless(
                        PLACEHOLDER
                                .matcher(given.get(0).getText())
                                .results()
                                .allMatch(found -> Integer.parseInt(found.group(1)) < given.size()),
                        where,
                        "the format has a placeholder with no argument");
            }
            case "float.ToString" ->
                CompileError.unless(
                        given.size() == 2, where, "a float may print as an exponent or nan; send a scaled int");
            case "array.Remove" ->
                CompileError.unless(
                        !given.get(0).getText().equals("0"),
                        where,
                        "Remove moves the last element into the gap; a queue needs RemoveOrdered");
            case "RestContext.POST_now", "RestContext.GET_now" ->
                throw new CompileError(where, "a blocking request stalls the server and may not wait for its reply");
            default -> {}
        }
    }
}
