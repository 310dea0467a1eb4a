package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.io.net.Addresses;
import org.hotwash.io.net.WebAddress;

/**
 * Where a request may go: to a source that the admin has named, or by HTTPS to the internet. So no answer can send the
 * server into its own network. A name that changes its address after the check fails at the certificate.
 */
record Destinations(List<WebAddress> named) {
    HttpRequest.Builder request(String url) throws IOException {
        for (WebAddress source : named) {
            // The source's password goes to its own pages only.
            if ((url + "/").startsWith(source + "/")) {
                return source.request("")
                        .uri(URI.create(source.callable()
                                + url.substring(source.toString().length())));
            }
        }
        WebAddress origin = originOf(url);
        URI uri = URI.create(url);
        String rest =
                uri.getRawPath().replaceFirst("^/", "") + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery());
        // Behind a proxy, a site may know itself by the other scheme.
        String secure = origin.origin().replaceFirst("^http:", "https:");
        if (isNamed(origin.origin())) {
            return origin.request(rest);
        } else if (isNamed(secure) || (url.startsWith("https:") && isNamed(secure.replaceFirst("^https:", "http:")))) {
            return WebAddress.parse(secure).request(rest);
        } else if (url.startsWith("https:") && isOnTheInternet(uri)) {
            return origin.request(rest);
        }
        throw new SourceException(
                origin.origin(), "is named by a source, but is neither in HOTWASH_MAP_SOURCES nor a public HTTPS host");
    }

    private boolean isNamed(String origin) {
        return named.stream().anyMatch(source -> source.origin().equalsIgnoreCase(origin));
    }

    private static boolean isOnTheInternet(URI uri) throws SourceException {
        try {
            return uri.getHost() != null
                    && Stream.of(InetAddress.getAllByName(uri.getHost())).allMatch(Addresses::isPublic);
        } catch (UnknownHostException unknown) {
            throw new SourceException(uri.getHost(), "cannot be reached");
        }
    }

    /** Without any user or password. */
    static WebAddress originOf(String url) throws SourceException {
        try {
            URI uri = URI.create(url);
            return WebAddress.parse(WebAddress.parse(uri.getScheme() + "://" + uri.getRawAuthority())
                    .origin());
        } catch (IllegalArgumentException unusable) {
            throw new SourceException("a source", "names an address that is not a web address");
        }
    }

    static String hostOf(String url) throws SourceException {
        return originOf(url).origin().replaceFirst(".*//", "");
    }

    /** An address that an answer gives, which may be relative to the answer's own. */
    static String resolve(String from, String link) throws SourceException {
        try {
            return URI.create(from).resolve(link.strip().replace(" ", "%20")).toString();
        } catch (IllegalArgumentException unusable) {
            throw new SourceException(hostOf(from), "names an address that is not a web address");
        }
    }
}
