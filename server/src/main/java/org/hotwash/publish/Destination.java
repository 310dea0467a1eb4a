package org.hotwash.publish;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.library.Entry;

/** Where an {@link Outbox} sends recordings. Only the outbox's own thread calls it. */
public interface Destination {
    /**
     * Comes before each attempt, and gives its outcome where that is known without sending: say, if an earlier attempt did
     * arrive.
     *
     * @param insisting whether an admin or a restart asks for this attempt
     */
    Optional<Outcome> check(Delivery delivery, boolean insisting) throws IOException;

    /** Does the slow work, and lets nothing out yet. */
    Request prepare(Entry entry, Delivery delivery) throws IOException;

    /** Ready to go. It is closed whether or not it is sent. */
    interface Request extends Closeable {
        Outcome send() throws IOException;

        @Override
        default void close() throws IOException {}
    }
}
