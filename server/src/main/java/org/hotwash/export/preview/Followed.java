package org.hotwash.export.preview;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.debrief.PersonStory;

/**
 * Whom a link follows or selects.
 *
 * @param entities all of a person's lives; empty if the link names nobody
 * @param name empty unless it is a person
 */
record Followed(Set<Integer> entities, String name) {
    static Followed of(String key, Optional<PersonStory> person) {
        return new Followed(
                person.map(PersonStory::keys).orElse(key.isEmpty() ? Set.of() : Set.of(key)).stream()
                        .map(own -> Long.parseLong(own.split("\\.", -1)[0]))
                        .filter(id -> id <= Integer.MAX_VALUE)
                        .map(Long::intValue)
                        .collect(Collectors.toSet()),
                person.map(PersonStory::name).orElse(""));
    }

    boolean isNobody() {
        return entities.isEmpty();
    }
}
