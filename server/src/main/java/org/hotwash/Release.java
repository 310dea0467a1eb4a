package org.hotwash;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Which release of Hotwash this is. */
public final class Release {
    public static final String VERSION = Uncheck.get(
            () -> IOUtils.resourceToString("/org/hotwash/version.txt", UTF_8).strip());

    private Release() {}
}
