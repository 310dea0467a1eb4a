package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** A finding before it is ranked. */
final class FindingDraft {
    final Finding.Kind kind;
    final SideTally side;

    /** In order of time. */
    final List<Casualty> deaths;

    final List<Finding.Mark> marks = new ArrayList<>();
    double start;
    double end;
    double peak;

    /** How much it matters, where one player's death is about 1. */
    double weight;

    Message title = Phrases.text("");
    Message summary = title;
    List<Integer> squads;
    List<Integer> downs = List.of();

    /** Whether it sums up a whole match, so that its deaths may be told again where they fell. */
    boolean isTotal;

    /** Null for what is spread over the battle. */
    @Nullable
    Place place;

    FindingDraft(Finding.Kind kind, SideTally side, List<Casualty> deaths) {
        this.kind = kind;
        this.side = side;
        this.deaths = deaths;
        squads = Topic.squadsOf(deaths.stream().map(death -> death.victim));
        if (!deaths.isEmpty()) {
            start = deaths.get(0).seconds;
            end = deaths.get(deaths.size() - 1).seconds;
            peak = deaths.get(deaths.size() / 2).seconds;
        }
    }

    /** Where its dead fell, for those whose place is known. */
    List<GroundPoint> spots() {
        return Casualty.spotsOf(deaths, 0);
    }

    /** Amid its dead, of whom one at least must have a place. */
    Place locate(Gazetteer gazetteer) {
        place = gazetteer.placeOf(GroundPoint.medianOf(spots()));
        return place;
    }

    /** A line that is labelled with its length. */
    static Finding.Mark measure(GroundPoint from, GroundPoint to) {
        return new Finding.Mark(from, to, null, Phrases.length(from.distanceTo(to)));
    }

    /** {@code in 40 s}, or {@code at once}. */
    Message pace() {
        return end > start
                ? Message.of("story.within", "duration", Phrases.duration(end - start))
                : Message.of("story.atOnce");
    }

    /** Its dead's squads, or only their side if one had none. */
    Message victims() {
        List<SquadTally> theirs =
                deaths.stream().map(death -> death.victim.squad).distinct().toList();
        return SideLabels.squadsOf(side, theirs.stream().anyMatch(Objects::isNull) ? List.of() : theirs);
    }

    /** @param range attackers within it are in the picture */
    Finding toFinding(String id, double range) {
        List<GroundPoint> scene = Casualty.spotsOf(deaths, range);
        for (Finding.Mark mark : marks) {
            scene.add(mark.from());
            scene.add(Objects.requireNonNullElse(mark.to(), mark.from()));
        }
        return new Finding(
                id,
                kind,
                side.side,
                side.row(),
                Phrases.placed(title, place),
                summary,
                start,
                end,
                peak,
                place,
                scene.isEmpty() ? null : Gazetteer.boxOf(scene),
                squads,
                Casualty.indicesOf(deaths),
                downs,
                List.copyOf(marks));
    }
}
