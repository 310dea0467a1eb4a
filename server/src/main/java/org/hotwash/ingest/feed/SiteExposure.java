package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.io.net.Addresses;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether the site is evidently public. If it is, a private address proves nothing, since it may be a proxy's. Thread-safe. */
public final class SiteExposure {
    private static final Logger LOG = LoggerFactory.getLogger(SiteExposure.class);
    private static final List<String> PROXY_HEADERS = List.of(
            "Forwarded",
            "X-Forwarded-For",
            "X-Forwarded-Host",
            "X-Forwarded-Proto",
            "X-Real-IP",
            "Via",
            "CF-Connecting-IP",
            "True-Client-IP");

    private final List<String> publicSettings;
    /** The proxy is remembered for as long as this file exists, so deleting it takes effect at once. */
    private final Path record;

    private final LogThrottle throttle = new LogThrottle();
    /** What a full disk has kept out of the file. */
    private volatile @Nullable String unrecorded;

    /** @param publicSettings the names of those that are set, and that only a public site needs */
    public SiteExposure(List<String> publicSettings, Path dataFolder) {
        this.publicSettings = publicSettings;
        record = dataFolder.toAbsolutePath().resolve("proxy-seen.txt");
    }

    /**
     * Looks at any request, and says whether it is the first to show a proxy. Only a neighbour can be the proxy that
     * matters, so what comes straight from the internet counts for nothing.
     */
    boolean notice(InetAddress sender, Function<String, @Nullable String> headers) {
        Optional<String> sign = Addresses.isLocal(sender) ? signOfProxy(headers) : Optional.empty();
        return sign.isPresent() && !Files.exists(record) && remember(sender, sign.get());
    }

    private static Optional<String> signOfProxy(Function<String, @Nullable String> headers) {
        // A proxy that adds nothing still shows: one of our own pages is at a public address, and yet asks for a
        // private
        // one. Another site's page can send neither of these two headers.
        boolean fromOwnPage = "same-origin".equals(headers.apply("Sec-Fetch-Site"))
                || "hotwash".equals(headers.apply("X-Requested-With"));
        if (fromOwnPage && namesPublicHost(headers, "Referer") && !namesPublicHost(headers, "Host")) {
            return Optional.of("came from this site's page at a public address");
        }
        return PROXY_HEADERS.stream()
                .filter(name -> headers.apply(name) != null)
                .findFirst()
                .map(name -> "had the header " + name);
    }

    static boolean namesPublicHost(Function<String, @Nullable String> headers, String name) {
        return Addresses.namesPublicHost(requireNonNullElse(headers.apply(name), ""));
    }

    private synchronized boolean remember(InetAddress sender, String sign) {
        boolean isFirst = !hasSeenProxy();
        String evidence = requireNonNullElse(
                unrecorded,
                "At %s, a request from %s %s."
                        .formatted(Instant.now().truncatedTo(ChronoUnit.SECONDS), sender.getHostAddress(), sign));
        unrecorded = evidence;
        try {
            DurableFiles.write(record, (evidence + System.lineSeparator()).getBytes(UTF_8));
            unrecorded = null;
        } catch (IOException failure) {
            if (throttle.allows("record")) {
                LOG.warn("Cannot write {}: {}", record, Failures.describe(failure));
            }
        }
        return isFirst;
    }

    private boolean hasSeenProxy() {
        return unrecorded != null || Files.exists(record);
    }

    /** Why the site counts as public, in words that anyone may read. */
    Optional<String> cause() {
        if (!publicSettings.isEmpty()) {
            return Optional.of(publicSettings.get(0) + " is set");
        }
        return hasSeenProxy() ? Optional.of("it has been reached through a proxy") : Optional.empty();
    }

    /** For the admin of a site that has no key: the cause, the evidence and the remedy. Empty if the site is not public. */
    public Optional<String> warning() {
        return cause().map(
                        cause -> "Game servers cannot send to this site without a key, because it is public: " + cause
                                + ". Set HOTWASH_INGEST_KEY and restart, or run \"hotwash key NAME\". Then give the key to each game"
                                + " server. The mods keep their data and send it then."
                                + (publicSettings.isEmpty()
                                        ? " " + evidence() + " If there is no proxy, delete " + record + " instead."
                                        : ""));
    }

    private String evidence() {
        try {
            return Files.readString(record).strip();
        } catch (IOException unreadable) {
            return requireNonNullElse(unrecorded, "");
        }
    }
}
