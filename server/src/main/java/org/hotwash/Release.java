package org.hotwash;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Which release of Hotwash this is. */
public final class Release {
    public static final String VERSION = readVersion();

    private Release() {}

    private static String readVersion() {
        try (InputStream in = requireNonNull(Release.class.getResourceAsStream("/org/hotwash/version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
