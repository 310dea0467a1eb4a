package org.hotwash.library;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.hotwash.encoding.Digests;
import org.hotwash.encoding.Secrets;

/**
 * What admins have decided about players, as {@code people.json} in the archive folder holds it.
 *
 * <p>A player is known here by a salted hash of their UID, or else of their name. It is safe to show, and it lets
 * someone be recognised without their name being kept.
 *
 * @param merged for each player who has been merged into another, that other
 */
public record People(
        int version,
        @JsonProperty(required = true) String salt,
        @JsonProperty(required = true) Map<String, String> merged,
        @JsonProperty(required = true) Set<String> anonymised) {
    static final int VERSION = 1;
    private static final int ID_BYTES = 8;

    static People none() {
        return new People(VERSION, Secrets.random(24), Map.of(), Set.of());
    }

    /** The UID may be empty. */
    public String idOf(String name, String uid) {
        return Digests.hex(salt + (uid.isEmpty() ? "name " + name : "uid " + uid), ID_BYTES);
    }

    public String personOf(String id) {
        return merged.getOrDefault(id, id);
    }

    boolean isAnonymised(String name, String uid) {
        return anonymised.contains(idOf(name, uid));
    }

    /** Whoever was merged into the one goes along. */
    public People merging(String id, String into) {
        String from = personOf(id);
        String target = personOf(into);
        Map<String, String> changed = new TreeMap<>(merged);
        changed.replaceAll((other, person) -> person.equals(from) ? target : person);
        changed.put(from, target);
        changed.remove(target);
        return new People(version, salt, changed, anonymised);
    }

    public People separating(String id) {
        Map<String, String> changed = new TreeMap<>(merged);
        changed.remove(id);
        return new People(version, salt, changed, anonymised);
    }

    public People anonymising(Set<String> ids) {
        Set<String> changed = new TreeSet<>(anonymised);
        changed.addAll(ids);
        return new People(version, salt, merged, changed);
    }
}
