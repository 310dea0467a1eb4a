package org.hotwash.harness.enforce.run;

import java.util.Objects;
import java.util.function.BinaryOperator;

/** Arithmetic and comparison. Java's int and float are the game's: 32 bits, wrapping and rounding alike. */
final class Operators {
    private Operators() {}

    static BinaryOperator<Object> of(String operator) {
        return switch (operator) {
            case "==" -> Operators::areEqual;
            case "!=" -> (left, right) -> !areEqual(left, right);
            case "<" -> (left, right) -> exact(left) < exact(right);
            case "<=" -> (left, right) -> exact(left) <= exact(right);
            case ">" -> (left, right) -> exact(left) > exact(right);
            case ">=" -> (left, right) -> exact(left) >= exact(right);
            default -> (left, right) -> calculate(operator, left, right);
        };
    }

    private static boolean areEqual(Object left, Object right) {
        return left instanceof Number ? exact(left) == exact(right) : Objects.equals(left, right);
    }

    private static double exact(Object number) {
        return ((Number) number).doubleValue();
    }

    private static Object calculate(String operator, Object left, Object right) {
        if (left instanceof String text) {
            return text + right;
        } else if (left instanceof Integer first && right instanceof Integer second) {
            return whole(operator, first, second);
        } else if (left instanceof Vec vector) {
            return right instanceof Vec other
                    ? vector.plus(other.times(operator.equals("-") ? -1 : 1))
                    : vector.times(((Number) right).floatValue());
        }
        return real(operator, ((Number) left).floatValue(), ((Number) right).floatValue());
    }

    private static int whole(String operator, int left, int right) {
        return switch (operator) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            case "%" -> left % right;
            case "&" -> left & right;
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "<<" -> left << right;
            default -> left >> right;
        };
    }

    private static float real(String operator, float left, float right) {
        return switch (operator) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            default -> left / right;
        };
    }
}
