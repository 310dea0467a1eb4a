package org.hotwash.harness.battle;

import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.testing.Recorded;

/** Picks out of a recording what a test of either mod asks about. */
public final class RecordingQueries {
    private RecordingQueries() {}

    public static Entity named(Recorded recorded, String name) {
        return recorded.entities().stream()
                .filter(entity -> entity.declared().name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("nothing is named " + name));
    }

    public static <T> List<T> all(Recorded recorded, Class<T> type) {
        return recorded.details().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** Such as {@code Able by Baker with M16A2 at 30 m}. */
    public static List<String> attacks(Recorded recorded, Class<? extends Detail.Attack> type) {
        return all(recorded, type).stream()
                .map(is -> recorded.entity(is.victim()).declared().name()
                        + (is.attacker() == null
                                ? ""
                                : " by "
                                        + recorded.entity(is.attacker())
                                                .declared()
                                                .name())
                        + (is.weapon().isEmpty() ? "" : " with " + is.weapon())
                        + (is.distance() == null ? "" : " at " + is.distance() / 100 + " m"))
                .toList();
    }
}
