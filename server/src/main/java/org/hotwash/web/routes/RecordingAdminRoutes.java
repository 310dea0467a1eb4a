package org.hotwash.web.routes;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.function.Consumer;
import org.hotwash.access.Role;
import org.hotwash.access.Visibility;
import org.hotwash.library.Annotations;
import org.hotwash.library.Entry;
import org.hotwash.library.Importer;
import org.hotwash.library.Library;
import org.hotwash.publish.Outbox;
import org.hotwash.recording.PackageReader;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** What an admin does to recordings. */
public record RecordingAdminRoutes(RecordingLookup lookup, Library library, Uploads uploads, Outbox outbox)
        implements Routes.Group {

    @Override
    public void addTo(Routes routes) {
        routes.post("/api/recordings", Rule.ADMIN, this::add);
        routes.patch(Routes.RECORDING, Rule.ADMIN, this::edit);
        routes.delete(Routes.RECORDING, Rule.ADMIN, this::delete);
        routes.post(Routes.RECORDING + "/restore", Rule.ADMIN, this::restore);
        routes.post(Routes.RECORDING + "/upload", Rule.ADMIN, this::uploadAgain);
    }

    private void add(Context context) throws IOException {
        Importer.Change change =
                Requests.parameter(context, "restore").equals("true") ? Importer.Change.RESTORE : Importer.Change.NONE;
        LocalDateTime saved = Uploads.savedAt(context);
        Importer.Result result;
        if (context.isMultipartFormData()) {
            Part file = uploads.readForm(context).file();
            result = uploads.take(
                    file.getInputStream(), requireNonNullElse(file.getSubmittedFileName(), ""), saved, change);
        } else {
            Uploads.refuseIfTooLarge(context.req().getContentLengthLong());
            result = uploads.take(context.req().getInputStream(), Requests.parameter(context, "name"), saved, change);
        }
        if (result.staysDeleted()) {
            throw new Problem(409, result.deletion() + " You can restore it.");
        }
        context.status(result.outcome() == Importer.Outcome.ADDED ? 201 : 200);
        Replies.json(context, lookup.describe(context, lookup.any(context, result.id())));
    }

    private void edit(Context context) throws IOException {
        Visibility visibility = lookup.any(context);
        ObjectNode patch = Requests.jsonBody(context);
        Consumer<Annotations> edit = RecordingPatch.read(patch, correctionsPatch(visibility, patch));
        if (visibility instanceof Visibility.Running running
                && patch.path("hidden").booleanValue()) {
            // The part before waits unseen for this one to end, and is not to be published then.
            String previous = running.partStatus().recording().previous();
            if (lookup.recordings().find(previous, Role.VIEWER) instanceof Visibility.Closed) {
                library.edit(previous, annotations -> annotations.hidden = true);
            }
        }
        library.edit(context.pathParam("id"), edit);
        lookup.answer(context);
    }

    private CorrectionsPatch correctionsPatch(Visibility visibility, ObjectNode patch) throws IOException {
        if (visibility instanceof Visibility.Finished finished
                && CorrectionsPatch.KEYS.stream().anyMatch(patch::hasNonNull)) {
            try (PackageReader source = library.open(finished.entry(), false)) {
                return CorrectionsPatch.of(source);
            }
        }
        return CorrectionsPatch.WITHOUT_PACKAGE;
    }

    private void delete(Context context) throws IOException {
        String id = lookup.finished(context).id();
        if (!Requests.parameter(context, "forever").equals("true")) {
            library.trash(id);
        } else if (!library.purge(id, Annotations::trashed)) {
            throw new Problem(409, "Only a recording that is in the trash can be deleted for good.");
        }
        context.status(204);
    }

    private void restore(Context context) throws IOException {
        library.edit(lookup.finished(context).id(), Annotations::restore);
        lookup.answer(context);
    }

    private void uploadAgain(Context context) throws IOException {
        Entry entry = lookup.finished(context);
        if (!outbox.isOn()) {
            throw new Problem(409, "Uploading is off. Set OCAP_WEB_URL and OCAP_API_SECRET.");
        } else if (entry.annotations().isWithdrawn()) {
            throw new Problem(409, "This recording is hidden or deleted, and OCAP2 would show it. Show it here first.");
        }
        outbox.sendNow(entry.id());
        context.status(202);
        lookup.answer(context);
    }
}
