package org.hotwash.web.routes;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.hotwash.access.RateLimit;
import org.hotwash.io.json.Json;
import org.hotwash.review.Bookmark;
import org.hotwash.review.BrowserKey;
import org.hotwash.review.Drawing;
import org.hotwash.review.Note;
import org.hotwash.review.NoteAuthor;
import org.hotwash.review.NoteRefusal;
import org.hotwash.review.NoteStore;
import org.hotwash.review.Notes;
import org.hotwash.review.UnreadableNotes;
import org.hotwash.review.ViewerRights;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.jspecify.annotations.Nullable;

/** Reads and changes a recording's drawings and bookmarks. */
public final class NoteRoutes implements Routes.Group {
    private static final String NOTES = Routes.RECORDING + "/notes";
    private static final String KEY = "X-Hotwash-Key";
    private static final int VIEWERS_CHANGES_A_MINUTE = 600;

    /** @param owner the mark on the only notes that the caller may change, or null if there is no such limit */
    private record Answer(
            List<Drawing> drawings,
            List<Bookmark> bookmarks,
            boolean mayWrite,
            @Nullable String owner) {}

    private final RecordingLookup lookup;
    private final NoteStore store;
    private final boolean viewersWrite;
    private final RateLimit changes;

    public NoteRoutes(RecordingLookup lookup, NoteStore store, boolean viewersWrite, LongSupplier clock) {
        this.lookup = lookup;
        this.store = store;
        this.viewersWrite = viewersWrite;
        changes = new RateLimit(VIEWERS_CHANGES_A_MINUTE, clock);
    }

    @Override
    public void addTo(Routes routes) {
        Rule writers = viewersWrite ? Rule.VIEWER : Rule.ADMIN;
        routes.get(NOTES, Rule.VIEWER, explained(this::list));
        routes.put(NOTES + "/drawings/{note}", writers, explained(context -> put(context, Drawing.class)));
        routes.put(NOTES + "/bookmarks/{note}", writers, explained(context -> put(context, Bookmark.class)));
        routes.delete(NOTES + "/{note}", writers, explained(this::erase));
    }

    private void list(Context context) throws IOException {
        ViewerRights rights = ViewerRightsLookup.of(context, lookup);
        Notes notes = rights.isDelayed() ? Notes.NONE : store.read(context.pathParam("id"));
        boolean mayWrite = rights.admin() || (viewersWrite && !rights.isDelayed());
        String owner = mayWrite && !rights.admin() ? markOf(context).orElse("none") : null;
        Replies.json(context, new Answer(notes.drawings(), notes.bookmarks(), mayWrite, owner));
    }

    private void put(Context context, Class<? extends Note> kind) throws IOException {
        NoteAuthor editor = editorOf(context);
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
        NoteAuthor editor = editorOf(context);
        store.erase(context.pathParam("id"), context.pathParam("note"), editor);
        context.status(204);
    }

    private NoteAuthor editorOf(Context context) throws IOException {
        ViewerRights rights = ViewerRightsLookup.of(context, lookup);
        if (rights.admin()) {
            return NoteAuthor.ADMIN;
        } else if (rights.isDelayed()) {
            throw new Problem(403, "This mission is shown with a delay. Until it ends, only admins have its notes.");
        } else if (!changes.take(Requests.sender(context))) {
            throw new Problem(429, "Too many changes to notes. Try again in a minute.");
        }
        return new NoteAuthor(markOf(context)
                .orElseThrow(() -> new Problem(400, "Send a secret of 16 to 64 letters and digits as " + KEY + ".")));
    }

    private static Optional<String> markOf(Context context) {
        return Optional.ofNullable(context.header(KEY))
                .filter(BrowserKey::isWellFormed)
                .map(key -> new BrowserKey(key).markOn(context.pathParam("id")));
    }

    private static Handler explained(Handler handler) {
        return context -> {
            try {
                handler.handle(context);
            } catch (NoteRefusal refusal) {

                throw new Problem(refusal.isForbidden() ? 403 : 409, String.valueOf(refusal.getMessage()));
            } catch (UnreadableNotes unreadable) {
                throw new Problem(500, String.valueOf(unreadable.getMessage()));
            }
        };
    }
}
