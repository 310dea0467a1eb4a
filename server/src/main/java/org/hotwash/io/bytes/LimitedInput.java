package org.hotwash.io.bytes;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Fails once a stream has given more than a limit, so that a small file cannot expand without end. */
public final class LimitedInput extends FilterInputStream {
    /** The stream is too long. */
    public static final class PastLimitException extends IOException {
        PastLimitException(long limit) {
            super("it expands past the limit of " + (limit >> 20) + " MiB");
        }
    }

    private final long limit;
    private long count;

    public LimitedInput(InputStream in, long limit) {
        super(in);
        this.limit = limit;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        add(value < 0 ? 0 : 1);
        return value;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        add(Math.max(read, 0));
        return read;
    }

    /** Counts from nothing again, for a limit on each item of a stream. */
    public void restart() {
        count = 0;
    }

    public long count() {
        return count;
    }

    private void add(int read) throws IOException {
        count += read;
        if (count > limit) {
            throw new PastLimitException(limit);
        }
    }
}
