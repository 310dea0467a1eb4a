package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.hotwash.storage.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a server has started, to be stopped in reverse. */
final class Parts implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Parts.class);

    private final Deque<Closeable> running = new ArrayDeque<>();

    synchronized <T extends Closeable> T keep(T part) {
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
