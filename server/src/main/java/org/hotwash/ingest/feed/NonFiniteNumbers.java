package org.hotwash.ingest.feed;

import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends JSON in which a game printed {@code nan}, {@code -nan(ind)}, {@code inf} or {@code 1.#INF} for a number. */
final class NonFiniteNumbers {
    private static final Pattern WORD =
            Pattern.compile("(?i)[+-]?(nan(\\(\\w{0,20}\\))?|inf(inity)?|1\\.#(inf|ind|qnan|snan)\\d{0,20})");
    private static final String DELIMITERS = "[]{},:\" \t\r\n";

    private NonFiniteNumbers() {}

    /** The text with each such word outside a string turned into {@code null}. */
    static char[] toNull(char[] text) {
        StringBuilder mended = new StringBuilder(text.length + 16);
        Matcher word = WORD.matcher(CharBuffer.wrap(text));
        int start = 0;
        while (start < text.length) {
            int end = text[start] == '"' ? endOfString(text, start) : endOfWord(text, start);
            if (word.region(start, end).matches()) {
                mended.append("null");
            } else {
                mended.append(text, start, end - start);
            }
            start = end;
        }
        return mended.toString().toCharArray();
    }

    private static int endOfString(char[] text, int start) {
        int at = start + 1;
        while (at < text.length && text[at] != '"') {
            at += text[at] == '\\' ? 2 : 1;
        }
        return Math.min(at + 1, text.length);
    }

    private static int endOfWord(char[] text, int start) {
        int at = start;
        while (at < text.length && DELIMITERS.indexOf(text[at]) < 0) {
            at++;
        }
        return Math.max(at, start + 1);
    }
}
