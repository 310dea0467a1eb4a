package org.hotwash.web.http;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.GZIPInputStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;

/** Writes answers, with their compression and caching. */
public final class Replies {
    public static final String JSON = "application/json";
    public static final String ZIP = "application/zip";
    private static final int WORTH_COMPRESSING_BYTES = 1_000;

    private Replies() {}

    public static void json(Context context, Object body) throws IOException {
        compressed(context, JSON, Json.bytes(body));
    }

    public static void compressed(Context context, String type, byte[] body) throws IOException {
        boolean gzip = body.length > WORTH_COMPRESSING_BYTES && encodeAsGzip(context);
        bytes(context, type, gzip ? Gzip.of(body) : body);
    }

    /** Declares the body gzipped, if the client takes that. */
    public static boolean encodeAsGzip(Context context) {
        context.header("Vary", "Accept-Encoding");
        boolean accepted = Requests.acceptsGzip(context);
        if (accepted) {
            context.header("Content-Encoding", "gzip");
        }
        return accepted;
    }

    public static void bytes(Context context, String type, byte[] body) throws IOException {
        context.contentType(type);
        context.res().setContentLength(body.length);
        Dispatcher.Exchange exchange = Dispatcher.exchangeOf(context);
        if (exchange == null) {
            context.res().getOutputStream().write(body);
        } else {
            exchange.answerWith(new ByteArrayInputStream(body), body);
        }
    }

    public static void shared(Context context, SharedAnswer answer) {
        context.contentType(answer.type()).res().setContentLengthLong(answer.length());
        requireNonNull(Dispatcher.exchangeOf(context)).answerWith(answer.open(), answer.inMemory());
    }

    /** Of an answer that was gzipped as it was made. It is expanded on the way for a client that does not take gzip. */
    public static void sharedGzipped(Context context, SharedAnswer answer) throws IOException {
        if (encodeAsGzip(context)) {
            shared(context, answer);
        } else {
            requireNonNull(Dispatcher.exchangeOf(context.contentType(answer.type())))
                    .answerWith(new GZIPInputStream(answer.open(), 1 << 13), answer.inMemory());
        }
    }

    /** Lets the browser keep the answer: for good if it asked for this very revision. True if it has it already. */
    public static boolean isCached(Context context, String revision) {
        String tag = "W/\"" + revision + "\"";
        boolean pinned = revision.equals(context.queryParam("v"));
        context.header("ETag", tag)
                .header("Cache-Control", pinned ? "private, max-age=31536000, immutable" : "private, no-cache");
        boolean cached = String.valueOf(context.header("If-None-Match")).contains(tag);
        if (cached) {
            context.status(304);
        }
        return cached;
    }

    /** The name must be plain ASCII, as a slug is. */
    public static void asDownload(Context context, String fileName) {
        context.header("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
    }

    /** Relative, so that it holds behind any proxy. */
    public static void redirect(Context context, String location) {
        context.status(302).header("Location", location);
    }
}
