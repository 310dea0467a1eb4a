package org.hotwash.mission;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts faults in the input by kind. Memory is bounded, however many kinds there are. */
public final class Warnings {
    private static final int MAX_KINDS = 50;
    private static final int MAX_LENGTH = 200;
    private static final Remarks.Warning OVERFLOW = Remarks.Warning.of("warning.other", 0);

    /** A key's own count is 0. */
    private final Map<Remarks.Warning, Long> counts = new HashMap<>();

    public void add(String id) {
        add(id, Map.of());
    }

    public void add(String id, Map<String, String> arguments) {
        add(new Remarks.Warning(id, arguments, "", 1));
    }

    public void add(Remarks.Warning warning) {
        Map<String, String> arguments = new HashMap<>(warning.arguments());
        arguments.replaceAll((name, value) -> cut(value));
        Remarks.Warning kind = new Remarks.Warning(warning.id(), arguments, cut(warning.text()), 0);
        counts.merge(
                counts.size() < MAX_KINDS || counts.containsKey(kind) ? kind : OVERFLOW, warning.count(), Long::sum);
    }

    /** Holds each argument, and the text that is made of them, to the limit. */
    public static String cut(String text) {
        return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
    }

    public List<Remarks.Warning> toList() {
        return counts.keySet().stream()
                .sorted(Comparator.comparing(kind -> kind.id() + kind.arguments() + kind.text()))
                .map(kind ->
                        new Remarks.Warning(kind.id(), kind.arguments(), kind.text(), counts.getOrDefault(kind, 0L)))
                .toList();
    }

    public List<Update.Warning> toUpdates(int frame) {
        return toList().stream()
                .map(warning -> new Update.Warning(frame, warning))
                .toList();
    }
}
