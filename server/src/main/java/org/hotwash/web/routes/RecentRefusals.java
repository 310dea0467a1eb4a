package org.hotwash.web.routes;

import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.ingest.feed.Refusal;

/** The last refusal of each of the latest senders, so that an operator sees why a game server is not recording. */
final class RecentRefusals {
    private static final int SENDERS = 20;

    record Refused(String address, int status, String reason, long count, Instant at) {}

    private final Map<String, Refused> bySender = new LinkedHashMap<>();

    synchronized void add(String address, Refusal refusal) {
        Refused earlier = bySender.remove(address);
        long count = earlier == null ? 1 : earlier.count() + 1;
        bySender.put(
                address,
                new Refused(address, refusal.status(), String.valueOf(refusal.getMessage()), count, Instant.now()));
        if (bySender.size() > SENDERS) {
            bySender.remove(bySender.keySet().iterator().next());
        }
    }

    /** Newest first. */
    synchronized List<Refused> list() {
        return bySender.values().stream()
                .sorted(Comparator.comparing(Refused::at).reversed())
                .toList();
    }
}
