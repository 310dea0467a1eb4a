package org.hotwash.cluster.s3;

import java.io.IOException;
import java.util.OptionalLong;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.net.UnreachableException;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** Counts the changes to a bucket in the catalog, which is far quicker to ask than the bucket. */
public record ChangeCounter(@Nullable Jdbi jdbi, boolean allowsChanges) {

    /** For one who only reads, and so needs no catalog. */
    public static final ChangeCounter UNCOUNTED = new ChangeCounter(null, false);

    /** For a folder whose files nobody remembers, so that changing them need not void what is remembered of the rest. */
    public static final ChangeCounter NOT_NEEDED = new ChangeCounter(null, true);

    public ChangeCounter(Jdbi jdbi) {
        this(jdbi, true);
    }

    /** Empty while the catalog cannot be reached. */
    OptionalLong count() {
        if (jdbi == null) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(jdbi.withHandle(db -> db.select("SELECT total FROM store_changes")
                    .mapTo(Long.class)
                    .one()));
        } catch (JdbiException unreachable) {
            return OptionalLong.empty();
        }
    }

    /** Counted before and after: the first count outlives a crash, and the second one voids what was read meanwhile. */
    void during(IORunnable change) throws IOException {
        add();
        try {
            change.run();
        } finally {
            add();
        }
    }

    private void add() throws IOException {
        if (!allowsChanges) {
            throw new IllegalStateException("this store is only for reading");
        } else if (jdbi == null) {
            return;
        }
        try {
            jdbi.useHandle(db -> db.execute("UPDATE store_changes SET total = total + 1"));
        } catch (JdbiException unreachable) {
            throw new UnreachableException("the catalog", unreachable);
        }
    }
}
