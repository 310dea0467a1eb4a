package org.hotwash.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.net.WebAddress;

/**
 * A Discord webhook.
 *
 * @param thread the id of the thread to post in, or empty
 */
public record WebhookAddress(WebAddress address, String thread) {
    private static final Pattern FORM = Pattern.compile("([^?]*)(?:\\?thread_id=(\\d{1,20}))?");

    static WebhookAddress parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("a webhook's URL, with nothing after it but ?thread_id= and a number");
        }
        return new WebhookAddress(WebAddress.parse(parts.group(1)), parts.group(2) == null ? "" : parts.group(2));
    }
}
