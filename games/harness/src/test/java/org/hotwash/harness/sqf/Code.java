package org.hotwash.harness.sqf;

import java.util.List;

/** A file's statements, or those between braces. */
public record Code(String file, String source, List<Statement> statements) {

    interface Expression {
        Object evaluate();
    }

    record Statement(int line, Expression expression) {}

    /** Runs in the current scope, and gives the last statement's value. */
    Object run() {
        Object last = null;
        for (Statement statement : statements) {
            try {
                last = statement.expression().evaluate();
            } catch (SqfError error) {
                throw error.at(file, statement.line());
            }
        }
        return last;
    }
}
