package org.hotwash.app;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.hotwash.io.log.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a server has started, to be stopped in reverse. */
public final class ShutdownStack implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(ShutdownStack.class);

    private final Deque<Closeable> running = new ArrayDeque<>();

    public synchronized <T extends Closeable> T keep(T part) {
        running.push(part);
        return part;
    }

    @Override
    public synchronized void close() {
        while (!running.isEmpty()) {
            try {
                running.pop().close();
            } catch (IOException | RuntimeException failure) {
                LOG.error("Failed while stopping: {}", Failures.describe(failure));
            }
        }
    }
}
