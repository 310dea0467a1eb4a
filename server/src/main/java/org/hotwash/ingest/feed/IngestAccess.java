package org.hotwash.ingest.feed;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.net.Addresses;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who may record: whoever has the ingest key or a server's own. A private site that has no keys takes any program nearby. */
public final class IngestAccess {
    private static final Logger LOG = LoggerFactory.getLogger(IngestAccess.class);
    private static final String BEARER = "Bearer ";
    private static final String REMEDY =
            "Set HOTWASH_INGEST_KEY, and have the game send it as 'Authorization: Bearer KEY'"
                    + " or use the URL http://HOST:PORT/k/KEY";

    private final String key;
    private final Supplier<Map<String, String>> serverKeys;
    private final SiteExposure exposure;

    /** An empty key means that none is set. The servers' own are hashes by name. */
    public IngestAccess(String key, Supplier<Map<String, String>> serverKeys, SiteExposure exposure) {
        this.exposure = exposure;
        this.serverKeys = serverKeys;
        this.key = key;
    }

    public boolean needsKey() {
        return !key.isEmpty() || !serverKeys.get().isEmpty();
    }

    /** Why no game server can record at all, and what the admin can do about it. */
    public Optional<String> warning() {
        return needsKey() ? Optional.empty() : exposure.warning();
    }

    /** To be called for every request, the site's included, before it is checked. */
    public void notice(InetAddress sender, Function<String, @Nullable String> headers) {
        if (exposure.notice(sender, headers)) {
            warning().ifPresent(LOG::warn);
        }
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

    private void requireDirectAndLocal(InetAddress sender, Function<String, @Nullable String> headers) throws Refusal {
        if (!Addresses.isLocal(sender)) {
            throw keyNeeded("the request comes from a public address");
        } else if (headers.apply("Origin") != null) {
            throw keyNeeded("the request comes from a browser");
        } else if (SiteExposure.namesPublicHost(headers, "Host")) {
            throw keyNeeded("the request names a public host, and not a private address");
        }
        Optional<String> cause = exposure.cause();
        if (cause.isPresent()) {
            throw keyNeeded("the site is public: " + cause.get());
        }
    }

    /** The mods keep what gets a 403, and send it again. */
    private static Refusal keyNeeded(String cause) {
        return new Refusal(403, "recording needs an ingest key, because " + cause + ". " + REMEDY);
    }

    public static String bearerToken(@Nullable String authorization) {
        boolean isBearer = authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return isBearer
                ? requireNonNull(authorization).substring(BEARER.length()).strip()
                : "";
    }
}
