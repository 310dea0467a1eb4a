package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.hotwash.archive.PackageReader;
import org.hotwash.formats.ocap.OcapExport;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.storage.DurableFiles;

/** Sends a recording as OCAP v1. Few are made at once, since anyone may ask and the feed must not wait for them. */
public final class Exports {
    private static final int MAX_WAITING = 16;

    private final Semaphore turn = new Semaphore(1, true);
    private final Library library;
    private final Path scratchFolder;

    public Exports(Library library, Path scratchFolder) {
        this.library = library;
        this.scratchFolder = scratchFolder;
    }

    /** As a file to save, or else as JSON that happens to travel gzipped. */
    void send(Context context, Entry entry, boolean asFile) throws IOException {
        // By way of a file, so that a slow client does not keep its turn.
        Path file = Files.createTempFile(scratchFolder, "export-", DurableFiles.DRAFT_SUFFIX);
        try {
            write(entry, Gate.isAdmin(context), file);
            if (asFile) {
                Replies.asDownload(context, entry.fileStem() + ".json.gz");
            } else {
                // OCAP2 does so whatever the client accepts, and scripts rely on it.
                context.header("Content-Encoding", "gzip");
            }
            context.contentType(asFile ? "application/gzip" : Replies.JSON)
                    .res()
                    .setContentLengthLong(Files.size(file));
            Files.copy(file, context.res().getOutputStream());
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private void write(Entry entry, boolean withPrivate, Path file) throws IOException {
        if (turn.getQueueLength() >= MAX_WAITING) {
            throw new Problem(503, "Too many exports are waiting. Try again in a minute.");
        }
        turn.acquireUninterruptibly();
        try (PackageReader source = library.open(entry, withPrivate);
                OutputStream out = Files.newOutputStream(file)) {
            OcapExport.write(source, out, scratchFolder);
        } finally {
            turn.release();
        }
    }
}
