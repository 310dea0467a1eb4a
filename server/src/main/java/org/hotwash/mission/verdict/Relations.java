package org.hotwash.mission.verdict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Timed;

/** Says whether two factions are allied at a moment. */
public final class Relations {
    /** Between any further factions, only their sides decide. */
    static final int MOST_FACTIONS = 32;

    private final MissionInfo mission;
    private final Map<List<String>, List<Relation>> byPair = new HashMap<>();

    /** The relations are in order of time. */
    public Relations(MissionInfo mission, List<Relation> relations) {
        this.mission = mission;
        relations.forEach(relation -> byPair.computeIfAbsent(
                        pairOf(relation.faction(), relation.other()), pair -> new ArrayList<>())
                .add(relation));
    }

    static List<String> pairOf(String one, String other) {
        return one.compareTo(other) <= 0 ? List.of(one, other) : List.of(other, one);
    }

    public boolean allied(String one, String other, long ms) {
        List<Relation> history = one.equals(other) ? null : byPair.get(pairOf(one, other));
        return history == null
                ? mission.sideOf(one) == mission.sideOf(other)
                : history.get(Timed.indexAt(history, Relation::fromMs, ms)).allied();
    }

    /** Whether they are so at any time. */
    public boolean ever(boolean allied, String one, String other) {
        List<Relation> history = byPair.get(pairOf(one, other));
        return history == null
                ? allied(one, other, 0) == allied
                : history.stream().anyMatch(relation -> relation.allied() == allied);
    }

    /** Whether the game or an admin says that it is somebody's enemy. */
    boolean isAtWar(String faction) {
        return byPair.values().stream()
                .flatMap(List::stream)
                .anyMatch(is -> !is.allied()
                        && is.source() != Relation.Source.INFERRED
                        && (is.faction().equals(faction) || is.other().equals(faction)));
    }
}
