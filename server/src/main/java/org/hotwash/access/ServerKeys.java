package org.hotwash.access;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;
import org.hotwash.io.concurrent.Scheduler;

/** The game servers' own keys, read anew each second. The feed never waits for the store, and outlasts its failure. */
public final class ServerKeys implements Supplier<Map<String, String>>, Closeable {
    private final Scheduler timer = new Scheduler("keys", 1);
    private volatile Map<String, String> hashes;

    public ServerKeys(CredentialFile file) throws IOException {
        hashes = file.serverKeys();
        timer.every(1000, "read the game servers' keys anew", () -> hashes = file.serverKeys());
    }

    /** Hashes by name. */
    @Override
    public Map<String, String> get() {
        return hashes;
    }

    @Override
    public void close() {
        timer.interrupt();
    }
}
