package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.recording.PackageReader;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.SharedAnswers;

/** Sends a whole recording, as a package or as OCAP v1. Only admins get UIDs and chat. */
public final class RecordingDownloads {
    private final Library library;
    private final SharedAnswers answers;

    public RecordingDownloads(Library library, SharedAnswers answers) {
        this.library = library;
        this.answers = answers;
    }

    /** As OCAP v1: a file to save, or else JSON that happens to travel gzipped. */
    void send(Context context, Entry entry, boolean asFile) throws IOException {
        boolean isAdmin = AccessCheck.isAdmin(context);
        Replies.shared(
                context,
                answers.get(
                        context,
                        SharedAnswers.Kind.EXPORT,
                        List.of("ocap", RecordingLookup.editionOf(entry), isAdmin),
                        out -> {
                            try (PackageReader source = library.open(entry, isAdmin)) {
                                OcapExport.write(source, out, answers.scratchFolder());
                            }
                            return "application/gzip";
                        }));
        if (asFile) {
            Replies.asDownload(context, entry.fileStem() + ".json.gz");
        } else {
            // OCAP2 does so whatever the client accepts, and scripts rely on it.
            context.contentType(Replies.JSON).header("Content-Encoding", "gzip");
        }
    }

    /** Through a copy, since Windows could not replace or delete the package while a slow client held it open. */
    void sendPackage(Context context, Entry entry) throws IOException {
        boolean isAdmin = AccessCheck.isAdmin(context);
        Replies.asDownload(context, entry.fileStem() + ".zip");
        Replies.shared(
                context,
                answers.get(
                        context,
                        SharedAnswers.Kind.EXPORT,
                        List.of("package", RecordingLookup.editionOf(entry), isAdmin),
                        out -> {
                            try (PackageReader source = library.open(entry, isAdmin)) {
                                source.copyTo(out);
                            }
                            return Replies.ZIP;
                        }));
    }
}
