package org.hotwash.debrief;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/** An item of the agenda before it is ranked. */
final class Topic {
    final AgendaItem.Kind kind;
    final double start;
    double end;
    double peak;
    /** How much it matters, where one death is 1. */
    double weight;

    Message title = Phrases.text("");
    Message summary = title;
    List<Integer> squads = List.of();
    List<Casualty> casualties = List.of();

    @Nullable
    Place place;

    @Nullable
    Bounds box;

    @Nullable
    SideTally side;

    @Nullable
    Integer engagement;

    /** What a capture took. */
    @Nullable
    Message objective;

    Topic(AgendaItem.Kind kind, double start) {
        this.kind = kind;
        this.start = start;
        end = start;
        peak = start;
    }

    /** About these, which are in order of time. The camera takes in their attackers too. */
    static Topic about(AgendaItem.Kind kind, List<Casualty> casualties, Gazetteer gazetteer) {
        Casualty first = casualties.get(0);
        Topic topic = new Topic(kind, first.seconds);
        topic.end = casualties.get(casualties.size() - 1).seconds;
        topic.casualties = casualties;
        topic.side = first.victim.side;
        topic.engagement = casualties.stream()
                .map(casualty -> casualty.engagement)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        topic.squads = squadsOf(casualties.stream().map(casualty -> casualty.victim));
        topic.locate(Casualty.spotsOf(casualties, Double.MAX_VALUE), gazetteer);
        return topic;
    }

    static List<Integer> squadsOf(Stream<Assignment> assignments) {
        return assignments
                .map(Assignment::squadIndex)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** At the first of these, with all of them in the picture. */
    void locate(List<GroundPoint> scene, Gazetteer gazetteer) {
        if (!scene.isEmpty()) {
            place = gazetteer.placeOf(scene.get(0));
            box = Gazetteer.boxOf(scene);
        }
    }

    /** The title is this, followed by the place. */
    void name(Message what) {
        title = Phrases.placed(what, place);
    }

    AgendaItem toItem(String id, int rank, boolean highlight) {

        return new AgendaItem(
                id,
                kind,
                rank,
                highlight,
                title,
                summary,
                start,
                end,
                peak,
                place,
                box,
                side == null ? null : side.side,
                side == null ? null : side.index,
                squads,
                Casualty.indicesOf(casualties),
                engagement);
    }
}
