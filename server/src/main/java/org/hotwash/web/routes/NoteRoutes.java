package org.hotwash.web.routes;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.io.json.Json;
import org.hotwash.review.Bookmark;
import org.hotwash.review.Drawing;
import org.hotwash.review.NamedPlace;
import org.hotwash.review.Note;
import org.hotwash.review.NoteAuthor;
import org.hotwash.review.NoteStore;
import org.hotwash.review.Notes;
import org.hotwash.review.ViewerRights;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.jspecify.annotations.Nullable;

/** Reads and changes a recording's drawings, bookmarks and named places. */
public record NoteRoutes(RecordingLookup lookup, NoteStore store, NoteEditors editors) implements Routes.Group {
    private static final String NOTES = Routes.RECORDING + "/notes";

    /** @param owner the mark on the only notes that the caller may change, or null if there is no such limit */
    private record Answer(
            List<Drawing> drawings,
            List<Bookmark> bookmarks,
            List<NamedPlace> places,
            boolean mayWrite,
            @Nullable String owner) {}

    @Override
    public void addTo(Routes routes) {
        Rule writers = editors.rule();
        routes.get(NOTES, Rule.VIEWER, NoteEditors.explained(this::list));
        routes.put(NOTES + "/drawings/{note}", writers, NoteEditors.explained(context -> put(context, Drawing.class)));
        routes.put(
                NOTES + "/bookmarks/{note}", writers, NoteEditors.explained(context -> put(context, Bookmark.class)));
        routes.put(NOTES + "/places/{note}", writers, NoteEditors.explained(context -> put(context, NamedPlace.class)));
        routes.delete(NOTES + "/{note}", writers, NoteEditors.explained(this::erase));
    }

    private void list(Context context) throws IOException {
        ViewerRights rights = ViewerRightsLookup.of(context, lookup);
        Notes notes = rights.isDelayed() ? Notes.NONE : store.read(context.pathParam("id"));
        Optional<NoteAuthor> editor = editors.wouldBe(context, rights);
        boolean mayWrite = editor.isPresent();
        String owner = rights.admin() ? null : editor.map(NoteAuthor::mark).orElse(null);
        Replies.json(context, new Answer(notes.drawings(), notes.bookmarks(), notes.places(), mayWrite, owner));
    }

    private void put(Context context, Class<? extends Note> kind) throws IOException {
        NoteAuthor editor = editors.editorOf(context);
        Note note;
        try {
            note = Json.MAPPER.treeToValue(Requests.jsonBody(context).put("id", context.pathParam("note")), kind);
            note.requireShortEnough();
        } catch (JsonProcessingException malformed) {
            throw new Problem(400, "The note cannot be saved: " + Json.describe(malformed) + ".");
        } catch (IllegalArgumentException tooLong) {
            throw new Problem(400, "The note cannot be saved: " + tooLong.getMessage() + ".");
        }
        store.put(context.pathParam("id"), note, editor);
        context.status(204);
    }

    private void erase(Context context) throws IOException {
        NoteAuthor editor = editors.editorOf(context);
        store.erase(context.pathParam("id"), context.pathParam("note"), editor);
        context.status(204);
    }
}
