package org.hotwash.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A relay that a logger connects to: Hotwash's or Athena's.
 *
 * @param port 0 if none was given
 * @param fingerprint the SHA-256 of its certificate in lower-case hex, or empty without TLS
 */
public record RelayAddress(String host, int port, boolean athena, String fingerprint) {
    private static final Pattern FORM = Pattern.compile(
            "(?i)(?:(athena|tls)://)?(?:(?:\\[([0-9a-f:.]+)]|([\\w.-]+))(?::(\\d+))?|([0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*))(?:/(\\w*))?");

    static List<RelayAddress> parseAll(String text) {
        return Arrays.stream(text.split("[,\\s]+", -1)).map(RelayAddress::parse).toList();
    }

    private static RelayAddress parse(String text) {
        Matcher parts = FORM.matcher(text);
        String forms =
                "HOST, HOST:PORT, tls://HOST:PORT/FINGERPRINT or athena://HOST:PORT, with commas between several";
        if (!parts.matches()) {
            throw new IllegalArgumentException(forms);
        }
        boolean tls = "tls".equalsIgnoreCase(parts.group(1));
        String fingerprint = Objects.requireNonNullElse(parts.group(6), "").toLowerCase(Locale.ROOT);
        if (tls && !fingerprint.matches("[0-9a-f]{64}")) {
            throw new IllegalArgumentException(
                    "tls://HOST:PORT/FINGERPRINT, with the 64 characters that the relay logs when it starts");
        } else if (!tls && !fingerprint.isEmpty()) {
            throw new IllegalArgumentException(forms);
        }
        String host = Stream.of(parts.group(2), parts.group(3), parts.group(5))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        return new RelayAddress(
                host.toLowerCase(Locale.ROOT),
                parts.group(4) == null ? 0 : SettingValues.port(parts.group(4)),
                "athena".equalsIgnoreCase(parts.group(1)),
                fingerprint);
    }

    public boolean usesTls() {
        return !fingerprint.isEmpty();
    }

    RelayAddress orPort(int usual) {
        return port == 0 ? new RelayAddress(host, usual, athena, fingerprint) : this;
    }

    /** Without the fingerprint, which is too long for a line of the log. */
    @Override
    public String toString() {
        return (athena ? "athena://" : usesTls() ? "tls://" : "") + new ListenAddress(host, port);
    }
}
