package org.hotwash.io.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The user, host and port of a URL. {@link URI} gives none of them if the host has an underscore, as the names of Docker
 * services often do.
 *
 * @param rawUserInfo still percent-encoded
 * @param port -1 if there is none
 */
public record UrlAuthority(@Nullable String rawUserInfo, String host, int port) {

    private static final Pattern FORM = Pattern.compile("(?:([^@]*)@)?([\\w.-]+|\\[[^\\]]+\\])(?::(\\d{0,5}))?");

    public static UrlAuthority of(URI uri) throws URISyntaxException {
        Matcher parts = FORM.matcher(uri.getRawAuthority() == null ? "" : uri.getRawAuthority());
        if (parts.matches() && (uri.getHost() != null || parts.group(2).contains("_"))) {
            String port = parts.group(3);
            UrlAuthority authority = new UrlAuthority(
                    parts.group(1), parts.group(2), port == null || port.isEmpty() ? -1 : Integer.parseInt(port));
            if (authority.port <= 65_535) {
                return authority;
            }
        }
        throw new URISyntaxException("", "no host and port");
    }

    /** Without the password. */
    @Override
    public String toString() {
        return host + (port < 0 ? "" : ":" + port);
    }
}
