package org.hotwash.export.format;

/** Keeps text as text in HTML and SVG. */
public final class Html {
    private Html() {}

    /** For an element's content, or an attribute in double quotes. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
