package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.debrief.SquadStory;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;

/** A finished recording's debrief, and what is larger and less often wanted: its heat maps and each squad's story. */
public record DebriefRoutes(RecordingLookup lookup, DebriefCache debriefs, SharedAnswers answers)
        implements Routes.Group {
    @Override
    public void addTo(Routes routes) {
        routes.get(Routes.RECORDING + "/debrief", Rule.VIEWER, context -> send(context, "debrief", debriefs::of));
        routes.get(Routes.RECORDING + "/debrief/heat", Rule.VIEWER, context -> send(context, "heat", debriefs::heatOf));
        routes.get(Routes.RECORDING + "/debrief/squads/{squad}", Rule.VIEWER, this::sendSquad);
    }

    private void sendSquad(Context context) throws IOException {
        String text = context.pathParam("squad");
        int index = text.matches("\\d{1,7}") ? Integer.parseInt(text) : Integer.MAX_VALUE;
        send(context, "squad " + index, entry -> {
            List<SquadStory> squads = debriefs.squadsOf(entry);
            if (index >= squads.size()) {
                throw new Problem(404, "There is no such squad. Give its index in the debrief's squads.");
            }
            return squads.get(index);
        });
    }

    private void send(Context context, String name, IOFunction<Entry, Object> part) throws IOException {
        Entry entry = lookup.finished(context);
        String revision = debriefs.revisionOf(entry);
        if (!Replies.isCached(context, revision)) {
            Replies.sharedGzipped(
                    context,
                    answers.get(
                            context,
                            SharedAnswers.Kind.DEBRIEF,
                            List.of(name, entry.id(), revision),
                            SharedAnswer.Maker.ofJson(() -> part.apply(entry))));
        }
    }
}
