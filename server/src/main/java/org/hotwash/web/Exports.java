package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.hotwash.archive.PackageReader;
import org.hotwash.formats.ocap.OcapExport;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;

/** Sends a whole recording, as a package or as OCAP v1. Only admins get UIDs and chat. */
public final class Exports {
    private final Library library;
    private final SharedAnswers answers;

    public Exports(Library library, SharedAnswers answers) {
        this.library = library;
        this.answers = answers;
    }

    /** As OCAP v1: a file to save, or else JSON that happens to travel gzipped. */
    void send(Context context, Entry entry, boolean asFile) throws IOException {
        boolean isAdmin = Gate.isAdmin(context);
        Replies.shared(
                context,
                answers.get(
                        context, SharedAnswers.Kind.EXPORT, List.of("ocap", Lookup.editionOf(entry), isAdmin), out -> {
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
        boolean isAdmin = Gate.isAdmin(context);
        Replies.asDownload(context, entry.fileStem() + ".zip");
        Replies.shared(
                context,
                answers.get(
                        context,
                        SharedAnswers.Kind.EXPORT,
                        List.of("package", Lookup.editionOf(entry), isAdmin),
                        out -> {
                            try (PackageReader source = library.open(entry, isAdmin)) {
                                source.copyTo(out);
                            }
                            return Replies.ZIP;
                        }));
    }
}
