package org.hotwash.web;

/** Who may use a route. Every route states one. */
enum Rule {
    ANYONE,
    /** Anyone, unless the site has a viewer password. */
    VIEWER,
    ADMIN,
    /** For games, so it never waits behind visitors. The route checks the ingest key itself, and refuses in the feed's form. */
    INGEST,
    /** The route checks the secret itself, since it comes in the body. */
    UPLOAD_SECRET
}
