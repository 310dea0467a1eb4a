package org.hotwash.export.report;

import java.util.regex.Pattern;

/** Keeps text as text in Markdown, as CommonMark, GitHub and Discord read it. */
public final class Markdown {
    private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp} ]+");

    private static final Pattern MARKUP = Pattern.compile(String.join(
            "|",
            "[\\\\`*_~|\\[\\]<>#@&$]",
            // What begins a list or underlines a heading.
            "^[-+=]",
            "(?<=^\\d{1,9})[.)]",
            // What makes a bare address a link, or a word an emoji.
            ":(?=[^\\s\\d])",
            "(?i)(?<=www|discord)\\.(?=\\S)"));

    private Markdown() {}

    /** On one line. */
    public static String escape(String text) {
        return MARKUP.matcher(BLANKS.matcher(text).replaceAll(" ").strip()).replaceAll("\\\\$0");
    }

    /** The label alone, if the address is empty. The label must be escaped already. */
    public static String link(String label, String address) {
        if (address.isEmpty()) {
            return label;
        }
        StringBuilder link = new StringBuilder("[" + label + "](");
        address.chars()
                .forEach(letter -> link.append(
                        "()<>\\|`\"".indexOf(letter) < 0 ? Character.toString(letter) : "%%%02X".formatted(letter)));
        return link + ")";
    }
}
