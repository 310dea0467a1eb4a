package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.access.Visibility;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.io.json.Json;
import org.hotwash.library.Entry;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;

/** Finds the recording that a request names, or refuses the request. */
public record RecordingLookup(VisibleRecordings recordings, RecordingJson json) {

    /** Finished or running. */
    Visibility any(Context context) throws IOException {
        return any(context, context.pathParam("id"));
    }

    Visibility any(Context context, String id) throws IOException {
        Visibility visibility = recordings.find(id, AccessCheck.role(context));
        if (visibility instanceof Visibility.Absent) {
            throw noSuchRecording();
        } else if (visibility instanceof Visibility.Closed) {
            throw new Problem(403, "This mission is still running. Until it ends, only admins may watch it.");
        }
        return visibility;
    }

    public static Problem noSuchRecording() {
        return new Problem(404, "There is no such recording.");
    }

    Entry finished(Context context) throws IOException {
        return finished(context, context.pathParam("id"));
    }

    Entry finished(Context context, String id) throws IOException {
        if (any(context, id) instanceof Visibility.Finished finished) {
            return finished.entry();
        }
        throw new Problem(409, "This mission is still running, so it has no package yet.");
    }

    /** For the key of a shared answer. It changes with the package, and with anything that an admin edits. */
    static String editionOf(Entry entry) throws IOException {
        return entry.id() + " " + entry.stamp() + " " + Json.MAPPER.writeValueAsString(entry.annotations());
    }

    ObjectNode describe(Context context, Visibility visibility) {
        return json.of(visibility, AccessCheck.role(context));
    }

    /** Answers with the recording as it now stands. */
    void answer(Context context) throws IOException {
        Replies.json(context, describe(context, any(context)));
    }
}
