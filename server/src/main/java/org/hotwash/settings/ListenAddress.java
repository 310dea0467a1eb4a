package org.hotwash.settings;

import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.channels.UnresolvedAddressException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.log.Failures;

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

    /** Says why binding failed, and which setting to look at. */
    public IOException cannotListen(Throwable failure, Setting<ListenAddress> setting) {
        Throwable cause = Failures.rootOf(failure);
        String reason = cause instanceof UnresolvedAddressException || cause instanceof UnknownHostException
                ? "there is no such host"
                : Failures.describe(cause);
        String remedy = reason.contains("in use")
                ? "port " + port + " is already in use. Stop the program that has it, or change "
                : reason + ". Check ";
        return new IOException(
                "Cannot listen on " + this + ": " + remedy + setting.name() + ", for example in hotwash.conf", failure);
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
