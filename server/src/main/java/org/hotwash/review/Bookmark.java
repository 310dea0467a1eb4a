package org.hotwash.review;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A moment with a lesson.
 *
 * @param view the query of a link to the moment, with its {@code ?}, or empty
 * @param author a name that its writer gave, which nothing proves. It may be empty.
 */
public record Bookmark(
        String id,
        @JsonProperty(required = true) long ms,
        String view,
        Verdict verdict,
        String comment,
        String author,
        String owner)
        implements Note {

    private static final int MAX_COMMENT = 2000;

    public enum Verdict {
        @JsonProperty("sustain")
        SUSTAIN,
        @JsonProperty("improve")
        IMPROVE
    }

    public Bookmark {
        InputChecks.id(id);
        InputChecks.length("owner", owner, InputChecks.MAX_ID);
        InputChecks.query("view", view);
        InputChecks.require(verdict != null, "verdict must be sustain or improve");
        InputChecks.require(!comment.isBlank(), "comment is empty");
    }

    @Override
    public void requireShortEnough() {
        InputChecks.length("comment", comment, MAX_COMMENT);
        InputChecks.length("author", author, InputChecks.MAX_NAME);
    }

    @Override
    public Bookmark ownedBy(String newOwner) {
        return new Bookmark(id, ms, view, verdict, comment, author, newOwner);
    }
}
