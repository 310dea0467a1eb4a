package org.hotwash.web.routes;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.hotwash.access.RateLimit;
import org.hotwash.review.BrowserKey;
import org.hotwash.review.NoteAuthor;
import org.hotwash.review.NoteRefusal;
import org.hotwash.review.UnreadableNotes;
import org.hotwash.review.ViewerRights;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Rule;

/** Who may save notes and running orders, and how the rest are refused. */
public final class NoteEditors {
    private static final String KEY = "X-Hotwash-Key";
    private static final int VIEWERS_CHANGES_A_MINUTE = 600;

    private final RecordingLookup lookup;
    private final boolean viewersWrite;
    private final RateLimit changes;

    public NoteEditors(RecordingLookup lookup, boolean viewersWrite, LongSupplier clock) {
        this.lookup = lookup;
        this.viewersWrite = viewersWrite;
        changes = new RateLimit(VIEWERS_CHANGES_A_MINUTE, clock);
    }

    Rule rule() {
        return viewersWrite ? Rule.VIEWER : Rule.ADMIN;
    }

    /** As whom the caller would write, if they may. */
    Optional<NoteAuthor> wouldBe(Context context, ViewerRights rights) {
        if (rights.admin()) {
            return Optional.of(NoteAuthor.ADMIN);
        }
        return viewersWrite && !rights.isDelayed()
                ? Optional.of(new NoteAuthor(markOf(context).orElse("none")))
                : Optional.empty();
    }

    /** Counts a change, or refuses it. */
    NoteAuthor editorOf(Context context) throws IOException {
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

    static Handler explained(Handler handler) {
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
