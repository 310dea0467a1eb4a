package org.hotwash.export.preview;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.debrief.PersonStory;
import org.hotwash.debrief.SquadStory;
import org.hotwash.export.format.ExportInput;
import org.hotwash.terrain.Bounds;

/**
 * One of a person's highlights: their way in that time, and who fell.
 *
 * @param end everyone as it ends
 */
record Highlight(PersonStory story, PersonStory.Highlight stretch, Moment end) implements Gist.Subject {
    static Highlight of(PersonStory story, PersonStory.Highlight stretch, ExportInput input) throws IOException {
        Followed who = Followed.of(story.key(), Optional.of(story));
        return new Highlight(story, stretch, Moment.of(stretch.endSeconds(), stretch.box(), who, null, input));
    }

    @Override
    public Bounds box() {
        return end.box();
    }

    @Override
    public void draw(Symbols symbols) {
        for (SquadStory.Leg leg : story.route()) {
            List<SquadStory.Waypoint> points = leg.points();
            if (points.get(0).seconds() < stretch.endSeconds()
                    && points.get(points.size() - 1).seconds() > stretch.startSeconds()) {
                symbols.leg(leg, story.force());
            }
        }
        end.draw(symbols);
        symbols.evidence()
                .kills(stretch.kills().stream()
                        .map(symbols.debrief().kills()::get)
                        .toList());
    }
}
