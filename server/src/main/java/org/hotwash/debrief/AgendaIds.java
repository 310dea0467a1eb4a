package org.hotwash.debrief;

import java.util.HashMap;
import java.util.Map;

/** Names things by their kind and second, so that an id does not depend on what else was found. */
final class AgendaIds {
    private final Map<String, Integer> uses = new HashMap<>();

    String next(String kind, double seconds) {
        String id = kind + "-" + (long) seconds;
        int use = uses.merge(id, 1, Integer::sum);
        return use == 1 ? id : id + "-" + use;
    }
}
