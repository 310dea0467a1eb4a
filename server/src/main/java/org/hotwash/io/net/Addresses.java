package org.hotwash.io.net;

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

    /** False also for what is neither local nor on the internet, such as the addresses of a VPN or a provider's own. */
    public static boolean isPublic(InetAddress address) {
        int first = address.getAddress()[0] & 0xFF;
        int second = address.getAddress()[1] & 0xFF;
        if (address instanceof Inet6Address) {
            // Only 2000::/3 is routed. Its 2002::/16 wraps any IPv4 address.
            return (first & 0xE0) == 0x20 && !(first == 0x20 && second == 0x02);
        }
        boolean shared = (first == 100 && (second & 0xC0) == 64) || (first == 198 && (second & 0xFE) == 18);
        return !isLocal(address) && !shared && first != 0 && first < 224;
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
    public static boolean namesPublicHost(String text) {
        String authority =
                text.toLowerCase(Locale.ROOT).replaceFirst("^https?://", "").replaceFirst("/.*", "");
        String host = authority.replaceFirst("\\.?(:\\d*)?$", "").replaceFirst("^\\[([^%\\]]*).*", "$1");
        return parse(host)
                .map(address -> !isLocal(address))
                .orElseGet(() -> !PRIVATE_NAME.matcher(host).matches());
    }
}
