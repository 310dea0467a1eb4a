package org.hotwash.io.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.Locale;

/** The base URL of a web service, with any prefix. A user and password in it are sent as basic auth, and never shown. */
public final class WebAddress {
    private final String scheme;
    private final UrlAuthority authority;
    private final String prefix;

    static {
        // For hosts with an underscore. It is read once, by the first HTTP client, and the settings are parsed before
        // that.
        System.setProperty("jdk.httpclient.allowRestrictedHeaders", "host");
    }

    private WebAddress(String scheme, UrlAuthority given, String path) {
        this.scheme = scheme;
        // Java leaves a default port out of the Host header, so a signature of that header must too.
        boolean isDefault = given.port() == (scheme.equals("https") ? 443 : 80);
        authority = isDefault ? new UrlAuthority(given.rawUserInfo(), given.host(), -1) : given;
        prefix = path.replaceAll("/+$", "");
    }

    /** An address that Hotwash calls. */
    public static WebAddress parse(String text) {
        WebAddress address = parseLink(text);
        if (address.hasUnderscore() && address.scheme.equals("https")) {
            throw new IllegalArgumentException(
                    "a host name without an underscore, since Java cannot check the certificate of such a host. Give it another name, or use http");
        }
        return address;
    }

    /** An address that Hotwash only gives to browsers. */
    public static WebAddress parseLink(String text) {
        try {
            URI uri = new URI(text);
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            if (scheme.matches("https?") && uri.getQuery() == null && uri.getFragment() == null) {
                return new WebAddress(scheme, UrlAuthority.of(uri), uri.getRawPath());
            }
        } catch (URISyntaxException malformed) {
            // Refused below, in words that do not repeat a password.
        }
        throw new IllegalArgumentException("a URL such as http://localhost:5000 or https://example.org/aar");
    }

    private boolean hasUnderscore() {
        return authority.host().contains("_");
    }

    /** The path is relative, and already escaped. */
    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(callable() + "/" + path));
        if (hasUnderscore()) {
            request.header("Host", authority.toString());
        }
        String user = authority.rawUserInfo();
        if (user != null) {
            byte[] credentials =
                    URLDecoder.decode(user.replace("+", "%2B"), UTF_8).getBytes(UTF_8);
            request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
        }
        return request;
    }

    /** As Java's HTTP client takes it. That refuses a host with an underscore, so such a one is given by its number. */
    public String callable() {
        if (!hasUnderscore()) {
            return toString();
        }
        String host;
        try {
            InetAddress found = InetAddress.getByName(authority.host());
            host = found instanceof Inet6Address ? "[" + found.getHostAddress() + "]" : found.getHostAddress();
        } catch (UnknownHostException unknown) {
            // A reserved name, so that the call fails as one to any unknown host does.
            host = "unknown.invalid";
        }
        return scheme + "://" + new UrlAuthority(null, host, authority.port()) + prefix;
    }

    /** Without the prefix, which may hold a key. */
    public String origin() {
        return scheme + "://" + authority;
    }

    @Override
    public String toString() {
        return origin() + prefix;
    }
}
