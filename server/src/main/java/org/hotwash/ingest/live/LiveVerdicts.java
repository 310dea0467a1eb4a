package org.hotwash.ingest.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Entity;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Evidence;
import org.hotwash.mission.verdict.Loss;
import org.hotwash.mission.verdict.Relation;
import org.hotwash.mission.verdict.Verdicts;

/** A running mission's verdicts. Any of them can be revised, so each message says what has changed. Not thread-safe. */
final class LiveVerdicts {
    /** Judging takes longer the more entities there are. So a long mission skips a message for each of so many. */
    private static final int ENTITIES_A_SKIP = 4_000;

    /** As docs/reference/live.md describes it. */
    record Changes(
            Verdicts.Heights heights,
            List<Verdicts.Force> forces,
            List<Relation> relations,
            List<Verdicts.Casting> entities,
            int lossesFrom,
            List<Loss> losses) {}

    final Evidence evidence;

    private Verdicts latest =
            new Verdicts(Verdicts.RULES, Verdicts.Heights.NONE, List.of(), List.of(), List.of(), List.of());

    private int judgedDeaths;
    private int skipped;

    LiveVerdicts(Evidence evidence) {
        this.evidence = evidence;
    }

    /** Judges anew, and puts the result into a {@code state}, or what is new of it into a {@code more}. */
    ObjectNode addTo(ObjectNode message, MissionInfo mission, List<Entity> entities) {
        boolean whole = message.path("type").asText().equals("state");
        if (!whole && evidence.countDeaths() == judgedDeaths && skipped++ < entities.size() / ENTITIES_A_SKIP) {
            return message;
        }
        skipped = 0;
        judgedDeaths = evidence.countDeaths();
        Verdicts before = latest;
        latest = judge(mission, entities);
        if (whole) {
            return message.putPOJO("verdicts", latest);
        }
        return latest.equals(before) ? message : message.putPOJO("verdicts", changesSince(before));
    }

    Verdicts judge(MissionInfo mission, List<Entity> entities) {
        return Verdicts.of(evidence, mission, entities, Corrections.NONE);
    }

    /** For a newcomer, who must start from what the others have been told. */
    ObjectNode addSoFarTo(ObjectNode state) {
        return state.putPOJO("verdicts", latest);
    }

    private Changes changesSince(Verdicts before) {
        Map<Integer, Verdicts.Casting> sent = new HashMap<>();
        before.entities().forEach(casting -> sent.put(casting.id(), casting));
        List<Verdicts.Casting> changed = new ArrayList<>();
        for (Verdicts.Casting casting : latest.entities()) {
            if (!casting.equals(sent.remove(casting.id()))) {
                changed.add(casting);
            }
        }
        sent.keySet().forEach(id -> changed.add(new Verdicts.Casting(id, List.of())));
        List<Loss> losses = latest.losses();
        int same = 0;
        while (same < Math.min(losses.size(), before.losses().size())
                && losses.get(same).equals(before.losses().get(same))) {
            same++;
        }
        return new Changes(
                latest.heights(),
                latest.forces(),
                latest.relations(),
                changed,
                same,
                losses.subList(same, losses.size()));
    }
}
