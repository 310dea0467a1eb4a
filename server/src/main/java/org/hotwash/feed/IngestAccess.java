package org.hotwash.feed;

import static java.util.Objects.requireNonNull;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hotwash.encoding.Secrets;
import org.jspecify.annotations.Nullable;

/** Who may record: whoever has the ingest key or a server's own or, if there are none, a program that connects directly from nearby. */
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
    private final Supplier<Map<String, String>> serverKeys;

    /** An empty key means that none is set. The servers' own are hashes by name. */
    public IngestAccess(String key, Supplier<Map<String, String>> serverKeys) {
        this.serverKeys = serverKeys;
        this.key = key;
    }

    public boolean needsKey() {
        return !key.isEmpty() || !serverKeys.get().isEmpty();
    }

    /** Gives the name of the server whose own key it is, or else nothing. The path key is from a {@code /k/{key}} prefix, or empty. */
    public String check(InetAddress sender, Function<String, @Nullable String> headers, String pathKey) throws Refusal {
        if (!needsKey()) {
            requireDirectAndLocal(sender, headers);
            return "";
        }
        for (String offered : List.of(pathKey, bearerToken(headers.apply("Authorization")))) {
            if (Secrets.matches(offered, key)) {
                return "";
            }
            String hash = Secrets.quickHash(offered);
            for (Map.Entry<String, String> server : serverKeys.get().entrySet()) {
                if (server.getValue().equals(hash)) {
                    return server.getKey();
                }
            }
        }
        throw new Refusal(
                401,
                "the ingest key is missing, wrong or revoked. Send the value of HOTWASH_INGEST_KEY, or a key from"
                        + " hotwash key, as 'Authorization: Bearer KEY' or use the URL http://HOST:PORT/k/KEY");
    }

    private static void requireDirectAndLocal(InetAddress sender, Function<String, @Nullable String> headers)
            throws Refusal {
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
