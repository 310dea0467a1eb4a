package org.hotwash.io.bytes;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * A gzip stream that deflates on several cores, as pigz does. It holds a few pieces at a time, whatever the total.
 *
 * <p>One thread writes to it. Closing it finishes the stream and leaves the one beneath open.
 */
public final class ParallelGzip extends OutputStream {
    private static final int PIECE_BYTES = 512 * 1024;
    private static final int LEVEL = 5;
    private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final OutputStream out;
    private final ExecutorService workers = Executors.newFixedThreadPool(THREADS);
    private final Executor deflater;
    private final Deque<CompletableFuture<byte[]>> deflating = new ArrayDeque<>();
    private final CRC32 crc = new CRC32();
    private byte[] previous = new byte[0];
    private byte[] piece = new byte[PIECE_BYTES];
    private int filled;
    private long size;

    /** On one core, the thread that writes does the deflating too. The bytes are the same. */
    public ParallelGzip(OutputStream out, boolean onOneCore) throws IOException {
        deflater = onOneCore ? Runnable::run : workers;
        this.out = out;
        out.write(Gzip.header());
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int done = 0;
        while (done < length) {
            int step = Math.min(length - done, PIECE_BYTES - filled);
            System.arraycopy(bytes, offset + done, piece, filled, step);
            filled += step;
            done += step;
            if (filled == PIECE_BYTES) {
                submit(piece);
                piece = new byte[PIECE_BYTES];
                filled = 0;
            }
        }
    }

    private void submit(byte[] content) throws IOException {
        byte[] before = previous;
        deflating.add(CompletableFuture.supplyAsync(
                () -> Gzip.deflate(content, before, LEVEL, Deflater.DEFAULT_STRATEGY), deflater));
        previous = content;
        crc.update(content);
        size += content.length;
        drainTo(2 * THREADS);
    }

    private void drainTo(int pieces) throws IOException {
        while (deflating.size() > pieces) {
            out.write(deflating.remove().join());
        }
    }

    @Override
    public void close() throws IOException {
        if (workers.isShutdown()) {
            return;
        }
        try {
            submit(Arrays.copyOf(piece, filled));
            drainTo(0);
            out.write(Gzip.trailer(crc, size));
            out.flush();
        } finally {
            workers.shutdownNow();
        }
    }
}
