package org.hotwash.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import jakarta.servlet.http.Part;
import java.io.IOException;
import org.hotwash.archive.PackageReader;
import org.hotwash.library.Annotations;
import org.hotwash.library.Entry;
import org.hotwash.library.Importer;
import org.hotwash.library.Library;
import org.hotwash.publish.Outbox;
import org.jspecify.annotations.Nullable;

/** What an admin does to recordings. */
public final class CurationRoutes implements Routes.Group {
    private final Lookup lookup;
    private final Library library;
    private final Uploads uploads;
    private final @Nullable Outbox outbox;

    /** There is no outbox unless uploading is on. */
    public CurationRoutes(Lookup lookup, Library library, Uploads uploads, @Nullable Outbox outbox) {
        this.lookup = lookup;
        this.library = library;
        this.uploads = uploads;
        this.outbox = outbox;
    }

    @Override
    public void addTo(Routes routes) {
        routes.post("/api/recordings", Rule.ADMIN, this::add);
        routes.add(HandlerType.PATCH, Lookup.RECORDING, Rule.ADMIN, this::edit);
        routes.add(HandlerType.DELETE, Lookup.RECORDING, Rule.ADMIN, this::delete);
        routes.post(Lookup.RECORDING + "/restore", Rule.ADMIN, this::restore);
        routes.post(Lookup.RECORDING + "/upload", Rule.ADMIN, this::uploadAgain);
    }

    private void add(Context context) throws IOException {
        Importer.Result result;
        if (context.isMultipartFormData()) {
            Part file = uploads.readForm(context).file();
            result = uploads.take(
                    file.getInputStream(), requireNonNullElse(file.getSubmittedFileName(), ""), Annotations::restore);
        } else {
            Uploads.refuseIfTooLarge(context.req().getContentLengthLong());
            result = uploads.take(
                    context.req().getInputStream(), Requests.parameter(context, "name"), Annotations::restore);
        }
        context.status(result.isNew() ? 201 : 200);
        Replies.json(context, lookup.describe(context, lookup.any(context, result.id())));
    }

    private void edit(Context context) throws IOException {
        lookup.any(context);
        library.edit(context.pathParam("id"), Edit.read(Requests.jsonBody(context)));
        lookup.answer(context);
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
        if (outbox == null) {
            throw new Problem(409, "Uploading is off. Set OCAP_WEB_URL and OCAP_API_SECRET.");
        }
        try (PackageReader source = library.open(entry, false)) {
            outbox.sendAgain(source);
        }
        context.status(202);
        lookup.answer(context);
    }
}
