package org.hotwash.web;

import io.javalin.http.Context;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.hotwash.archive.PackageReader;
import org.hotwash.formats.ocap.OcapExport;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.storage.DurableFiles;

/** Sends files that take work to make. One is made at a time, since anyone may ask and the feed must not wait for them. */
public final class Exports {
    private static final int MAX_WAITING = 16;

    /** Each holds a thread and a scratch file until its client has it all. */
    private static final int MAX_UNDER_WAY = 40;

    // For the whole process, as the cores and the disk are.
    private static final Semaphore TURN = new Semaphore(1, true);
    private static final Semaphore UNDER_WAY = new Semaphore(MAX_UNDER_WAY);

    /** Makes a file's content. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Library library;
    private final Path scratchFolder;

    public Exports(Library library, Path scratchFolder) {
        this.library = library;
        this.scratchFolder = scratchFolder;
    }

    Path scratchFolder() {
        return scratchFolder;
    }

    /** As OCAP v1: a file to save, or else JSON that happens to travel gzipped. */
    void send(Context context, Entry entry, boolean asFile) throws IOException {
        if (asFile) {
            Replies.asDownload(context, entry.fileStem() + ".json.gz");
        } else {
            // OCAP2 does so whatever the client accepts, and scripts rely on it.
            context.header("Content-Encoding", "gzip");
        }
        send(context, asFile ? "application/gzip" : Replies.JSON, out -> {
            try (PackageReader source = library.open(entry, Gate.isAdmin(context))) {
                OcapExport.write(source, out, scratchFolder);
            }
        });
    }

    /** Gzipped on the way, if the client takes that. */
    void sendCompressed(Context context, String type, Content content) throws IOException {
        if (type.equals("application/zip") || !Replies.encodeAsGzip(context)) {
            send(context, type, content);
            return;
        }
        send(context, type, out -> {
            try (OutputStream gzip = new QuickGzip(out)) {
                content.writeTo(gzip);
            }
        });
    }

    void send(Context context, String type, Content content) throws IOException {
        if (TURN.getQueueLength() >= MAX_WAITING || !UNDER_WAY.tryAcquire()) {
            throw new Problem(503, "Too many exports are waiting. Try again in a minute.");
        }
        try {
            sendThroughFile(context, type, content);
        } finally {
            UNDER_WAY.release();
        }
    }

    /** So that a slow client does not keep its turn. */
    private void sendThroughFile(Context context, String type, Content content) throws IOException {
        Path file = Files.createTempFile(scratchFolder, "export-", DurableFiles.DRAFT_SUFFIX);
        try {
            TURN.acquireUninterruptibly();
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
                content.writeTo(out);
            } finally {
                TURN.release();
            }
            context.contentType(type).res().setContentLengthLong(Files.size(file));
            Files.copy(file, context.res().getOutputStream());
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
