package org.hotwash.feed;

import static java.util.Objects.requireNonNull;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.function.Function;
import org.hotwash.encoding.Secrets;
import org.jspecify.annotations.Nullable;

/** Who may record: whoever has the ingest key or, if none is set, a program that connects directly from nearby. */
public final class IngestAccess {
    private static final String BEARER = "Bearer ";
    private static final String REMEDY =
            "Set HOTWASH_INGEST_KEY, and have the game send it as 'Authorization: Bearer KEY'"
                    + " or use the URL http://HOST:PORT/k/KEY";
    /** A browser or a proxy sends these, and either makes a stranger's request look local. */
    private static final List<String> INDIRECT_HEADERS = List.of(
            "Origin",
            "Forwarded",
            "X-Forwarded-For",
            "X-Forwarded-Host",
            "X-Forwarded-Proto",
            "X-Real-IP",
            "Via",
            "CF-Connecting-IP",
            "True-Client-IP");

    private final String key;

    /** An empty key means that none is set. */
    public IngestAccess(String key) {
        this.key = key;
    }

    /** The path key is the one from a {@code /k/{key}} prefix, or empty. */
    public void check(InetAddress sender, Function<String, @Nullable String> headers, String pathKey) throws Refusal {
        if (!key.isEmpty()) {
            if (!Secrets.matches(pathKey, key) && !Secrets.matches(bearerToken(headers.apply("Authorization")), key)) {
                throw new Refusal(
                        401,
                        "the ingest key is missing or wrong. Send the value of HOTWASH_INGEST_KEY as"
                                + " 'Authorization: Bearer KEY' or use the URL http://HOST:PORT/k/KEY");
            }
            return;
        }
        if (!isLocal(sender)) {
            throw new Refusal(403, "recording from a public address needs an ingest key. " + REMEDY);
        }
        for (String header : INDIRECT_HEADERS) {
            if (headers.apply(header) != null) {
                throw new Refusal(
                        403, "recording through a proxy or browser (" + header + ") needs an ingest key. " + REMEDY);
            }
        }
    }

    public static String bearerToken(@Nullable String authorization) {
        boolean isBearer = authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return isBearer
                ? requireNonNull(authorization).substring(BEARER.length()).strip()
                : "";
    }

    public static boolean isLocal(InetAddress address) {
        boolean uniqueLocal = address instanceof Inet6Address && (address.getAddress()[0] & 0xFE) == 0xFC;
        return address.isLoopbackAddress()
                || address.isSiteLocalAddress()
                || address.isLinkLocalAddress()
                || uniqueLocal;
    }
}
