package org.hotwash.access;

import org.hotwash.io.crypto.Secrets;

/** The stored forms of the admin password: a quick hash of a random one, and {@code pbkdf2:SALT:HASH} of a chosen one. */
final class PasswordHash {
    private static final String SLOW = "pbkdf2:";

    private PasswordHash() {}

    static String ofRandom(String password, String fileSalt) {
        return Secrets.quickHash(fileSalt + password);
    }

    static String ofChosen(String password) {
        return slow(password, Secrets.random(24));
    }

    static boolean matches(String password, String stored, String fileSalt) {
        String offered =
                stored.startsWith(SLOW) ? slow(password, stored.split(":", -1)[1]) : ofRandom(password, fileSalt);
        return Secrets.matches(offered, stored);
    }

    /** One at a time, so that guessers cannot take every core from the recording. */
    private static synchronized String slow(String password, String salt) {
        return SLOW + salt + ":" + Secrets.slowHash(password, salt);
    }
}
