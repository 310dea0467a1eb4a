package org.hotwash.web.http;

/** Who may use a route. Every route states one. */
public enum Rule {
    ANYONE,
    /** Anyone, unless the site has a viewer password. */
    VIEWER,
    ADMIN,
    /** For games, so it never waits behind visitors. The route checks the ingest key itself, and refuses in the feed's form. */
    INGEST,
    /** The route checks the secret itself, since it comes in the body. */
    UPLOAD_SECRET
}
