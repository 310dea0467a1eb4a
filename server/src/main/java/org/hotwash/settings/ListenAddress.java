package org.hotwash.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where to listen. An empty host is every interface, and port 0 is any free port. */
public record ListenAddress(String host, int port) {
    private static final Pattern FORM = Pattern.compile("(?:\\[([0-9A-Fa-f:.]+(?:%\\w+)?)]|([\\w.-]*)):(\\d{1,5})");

    static ListenAddress parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(3)) > 65_535) {
            throw new IllegalArgumentException("an address such as :8080, 127.0.0.1:8080 or [::1]:8080");
        }
        return new ListenAddress(
                parts.group(1) != null ? parts.group(1) : parts.group(2), Integer.parseInt(parts.group(3)));
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
