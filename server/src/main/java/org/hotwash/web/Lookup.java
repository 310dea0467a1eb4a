package org.hotwash.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.access.Shelf;
import org.hotwash.access.Shown;
import org.hotwash.encoding.Json;
import org.hotwash.library.Entry;

/** Finds the recording that a request names, or refuses the request. */
public final class Lookup {
    private final Shelf shelf;
    private final RecordingJson json;

    public Lookup(Shelf shelf, RecordingJson json) {
        this.shelf = shelf;
        this.json = json;
    }

    Shelf shelf() {
        return shelf;
    }

    /** Finished or running. */
    Shown any(Context context) throws IOException {
        return any(context, context.pathParam("id"));
    }

    Shown any(Context context, String id) throws IOException {
        Shown shown = shelf.find(id, Gate.role(context));
        if (shown instanceof Shown.Absent) {
            throw noSuchRecording();
        } else if (shown instanceof Shown.Closed) {
            throw new Problem(403, "This mission is still running. Until it ends, only admins may watch it.");
        }
        return shown;
    }

    static Problem noSuchRecording() {
        return new Problem(404, "There is no such recording.");
    }

    Entry finished(Context context) throws IOException {
        return finished(context, context.pathParam("id"));
    }

    Entry finished(Context context, String id) throws IOException {
        if (any(context, id) instanceof Shown.Finished finished) {
            return finished.entry();
        }
        throw new Problem(409, "This mission is still running, so it has no package yet.");
    }

    /** For the key of a shared answer. It changes with the package, and with anything that an admin edits. */
    static String editionOf(Entry entry) throws IOException {
        return entry.id() + " " + entry.stamp() + " " + Json.MAPPER.writeValueAsString(entry.annotations());
    }

    ObjectNode describe(Context context, Shown shown) {
        return json.of(shown, Gate.role(context));
    }

    /** Answers with the recording as it now stands. */
    void answer(Context context) throws IOException {
        Replies.json(context, describe(context, any(context)));
    }
}
