package org.hotwash.review;

import java.util.regex.Pattern;

/** Refuses what a page or a script sends, in words that name the field. */
final class InputChecks {
    static final int MAX_ID = 32;
    static final int MAX_NAME = 40;

    private static final Pattern ID = Pattern.compile("[0-9a-z]{1," + MAX_ID + "}");
    /** What follows the address in a link to a moment. */
    private static final Pattern QUERY = Pattern.compile("(\\?[!-~]{0,2000})?");

    private InputChecks() {}

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    static void id(String id) {
        require(ID.matcher(id).matches(), "id must be 1 to " + MAX_ID + " digits and lower-case letters");
    }

    static void query(String field, String query) {
        require(
                QUERY.matcher(query).matches(),
                field + " must be a link's query, of up to 2000 characters after its ?");
    }

    static void length(String field, String text, int most) {
        require(text.length() <= most, field + " is past the limit of " + most + " characters");
    }
}
