package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.debrief.Debriefs;
import org.hotwash.library.Entry;

/** A finished recording's debrief, and its heat maps, which are larger and less often wanted. */
public final class DebriefRoutes implements Routes.Group {
    private interface Part {
        Object of(Entry entry) throws IOException;
    }

    private final Lookup lookup;
    private final Debriefs debriefs;

    public DebriefRoutes(Lookup lookup, Debriefs debriefs) {
        this.lookup = lookup;
        this.debriefs = debriefs;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get(Lookup.RECORDING + "/debrief", Rule.VIEWER, context -> send(context, debriefs::of));
        routes.get(Lookup.RECORDING + "/debrief/heat", Rule.VIEWER, context -> send(context, debriefs::heatOf));
    }

    private void send(Context context, Part part) throws IOException {
        Entry entry = lookup.finished(context);
        if (!Replies.isCached(context, debriefs.revisionOf(entry))) {
            Replies.json(context, part.of(entry));
        }
    }
}
