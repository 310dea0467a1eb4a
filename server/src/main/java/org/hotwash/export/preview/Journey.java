package org.hotwash.export.preview;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.hotwash.debrief.PersonStory;
import org.hotwash.debrief.SquadStory;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.picture.Blow;
import org.hotwash.export.picture.Xy;
import org.hotwash.terrain.Bounds;

/** One person's operation: their route, whom they killed and where they fell. */
record Journey(PersonStory story, List<Kill> kills, Bounds box) implements Gist.Subject {
    private static final double AROUND_METRES = 100;

    /** It shows where they walked and fought, since a long ride or flight would shrink that to a dot. */
    static Gist.Subject of(PersonStory story, ExportInput input) throws IOException {
        List<Kill> kills = story.lives().stream()
                .flatMap(life -> life.moments().stream())
                .filter(moment -> moment.kind() == PersonStory.Kind.KILL || moment.kind() == PersonStory.Kind.DEATH)
                .flatMap(moment -> Stream.ofNullable(moment.index()))
                .map(input.debrief().get().kills()::get)
                .toList();
        List<GroundPoint> fought =
                kills.stream().map(Blow::of).flatMap(Blow::spots).toList();
        Bounds box = fought.isEmpty()
                ? story.box()
                : Stream.of(
                                fought.stream(),
                                walked(story),
                                story.lives().stream().flatMap(life -> Stream.ofNullable(life.at())))
                        .flatMap(spots -> spots)
                        .map(spot -> Bounds.around(spot.east(), spot.north(), AROUND_METRES))
                        .reduce(Bounds::union)
                        .orElse(null);
        return box == null ? Battle.whole(input) : new Journey(story, kills, box);
    }

    /** Their last stretch on foot. */
    private static Stream<GroundPoint> walked(PersonStory story) {
        return story.route().stream()
                .filter(leg -> leg.travel() == SquadStory.Travel.FOOT)
                .reduce((earlier, later) -> later)
                .stream()
                .flatMap(leg -> leg.points().stream())
                .map(point -> new GroundPoint(point.east(), point.north()));
    }

    @Override
    public void draw(Symbols symbols) {
        story.route().forEach(leg -> symbols.leg(leg, story.force()));
        symbols.evidence().kills(kills);
        story.lives().stream().reduce((earlier, later) -> later).ifPresent(life -> {
            if (life.at() != null) {
                Xy end = symbols.sheet().frame().at(life.at());
                if (life.fate() != PersonStory.Fate.DIED) {
                    symbols.dot(end, 4.5, story.force());
                }
                symbols.name(story.name(), symbols.ring(end, 11), story.force());
            }
        });
    }
}
