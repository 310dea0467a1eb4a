package org.hotwash.io.crypto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash that every Java runtime has. */
public final class Digests {
    private Digests() {}

    /** The first bytes of a text's hash, in hex. */
    public static String hex(String text, int bytes) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)), 0, bytes);
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException(required);
        }
    }
}
