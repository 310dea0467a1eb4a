package org.hotwash.harness.sqf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.harness.sqf.SqfValues.caseless;

import java.util.Collections;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands on strings. Lengths and positions count bytes of UTF-8. */
record StringCommands(SqfInterpreter machine) {
    private static final Pattern PLACEHOLDER = Pattern.compile("%(\\d+)");
    private static final Pattern LEADING_NUMBER = Pattern.compile("\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    /** Where {@code format} cut its result off before version 2.20. */
    private static final int LONGEST_FORMAT = 8191;

    void install() {
        Commands commands = machine.commands;
        Class<String> string = String.class;
        commands.unary("str", Object.class, value -> SqfValues.print(value, machine.decimals));
        commands.action("toFixed", Float.class, decimals -> machine.decimals = decimals.intValue());
        commands.unary("format", SqfArray.class, this::format);
        commands.unary("count", string, text -> text.getBytes(UTF_8).length);
        commands.unary("toLower", string, text -> text.toLowerCase(Locale.ROOT));
        commands.unary("parseNumber", string, text -> {
            Matcher number = LEADING_NUMBER.matcher(text);
            return number.lookingAt() ? Float.parseFloat(number.group()) : 0f;
        });
        commands.unary("parseSimpleArray", string, text -> SqfValues.as(SqfArray.class, simple(new Tokens(text))));
        commands.unary("toUpper", string, text -> text.toUpperCase(Locale.ROOT));
        commands.binary("in", string, string, (part, whole) -> whole.contains(part));
        commands.binary(
                "regexReplace", string, SqfArray.class, (text, how) -> text.replaceAll(how.string(0), how.string(1)));
        commands.binary("+", string, string, String::concat);
        commands.binary("==", string, string, (a, b) -> caseless(a).equals(caseless(b)));
        commands.binary("!=", string, string, (a, b) -> !caseless(a).equals(caseless(b)));
        commands.binary(
                "select",
                string,
                SqfArray.class,
                (text, span) -> part(text, (int) span.number(0), (int) span.number(1)));
        commands.binary(
                "splitString", string, string, (text, marks) -> Collections.list(new StringTokenizer(text, marks)));
    }

    private static String part(String text, int start, int length) {
        byte[] bytes = text.getBytes(UTF_8);
        int from = Math.min(start, bytes.length);
        return new String(bytes, from, Math.min(length, bytes.length - from), UTF_8);
    }

    private String format(SqfArray parts) {
        String whole = PLACEHOLDER.matcher(parts.string(0)).replaceAll(found -> {
            int index = Integer.parseInt(found.group(1));
            Object value = index < parts.size() ? parts.get(index) : "";
            return Matcher.quoteReplacement(
                    value instanceof String text ? text : SqfValues.print(value, machine.decimals));
        });
        return part(whole, 0, LONGEST_FORMAT);
    }

    /** A number, string or boolean, or an array of such. Nothing in it is run. */
    private static Object simple(Tokens tokens) {
        if (tokens.skip("[")) {
            SqfArray items = new SqfArray();
            while (!tokens.skip("]")) {
                if (!items.isEmpty()) {
                    tokens.expect(",");
                }
                items.add(simple(tokens));
            }
            return items;
        }
        if (tokens.skip("-")) {
            return -SqfValues.as(Float.class, simple(tokens));
        }
        String token = tokens.take();
        return token.matches("true|false") ? Boolean.valueOf(token) : SqfValues.as(Object.class, Tokens.literal(token));
    }
}
