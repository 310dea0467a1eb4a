package org.hotwash.io.concurrent;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Waits for what another thread makes. */
public final class Futures {
    private Futures() {}

    /** Throws what that thread met, as if this one had done the work. */
    public static <T> T join(CompletableFuture<T> future) throws IOException {
        try {
            return SpareCores.await(future::join);
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }
}
