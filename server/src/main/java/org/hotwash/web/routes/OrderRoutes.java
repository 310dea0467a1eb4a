package org.hotwash.web.routes;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.io.json.Json;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.messages.Wording;
import org.hotwash.review.NoteAuthor;
import org.hotwash.review.OrderAnswer;
import org.hotwash.review.OrderStore;
import org.hotwash.review.Outline;
import org.hotwash.review.RunningOrder;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** Reads and replaces a finished recording's running order. */
public record OrderRoutes(RecordingLookup lookup, OrderStore store, DebriefCache debriefs, NoteEditors editors)
        implements Routes.Group {
    /** Under the notes, so that a change reaches the node that has the recording's rooms. */
    private static final String ORDER = Routes.RECORDING + "/notes/order";

    @Override
    public void addTo(Routes routes) {
        routes.get(ORDER, Rule.VIEWER, NoteEditors.explained(this::get));
        routes.put(ORDER, editors.rule(), NoteEditors.explained(this::put));
    }

    private void get(Context context) throws IOException {
        Entry entry = lookup.finished(context);
        RunningOrder saved = store.read(entry.id());
        boolean mayWrite = editors.wouldBe(context, ViewerRightsLookup.of(context, lookup))
                .filter(editor -> OrderStore.mayChange(saved, editor))
                .isPresent();
        Replies.json(context, OrderAnswer.of(saved, outlineOf(entry), mayWrite));
    }

    private void put(Context context) throws IOException {
        NoteAuthor editor = editors.editorOf(context);
        Entry entry = lookup.finished(context);
        ObjectNode body = Requests.jsonBody(context);
        if (!body.path("revision").isTextual() || !body.path("order").isObject()) {
            throw new Problem(400, "Send the order, and the revision that it was made from.");
        }
        RunningOrder order;
        try {
            order = Json.MAPPER.treeToValue(body.get("order"), RunningOrder.class);
            order.requireShortEnough();
        } catch (JsonProcessingException malformed) {
            throw new Problem(400, "The running order cannot be saved: " + Json.describe(malformed) + ".");
        } catch (IllegalArgumentException tooLong) {
            throw new Problem(400, "The running order cannot be saved: " + tooLong.getMessage() + ".");
        }
        Outline outline = outlineOf(entry);
        RunningOrder saved = store.put(entry.id(), order, body.get("revision").asText(), outline.debrief(), editor);
        Replies.json(context, OrderAnswer.of(saved, outline, true));
    }

    private Outline outlineOf(Entry entry) throws IOException {
        return new Outline(debriefs.of(entry), entry.firstMs(), Wording.ENGLISH);
    }
}
