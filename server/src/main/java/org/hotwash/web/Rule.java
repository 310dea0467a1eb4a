package org.hotwash.web;

/** Who may use a route. Every route states one. */
enum Rule {
    ANYONE,
    /** Anyone, unless the site has a viewer password. */
    VIEWER,
    ADMIN,
    /** The route checks the ingest key itself, since a game expects the feed's own form of refusal. */
    INGEST,
    /** The route checks the secret itself, since it comes in the body. */
    UPLOAD_SECRET
}
