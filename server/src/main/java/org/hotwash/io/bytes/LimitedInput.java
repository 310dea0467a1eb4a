package org.hotwash.io.bytes;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.hotwash.io.concurrent.SpareCores;

/** Fails once a stream has given more than a limit, so that a small file cannot expand without end. */
public final class LimitedInput extends ProxyInputStream {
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

    /** Counts from nothing again, for a limit on each item of a stream. */
    public void restart() {
        count = 0;
    }

    public long count() {
        return count;
    }

    @Override
    protected void afterRead(int read) throws IOException {
        SpareCores.giveWay();
        count += Math.max(read, 0);
        if (count > limit) {
            throw new PastLimitException(limit);
        }
    }
}
