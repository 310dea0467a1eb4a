package org.hotwash.encoding;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash that every Java runtime has. */
public final class Digests {
    private Digests() {}

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException(required);
        }
    }
}
