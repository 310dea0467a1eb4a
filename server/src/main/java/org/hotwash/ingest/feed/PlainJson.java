package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.IntStream;
import org.hotwash.io.json.JsonValues;

/**
 * A cursor over JSON bytes that knows only what games ordinarily write: decimals without an exponent and strings without
 * an escape. It costs a third of a full parser. Anything else is {@link NotPlain}, and the caller falls back on one.
 */
final class PlainJson {
    /** Up to this many digits, and a power of ten, are exact as doubles. So their quotient is correctly rounded. */
    private static final int MAX_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, MAX_DIGITS)
            .mapToDouble(power -> Math.pow(10, power))
            .toArray();

    /** Says nothing of whether the JSON is valid. */
    static final class NotPlain extends Exception {
        NotPlain() {
            super(null, null, false, false);
        }
    }

    private final byte[] bytes;
    private int at;

    PlainJson(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Steps over this character if it comes next. */
    boolean take(char wanted) {
        if (peek() != wanted) {
            return false;
        }
        at++;
        return true;
    }

    PlainJson expect(char wanted) throws NotPlain {
        require(take(wanted));
        return this;
    }

    /** Steps to the next item of a list, or past its end. */
    boolean hasItem(boolean first) throws NotPlain {
        if (take(']')) {
            return false;
        }
        require(first || take(','));
        return true;
    }

    double number() throws NotPlain {
        boolean negative = take('-');
        int start = at;
        int point = -1;
        long digits = 0;
        for (; at < bytes.length; at++) {
            int next = bytes[at];
            if (next >= '0' && next <= '9') {
                digits = digits * 10 + next - '0';
            } else if (next == '.' && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        int whole = (point < 0 ? at : point) - start;
        int decimals = point < 0 ? 0 : at - point - 1;
        require(whole > 0 && (whole == 1 || bytes[start] != '0') && (point < 0 || decimals > 0));
        require(whole + decimals <= MAX_DIGITS);
        double value = decimals == 0 ? (double) digits : digits / POWERS_OF_TEN[decimals];
        return negative ? -value : value;
    }

    int index() throws NotPlain {
        int index = JsonValues.index(number());
        require(index >= 0);
        return index;
    }

    String text() throws NotPlain {
        expect('"');
        int start = at;
        while (at < bytes.length && bytes[at] != '"' && bytes[at] != '\\') {
            at++;
        }
        int length = at - start;
        require(length <= FeedLimits.TEXT_CHARACTERS && take('"'));
        return new String(bytes, start, length, UTF_8);
    }

    boolean isAtEnd() {
        return peek() < 0 && at == bytes.length;
    }

    private int peek() {
        for (; at < bytes.length; at++) {
            byte next = bytes[at];
            if (next > ' ' || (next != ' ' && next != '\n' && next != '\r' && next != '\t')) {
                return next;
            }
        }
        return -1;
    }

    static void require(boolean plain) throws NotPlain {
        if (!plain) {
            throw new NotPlain();
        }
    }
}
