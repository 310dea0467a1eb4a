package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Side;

/** Finds each pair of factions' relations: the admin's word, or else the game's, or else what their conduct shows. */
final class RelationFinder {
    /** Of its time that a faction spends beside another, for them to have stood together at all, and closely. */
    private static final double SOME_COMPANY = 0.05;

    private static final double CLOSE_COMPANY = 0.75;

    private final Evidence evidence;
    private final MissionInfo mission;
    private final List<String> factions;

    /** For each attacking faction and victim's faction, the victims. */
    private final Map<List<String>, Set<Integer>> victims = new HashMap<>();

    private final Map<String, Integer> units = new HashMap<>();

    RelationFinder(Evidence evidence, MissionInfo mission, Cast cast) {
        this.evidence = evidence;
        this.mission = mission;
        factions = cast.factions().stream().limit(Relations.MOST_FACTIONS).toList();
        cast.all().forEach(stints -> units.merge(stints.get(0).faction, 1, Integer::sum));
        for (Evidence.Strike strike : evidence.strikes.values()) {
            int frame = strike.attacker().frame();
            victims.computeIfAbsent(
                            List.of(
                                    cast.at(strike.attacker()).faction,
                                    cast.at(new Loss.Party(strike.victim(), frame)).faction),
                            pair -> new HashSet<>())
                    .add(strike.victim());
        }
    }

    /** In order of time. */
    List<Relation> find(Corrections corrections) {
        Map<List<String>, List<Relation>> stated = new HashMap<>();
        for (Event event : evidence.announcements) {
            // Arma calls civilians everybody's friends, even those who shoot.
            if (event.detail() instanceof Detail.Relation said && !isCivilian(said.faction(), said.other())) {
                List<Relation> history = stated.computeIfAbsent(
                        Relations.pairOf(said.faction(), said.other()), pair -> new ArrayList<>());
                if (history.isEmpty() || history.get(history.size() - 1).allied() != said.allied()) {
                    history.add(new Relation(
                            said.faction(),
                            said.other(),
                            history.isEmpty() ? 0 : event.ms(),
                            said.allied(),
                            Relation.Source.GAME));
                }
            }
        }
        for (Detail.Relation said : corrections.relations()) {
            stated.put(
                    Relations.pairOf(said.faction(), said.other()),
                    List.of(new Relation(said.faction(), said.other(), 0, said.allied(), Relation.Source.ADMIN)));
        }
        List<Relation> all = new ArrayList<>();
        for (int i = 0; i < factions.size(); i++) {
            String one = factions.get(i);
            for (String other : factions.subList(i + 1, factions.size())) {
                all.addAll(requireNonNullElseGet(
                        stated.get(Relations.pairOf(one, other)),
                        () -> List.of(new Relation(one, other, 0, seemAllied(one, other), Relation.Source.INFERRED))));
            }
        }
        all.sort(Comparator.comparingLong(Relation::fromMs));
        return all;
    }

    /** Sides decide, unless conduct clearly says otherwise. */
    private boolean seemAllied(String one, String other) {
        int mutual = struck(one, other) + struck(other, one);
        double company = evidence.company.shareOf(one, other);
        int ofOne = 0;
        int ofOther = 0;
        int shared = 0;
        for (String third : factions) {
            if (!third.equals(one) && !third.equals(other) && mission.sideOf(third) != Side.CIV) {
                int withOne = struck(one, third) + struck(third, one);
                int withOther = struck(other, third) + struck(third, other);
                ofOne += withOne;
                ofOther += withOther;
                shared += Math.min(withOne, withOther);
            }
        }
        if (mission.sideOf(one) == mission.sideOf(other)) {
            boolean feud = mutual * 2 > ofOne + ofOther;
            boolean bothWays = struck(one, other) > 1 && struck(other, one) > 1;
            return !feud || (company >= CLOSE_COMPANY) || (company >= SOME_COMPANY && !bothWays);
        } else if (isCivilian(one, other)) {
            return false;
        }
        return (company >= SOME_COMPANY
                        && shared > 0
                        && mutual * 2 <= shared
                        && isSpared(one, other)
                        && isSpared(other, one))
                || (company >= CLOSE_COMPANY && mutual * 3 <= ofOne + ofOther && ofOne + ofOther > 0);
    }

    /** Those who storm a post also stand with its men for a while. */
    private boolean isSpared(String faction, String by) {
        return struck(by, faction) <= Math.max(1, units.getOrDefault(faction, 0) / 4);
    }

    private int struck(String attacker, String victim) {
        return victims.getOrDefault(List.of(attacker, victim), Set.of()).size();
    }

    private static boolean isCivilian(String one, String other) {
        return Vocabulary.isCivilian(one) || Vocabulary.isCivilian(other);
    }
}
