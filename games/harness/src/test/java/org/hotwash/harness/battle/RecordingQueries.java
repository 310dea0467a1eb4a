package org.hotwash.harness.battle;

import java.util.List;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Evidence;
import org.hotwash.mission.verdict.Verdicts;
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
                .map(is -> inWords(recorded, is.victim(), is.attacker(), is.weapon(), is.distance()))
                .toList();
    }

    /** Hotwash's verdict on each loss, in the same words. */
    public static List<String> verdicts(Recorded recorded) {
        MissionInfo mission = recorded.manifest().mission();
        Evidence evidence = new Evidence(recorded::entity, mission::frameSeconds);
        recorded.events().forEach(evidence::add);
        recorded.snapshots().forEach(evidence::add);
        evidence.finish();
        return Verdicts.of(evidence, mission, recorded.entities(), Corrections.NONE).losses().stream()
                .map(is -> inWords(
                        recorded,
                        is.victim().entity(),
                        is.attacker() == null ? null : is.attacker().entity(),
                        is.weapon(),
                        is.range()))
                .toList();
    }

    private static String inWords(Recorded recorded, int victim, Integer attacker, String weapon, Integer centimetres) {
        return recorded.entity(victim).declared().name()
                + (attacker == null
                        ? ""
                        : " by " + recorded.entity(attacker).declared().name())
                + (weapon.isEmpty() ? "" : " with " + weapon)
                + (centimetres == null ? "" : " at " + centimetres / 100 + " m");
    }
}
