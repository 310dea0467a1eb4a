package org.hotwash.harness.sqf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads SQF or a config file, one token at a time. Of the preprocessor it knows only comments. */
final class Tokens {
    private static final Pattern SPACE = Pattern.compile("(?:\\s++|//[^\\n]*+|/\\*.*?\\*/)*+", Pattern.DOTALL);
    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            "\"(?:[^\"]++|\"\")*+\"",
            "'(?:[^']++|'')*+'",
            "(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?",
            "\\w+",
            "[=!<>]=|>>|&&|\\|\\|",
            "[-+*/%^!<>=(){}\\[\\],;:]",
            "\\z"));

    private final String source;
    private int position;
    private int line = 1;
    private String current = "";

    Tokens(String source) {
        this.source = source;
    }

    /** Empty at the end. */
    String peek() {
        if (current.isEmpty()) {
            match(SPACE);
            current = match(TOKEN);
        }
        return current;
    }

    private String match(Pattern pattern) {
        Matcher found = pattern.matcher(source).region(position, source.length());
        if (!found.lookingAt()) {
            throw new SqfError("Unexpected " + source.charAt(position));
        }
        position = found.end();
        line += (int) found.group().chars().filter(letter -> letter == '\n').count();
        return found.group();
    }

    String take() {
        String token = peek();
        current = "";
        return token;
    }

    boolean skip(String token) {
        boolean there = peek().equalsIgnoreCase(token);
        if (there) {
            take();
        }
        return there;
    }

    void expect(String token) {
        if (!skip(token)) {
            throw new SqfError("Missing " + (token.isEmpty() ? ";" : token) + " before '" + peek() + "'");
        }
    }

    /** How much has been read, which includes a token that has only been peeked at. */
    int position() {
        return position;
    }

    String since(int start) {
        return source.substring(start, position);
    }

    int line() {
        return line;
    }

    /** The number or string that a token spells, or null. */
    static Object literal(String token) {
        if (token.startsWith("\"") || token.startsWith("'")) {
            String quote = token.substring(0, 1);
            return token.substring(1, token.length() - 1).replace(quote + quote, quote);
        }
        return token.matches("[\\d.].*") ? Float.valueOf(token) : null;
    }
}
