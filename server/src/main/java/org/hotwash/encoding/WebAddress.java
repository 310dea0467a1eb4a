package org.hotwash.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.Locale;

/** The base URL of a web service, with any prefix. A user and password in it are sent as basic auth, and never shown. */
public final class WebAddress {
    private final URI uri;

    private WebAddress(URI uri) {
        this.uri = uri;
    }

    public static WebAddress parse(String text) {
        try {
            URI uri = new URI(text);
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            boolean isWeb = scheme.equals("http") || scheme.equals("https");
            if (isWeb
                    && uri.getHost() != null
                    && uri.getPort() <= 65_535
                    && uri.getQuery() == null
                    && uri.getFragment() == null) {
                return new WebAddress(uri);
            }
        } catch (URISyntaxException malformed) {
            // Refused below, in words that do not repeat a password.
        }
        throw new IllegalArgumentException("a URL such as http://localhost:5000 or https://example.org/aar");
    }

    /** The path is relative, and already escaped. */
    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(this + "/" + path));
        if (uri.getUserInfo() != null) {
            request.header(
                    "Authorization",
                    "Basic "
                            + Base64.getEncoder()
                                    .encodeToString(uri.getUserInfo().getBytes(UTF_8)));
        }
        return request;
    }

    /** Without the prefix, which may hold a key. */
    public String origin() {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
    }

    @Override
    public String toString() {
        return origin() + uri.getRawPath().replaceAll("/+$", "");
    }
}
