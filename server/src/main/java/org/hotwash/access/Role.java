package org.hotwash.access;

/** What a caller has proved to be. */
public enum Role {
    /** Has not given the viewer password, on a site that has one. */
    STRANGER,
    VIEWER,
    ADMIN
}
