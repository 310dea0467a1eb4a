package org.hotwash.library;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.privacy.Blocklist;

/**
 * What admins have decided about players, as {@code people.json} in the archive folder holds it.
 *
 * <p>A player is known here by a salted hash of their UID, or else of their name. It is safe to show, and it lets
 * someone be recognised without their name being kept.
 *
 * @param merged for each player who has been merged into another, that other
 * @param anonymised with the spellings and the lengths, what makes up the {@link Blocklist}
 * @param cleared the {@link #revision} at which the whole library was last found free of them
 */
public record PlayerIdentities(
        int version,
        @JsonProperty(required = true) String salt,
        @JsonProperty(required = true) Map<String, String> merged,
        @JsonProperty(required = true) Set<String> anonymised,
        Set<String> spellings,
        Set<Integer> lengths,
        int cleared) {
    static final int VERSION = 2;

    private static final int LONGEST_NAME_OF_VERSION_1 = 64;

    /** Above any revision of version 1, which cleared less, so that its work is done again. */
    private static final int FIRST_REVISION = 1_000_000;

    public PlayerIdentities {
        spellings = requireNonNullElse(spellings, Set.of());
        if (lengths == null) {
            lengths = IntStream.rangeClosed(
                            1, anonymised == null || anonymised.isEmpty() ? 0 : LONGEST_NAME_OF_VERSION_1)
                    .boxed()
                    .collect(Collectors.toCollection(TreeSet::new));
        }
    }

    static PlayerIdentities none() {
        return new PlayerIdentities(VERSION, Secrets.random(24), Map.of(), Set.of(), Set.of(), Set.of(), 0);
    }

    public Blocklist blocklist() {
        return new Blocklist(salt, anonymised, spellings, lengths);
    }

    /** Changes whenever someone is anonymised. */
    public int revision() {
        return anonymised.isEmpty() ? 0 : FIRST_REVISION + anonymised.size() + spellings.size();
    }

    /** The UID may be empty. */
    public String idOf(String name, String uid) {
        return blocklist()
                .idOf(name, uid, id -> anonymised.contains(id) || merged.containsKey(id) || merged.containsValue(id));
    }

    public String personOf(String id) {
        return merged.getOrDefault(id, id);
    }

    /** Whoever was merged into the one goes along. */
    public PlayerIdentities merging(String id, String into) {
        String from = personOf(id);
        String target = personOf(into);
        Map<String, String> changed = new TreeMap<>(merged);
        changed.replaceAll((other, person) -> person.equals(from) ? target : person);
        changed.put(from, target);
        changed.remove(target);
        return new PlayerIdentities(VERSION, salt, changed, anonymised, spellings, lengths, cleared);
    }

    public PlayerIdentities separating(String id) {
        Map<String, String> changed = new TreeMap<>(merged);
        changed.remove(id);
        return new PlayerIdentities(VERSION, salt, changed, anonymised, spellings, lengths, cleared);
    }

    public PlayerIdentities anonymising(Set<String> accounts, Set<String> names) {
        Set<String> newIds = new TreeSet<>(anonymised);
        Set<String> newSpellings = new TreeSet<>(spellings);
        Set<Integer> newLengths = new TreeSet<>(lengths);
        newIds.addAll(accounts);
        for (String name : names) {
            // Where a recording has no UIDs, their names are all that there is to know them by.
            newIds.add(idOf(name, ""));
            for (String form : Blocklist.formsOf(name)) {
                newSpellings.add(blocklist().spellingOf(form));
                newLengths.add(form.length());
            }
        }
        return new PlayerIdentities(VERSION, salt, merged, newIds, newSpellings, newLengths, cleared);
    }

    public PlayerIdentities clearedAt(int revision) {
        return new PlayerIdentities(VERSION, salt, merged, anonymised, spellings, lengths, revision);
    }
}
