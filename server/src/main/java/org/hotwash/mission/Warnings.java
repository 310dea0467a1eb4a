package org.hotwash.mission;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts faults in the input by kind. Memory is bounded, however many kinds there are. */
public final class Warnings {
    private static final int MAX_KINDS = 50;
    private static final int MAX_LENGTH = 200;
    private static final String OVERFLOW = "Other faults in the input";

    private final Map<String, Long> counts = new TreeMap<>();

    public void add(String text) {
        add(text, 1);
    }

    public void add(String text, long count) {
        String kind = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        counts.merge(counts.size() < MAX_KINDS || counts.containsKey(kind) ? kind : OVERFLOW, count, Long::sum);
    }

    public List<Remarks.Warning> toList() {
        return counts.entrySet().stream()
                .map(entry -> new Remarks.Warning(entry.getKey(), entry.getValue()))
                .toList();
    }

    public List<Update.Warning> toUpdates(int frame) {
        return counts.entrySet().stream()
                .map(entry -> new Update.Warning(frame, entry.getKey(), entry.getValue()))
                .toList();
    }
}
