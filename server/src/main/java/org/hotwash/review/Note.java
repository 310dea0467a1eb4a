package org.hotwash.review;

/** Something that a person has added to a recording. Its times are in the package's own milliseconds, as an event's are. */
public sealed interface Note permits Drawing, Bookmark, NamedPlace {
    /** Chosen by the page that made it, so that a request can be repeated safely. */
    String id();

    /** The mark of its maker's {@link BrowserKey}, or empty if an admin made it. */
    String owner();

    Note ownedBy(String owner);

    /** Not asked of a note that is read from disk, whose words may have grown when a player was anonymised. */
    void requireShortEnough();
}
