package org.hotwash.harness.sqf;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.harness.sqf.Code.Expression;
import org.hotwash.harness.sqf.Code.Statement;
import org.hotwash.harness.sqf.Commands.Command;

/** Compiles SQF for one machine. The language has no keywords to speak of: even {@code if} is a command. */
final class Parser {
    /** Loosest first. Every binary command that is not named has the empty level. Unary ones bind tighter than all. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("||", "or"),
            List.of("&&", "and"),
            List.of("==", "!=", "<", ">", "<=", ">=", ">>"),
            List.of(),
            List.of("else"),
            List.of("+", "-", "min", "max"),
            List.of("*", "/", "%", "mod", "atan2"),
            List.of("^"));

    private final SqfInterpreter machine;
    private final String file;
    private final Tokens tokens;

    /** A variable's name is an expression too, until an equals sign shows that it is being assigned. */
    private record Variable(SqfInterpreter machine, String name) implements Expression {
        @Override
        public Object evaluate() {
            return machine.read(name);
        }
    }

    Parser(SqfInterpreter machine, String file, String source) {
        this.machine = machine;
        this.file = file;
        tokens = new Tokens(source);
    }

    Code parse() {
        try {
            return statementsUntil("");
        } catch (SqfError error) {
            throw error.at(file, tokens.line());
        }
    }

    private Code statementsUntil(String end) {
        int start = tokens.position();
        List<Statement> statements = new ArrayList<>();
        do {
            if (!tokens.peek().equals(end) && !tokens.peek().equals(";")) {
                statements.add(new Statement(tokens.line(), statement()));
            }
        } while (tokens.skip(";"));
        tokens.expect(end);
        String source = tokens.since(start);
        return new Code(file, source.substring(0, source.length() - end.length()), statements);
    }

    private Expression statement() {
        boolean isPrivate = tokens.skip("private");
        Expression target = binary(0);
        if (!isPrivate && !tokens.peek().equals("=")) {
            return target;
        }
        tokens.expect("=");
        if (!(target instanceof Variable variable)
                || (isPrivate && !variable.name().startsWith("_"))) {
            throw new SqfError("Reserved or global variable in an assignment");
        }
        Expression value = binary(0);
        return () -> {
            machine.assign(variable.name(), value.evaluate(), isPrivate);
            return null;
        };
    }

    private Expression binary(int level) {
        if (level == LEVELS.size()) {
            return operand();
        }
        Expression result = binary(level + 1);
        while (machine.commands.find(tokens.peek(), 2) != null && levelOf(tokens.peek()) == level) {
            Command command = machine.commands.find(tokens.take(), 2);
            Expression left = result;
            Expression right = binary(level + 1);
            result = () -> command.apply(left.evaluate(), right.evaluate());
        }
        return result;
    }

    private static int levelOf(String name) {
        return LEVELS.indexOf(LEVELS.stream()
                .filter(level -> level.contains(SqfValues.caseless(name)))
                .findFirst()
                .orElse(List.of()));
    }

    private Expression operand() {
        if (tokens.skip("(")) {
            Expression inner = binary(0);
            tokens.expect(")");
            return inner;
        } else if (tokens.skip("[")) {
            return array();
        }
        String token = tokens.take();
        Object constant = token.equals("{") ? statementsUntil("}") : Tokens.literal(token);
        return constant == null ? word(token) : () -> constant;
    }

    private Expression word(String token) {
        Command unary = machine.commands.find(token, 1);
        if (unary != null) {
            Expression right = operand();
            return () -> unary.apply(null, right.evaluate());
        }
        Command nular = machine.commands.find(token, 0);
        if (nular != null) {
            return () -> nular.apply(null, null);
        }
        if (!token.matches("\\w+") || machine.commands.find(token, 2) != null) {
            throw new SqfError("Unexpected '" + token + "'");
        }
        return new Variable(machine, SqfValues.caseless(token));
    }

    private Expression array() {
        List<Expression> items = new ArrayList<>();
        if (!tokens.skip("]")) {
            do {
                items.add(binary(0));
            } while (tokens.skip(","));
            tokens.expect("]");
        }
        return () -> {
            SqfArray array = new SqfArray();
            items.forEach(item -> array.add(item.evaluate()));
            return array;
        };
    }
}
