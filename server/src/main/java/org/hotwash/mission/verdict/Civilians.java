package org.hotwash.mission.verdict;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Side;

/** Tells civilians from combatants. OCAP has only four sides, so a fourth army may share the civilians'. */
record Civilians(MissionInfo mission, Set<String> armies) {
    /** It also splits each civilian's stint where they first fight. */
    static Civilians of(MissionInfo mission, Cast cast, Relations relations) {
        Set<String> armies = cast.factions().stream()
                .limit(Relations.MOST_FACTIONS)
                .filter(faction -> !Vocabulary.isCivilian(faction) && relations.isAtWar(faction))
                .collect(Collectors.toSet());
        for (List<Stint> stints : cast.all()) {
            Trace trace = stints.get(0).trace;
            if (trace.firstFoughtFrame != Trace.NEVER
                    && stints.stream().anyMatch(stint -> mission.sideOf(stint.faction) == Side.CIV)) {
                cast.from(trace.id, trace.firstFoughtFrame);
            }
        }
        return new Civilians(mission, armies);
    }

    boolean includes(Stint stint) {
        int fought = stint.trace.firstFoughtFrame;
        return mission.sideOf(stint.faction) == Side.CIV
                && !Vocabulary.isNoFaction(stint.faction)
                && !armies.contains(stint.faction)
                && (fought == Trace.NEVER || Math.max(stint.frame, stint.entity.firstFrame()) < fought);
    }
}
