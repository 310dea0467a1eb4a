package org.hotwash.ingest.feed;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells this machine and its private network from the internet. It looks no name up. */
public final class Addresses {
    private static final Pattern NUMERIC =
            Pattern.compile("((25[0-5]|(2[0-4]|1\\d|[1-9]?)\\d)(\\.(?!$)|$)){4}|[0-9a-fA-F]*:[0-9a-fA-F:.]+");
    /** A machine's bare name, or one that ends as only the names of homes, offices and clusters do. */
    private static final Pattern PRIVATE_NAME = Pattern.compile(
            "[^.]*|.*\\.(localhost|localdomain|local|lan|home|home\\.arpa|internal|intranet|corp|private|svc|fritz\\.box)");

    private Addresses() {}

    public static boolean isLocal(InetAddress address) {
        boolean uniqueLocal = address instanceof Inet6Address && (address.getAddress()[0] & 0xFE) == 0xFC;
        return address.isLoopbackAddress()
                || address.isAnyLocalAddress()
                || address.isSiteLocalAddress()
                || address.isLinkLocalAddress()
                || uniqueLocal;
    }

    /** Empty unless the text is an address in numbers. */
    public static Optional<InetAddress> parse(String text) {
        try {
            return NUMERIC.matcher(text).matches() ? Optional.of(InetAddress.getByName(text)) : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    /** Of a Host header or a URL. */
    static boolean namesPublicHost(String text) {
        String authority =
                text.toLowerCase(Locale.ROOT).replaceFirst("^https?://", "").replaceFirst("/.*", "");
        String host = authority.replaceFirst("\\.?(:\\d*)?$", "").replaceFirst("^\\[([^%\\]]*).*", "$1");
        return parse(host)
                .map(address -> !isLocal(address))
                .orElseGet(() -> !PRIVATE_NAME.matcher(host).matches());
    }
}
