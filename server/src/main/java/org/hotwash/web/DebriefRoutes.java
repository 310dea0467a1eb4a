package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.hotwash.debrief.Debriefs;
import org.hotwash.library.Entry;

/** A finished recording's debrief, and its heat maps, which are larger and less often wanted. */
public final class DebriefRoutes implements Routes.Group {
    private interface Part {
        Object of(Entry entry) throws IOException;
    }

    private final Lookup lookup;
    private final Debriefs debriefs;
    private final SharedAnswers answers;

    public DebriefRoutes(Lookup lookup, Debriefs debriefs, SharedAnswers answers) {
        this.answers = answers;
        this.lookup = lookup;
        this.debriefs = debriefs;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get(Routes.RECORDING + "/debrief", Rule.VIEWER, context -> send(context, "debrief", debriefs::of));
        routes.get(Routes.RECORDING + "/debrief/heat", Rule.VIEWER, context -> send(context, "heat", debriefs::heatOf));
    }

    private void send(Context context, String name, Part part) throws IOException {
        Entry entry = lookup.finished(context);
        String revision = debriefs.revisionOf(entry);
        if (!Replies.isCached(context, revision)) {
            Replies.sharedGzipped(
                    context,
                    answers.get(
                            context,
                            SharedAnswers.Kind.DEBRIEF,
                            List.of(name, entry.id(), revision),
                            SharedAnswer.Maker.ofJson(() -> part.of(entry))));
        }
    }
}
