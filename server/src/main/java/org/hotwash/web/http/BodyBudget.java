package org.hotwash.web.http;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * Shares out memory among the bodies that one kind of route takes at once. Large ones have a pool and turns of their
 * own, so that ordinary ones never wait for them. Thread-safe.
 */
public final class BodyBudget {
    private static final int ORDINARY_BYTES = 128 << 10;

    /** JSON can take thirty times its size once it is parsed, up to the limit on tokens. */
    private static final int PARSED_AT_ONCE_BYTES = 2 << 20;

    /** A body that is not taken, with the HTTP status that says why. */
    public static final class Declined extends Exception {
        private final int status;

        private Declined(int status, String reason) {
            super(reason, null, false, false);
            this.status = status;
        }

        public int status() {
            return status;
        }
    }

    /** It holds its share of the memory until it is closed. */
    public final class Body implements AutoCloseable {
        private byte[] bytes = new byte[0];
        private int pooled;
        private int parsing;

        public byte[] bytes() {
            return bytes;
        }

        private Semaphore turns() {
            return pooled == 0 ? ordinaryTurns : largeTurns;
        }

        @Override
        public void close() {
            turns().release(parsing);
            pool.release(pooled);
        }
    }

    private final int mostBytes;
    private final int poolBytes;
    private final Semaphore pool;
    private final Semaphore ordinaryTurns = new Semaphore(PARSED_AT_ONCE_BYTES / 2);
    private final Semaphore largeTurns = new Semaphore(PARSED_AT_ONCE_BYTES, true);

    /** The pool has room for four of the largest. */
    public BodyBudget(int mostBytes) {
        this.mostBytes = mostBytes;
        poolBytes = 4 * mostBytes;
        pool = new Semaphore(poolBytes);
    }

    /** Returns once the body is whole, and it is its turn to be parsed. */
    public Body read(Context context) throws IOException, Declined {
        refuseIfTooLarge(context.req().getContentLengthLong());
        InputStream in = context.req().getInputStream();
        Body body = new Body();
        try {
            byte[] first = in.readNBytes(ORDINARY_BYTES);
            body.bytes = first.length < ORDINARY_BYTES ? first : readOn(first, in, body);
        } catch (IOException | Declined | RuntimeException | Error failure) {
            body.close();
            throw failure;
        }
        body.parsing = Math.min(body.bytes.length, PARSED_AT_ONCE_BYTES);
        body.turns().acquireUninterruptibly(body.parsing);
        return body;
    }

    /** The pool is taken piece by piece, so that a sender holds only what it has really sent. */
    private byte[] readOn(byte[] first, InputStream in, Body body) throws IOException, Declined {
        List<byte[]> pieces = new ArrayList<>();
        for (byte[] piece = first; piece.length > 0; piece = in.readNBytes(ORDINARY_BYTES)) {
            refuseIfTooLarge(body.pooled + piece.length);
            if (!pool.tryAcquire(piece.length)) {
                pieces.clear();
                pool.release(body.pooled);
                body.pooled = 0;
                // A sender that is still writing would miss the answer.
                in.skip(mostBytes);
                throw new Declined(
                        503, "large bodies are at the limit of " + (poolBytes >> 20) + " MiB at once. Send this again");
            }
            body.pooled += piece.length;
            pieces.add(piece);
        }
        ByteBuffer whole = ByteBuffer.allocate(body.pooled);
        pieces.forEach(whole::put);
        return whole.array();
    }

    private void refuseIfTooLarge(long bytes) throws Declined {
        if (bytes > mostBytes) {
            throw new Declined(413, "the body is past the limit of " + (mostBytes >> 20) + " MiB");
        }
    }
}
