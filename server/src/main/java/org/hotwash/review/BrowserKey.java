package org.hotwash.review;

import java.util.regex.Pattern;
import org.hotwash.io.crypto.Digests;

/**
 * A random secret that a browser makes and keeps. Viewers have no accounts, so it is what shows that a note or a room is
 * theirs. Only marks made from it are stored or shown, and those differ from one recording to the next.
 */
public final class BrowserKey {
    private static final Pattern FORM = Pattern.compile("[0-9A-Za-z_-]{16,64}");

    private final String secret;

    public BrowserKey(String secret) {
        InputChecks.require(isWellFormed(secret), "key must be 16 to 64 letters and digits");
        this.secret = secret;
    }

    public static boolean isWellFormed(String secret) {
        return FORM.matcher(secret).matches();
    }

    public String markOn(String recording) {
        return Digests.hex("owner " + recording + " " + secret, 12);
    }

    /** A room's code proves who its host is, so a server that has never heard of the room can still tell. */
    String roomOn(String recording) {
        return Digests.hex("room " + recording + " " + secret, 8);
    }
}
