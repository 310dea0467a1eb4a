package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Times;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Importer;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Requests;

/** Takes files from a request's body, and a recording among them into the library. */
public final class Uploads {
    private static final long MAX_BYTES = 2L << 30;
    private static final int MAX_FIELD_BYTES = 1 << 16;

    /** An import keeps a core busy, so they take turns. */
    private final Semaphore turn = new Semaphore(1, true);

    private final Importer importer;
    private final Path scratchFolder;

    public Uploads(Importer importer, Path scratchFolder) {
        this.importer = importer;
        this.scratchFolder = scratchFolder;
    }

    /** A {@code multipart/form-data} body. Its large parts lie in scratch files until the request ends. */
    record Form(Map<String, Part> parts) {
        /** Empty if it is absent. */
        String field(String name) throws IOException {
            Part part = parts.get(name);
            try (InputStream in = part == null ? InputStream.nullInputStream() : part.getInputStream()) {
                return new String(in.readNBytes(MAX_FIELD_BYTES), UTF_8).strip();
            }
        }

        Part file() {
            return Optional.ofNullable(parts.get("file"))
                    .orElseThrow(() -> new Problem(400, "The form has no part called file."));
        }
    }

    Form readForm(Context context) throws IOException {
        refuseIfTooLarge(context.req().getContentLengthLong());
        context.req()
                .setAttribute(
                        ServletContextRequest.MULTIPART_CONFIG_ELEMENT,
                        new MultipartConfigElement(scratchFolder.toString(), MAX_BYTES, MAX_BYTES, MAX_FIELD_BYTES));
        Map<String, Part> parts = new HashMap<>();
        try {
            context.req().getParts().forEach(part -> parts.putIfAbsent(part.getName(), part));
        } catch (ServletException | RuntimeException malformed) {
            if (Failures.isDiskFull(malformed)) {
                throw new IOException(malformed);
            }
            throw new Problem(
                    400, "The body is not a whole multipart/form-data form of at most " + (MAX_BYTES >> 30) + " GiB.");
        }
        return new Form(parts);
    }

    /** Makes a form's part outlast its request, as a scratch file that the caller deletes. */
    Path keep(Part part) throws IOException {
        Path file = scratchFolder.toAbsolutePath().resolve("upload-" + UUID.randomUUID() + DurableFiles.DRAFT_SUFFIX);
        part.write(file.toString());
        return file;
    }

    /** Closes the stream. The time is when the sender saved the file, by their own clock. */
    Importer.Result take(InputStream content, String name, LocalDateTime saved, Importer.Change change)
            throws IOException {
        Path file = Files.createTempFile(scratchFolder, "upload-", DurableFiles.DRAFT_SUFFIX);
        try {
            try (content;
                    OutputStream out = Files.newOutputStream(file)) {
                byte[] buffer = new byte[1 << 16];
                long total = 0;
                for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
                    total += read;
                    refuseIfTooLarge(total);
                    out.write(buffer, 0, read);
                }
            }
            turn.acquireUninterruptibly();
            try {
                return importer.add(file, name, saved, change);
            } finally {
                turn.release();
            }
        } catch (BadRecordingException bad) {
            throw new Problem(422, "The file was not imported: " + bad.getMessage());
        } finally {
            Files.deleteIfExists(file);
        }
    }

    /** When the sender's file was saved. Without that, the day of the upload has to do. */
    static LocalDateTime savedAt(Context context) {
        String text = Requests.parameter(context, "modified");
        if (text.isEmpty()) {
            return LocalDateTime.now(ZoneId.systemDefault());
        }
        Instant day = Times.parseDay(text);
        // The day is the one on the sender's clock, so an offset is dropped.
        Instant time =
                day != null ? day : Times.parse(text.replaceFirst("(:\\d\\d(\\.\\d+)?)[-+ ]\\d\\d:\\d\\d$", "$1"));
        if (time == null) {
            throw new Problem(400, "modified: expected a date such as 2026-03-07, or a time such as 2026-03-07T21:30.");
        }
        return LocalDateTime.ofInstant(time, ZoneOffset.UTC);
    }

    static void refuseIfTooLarge(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Problem(
                    413,
                    "The upload is past the limit of " + (MAX_BYTES >> 30)
                            + " GiB. Gzip it, or use hotwash import or hotwash maps add.");
        }
    }
}
