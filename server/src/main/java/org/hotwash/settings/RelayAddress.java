package org.hotwash.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A relay that a logger connects to: Hotwash's or Athena's. Port 0 means that none was given. */
public record RelayAddress(String host, int port, boolean athena) {
    private static final Pattern FORM = Pattern.compile(
            "(?i)(athena://)?(?:(?:\\[([0-9a-f:.]+)]|([\\w.-]+))(?::(\\d+))?|([0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*))/?");

    static List<RelayAddress> parseAll(String text) {
        return Arrays.stream(text.split("[,\\s]+", -1)).map(RelayAddress::parse).toList();
    }

    private static RelayAddress parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("HOST, HOST:PORT or athena://HOST:PORT, with commas between several");
        }
        String host = Stream.of(parts.group(2), parts.group(3), parts.group(5))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        return new RelayAddress(
                host.toLowerCase(Locale.ROOT),
                parts.group(4) == null ? 0 : SettingValues.port(parts.group(4)),
                parts.group(1) != null);
    }

    RelayAddress orPort(int usual) {
        return port == 0 ? new RelayAddress(host, usual, athena) : this;
    }

    @Override
    public String toString() {
        return (athena ? "athena://" : "") + new ListenAddress(host, port);
    }
}
