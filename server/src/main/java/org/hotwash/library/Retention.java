package org.hotwash.library;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What is deleted by itself. Pinned recordings are spared, unless someone has put them in the trash.
 *
 * @param maxAge recordings of missions older than this go to the trash; zero for no limit
 * @param maxBytes past this the trash, and then the oldest recordings, are deleted for good; zero for no limit
 */
public record Retention(Duration maxAge, long maxBytes) {
    public static final Duration TRASH_KEPT_FOR = Duration.ofDays(30);

    private static final Logger LOG = LoggerFactory.getLogger(Retention.class);

    public void apply(Library library, Instant now) throws IOException {
        for (Catalog.Known one : library.catalog().known()) {
            if (one.trashedAt() > 0
                    && one.trashedAt() < now.minus(TRASH_KEPT_FOR).toEpochMilli()) {
                purge(
                        library,
                        one,
                        Annotations::trashed,
                        "it had been in the trash for " + TRASH_KEPT_FOR.toDays() + " days");
            } else if (!maxAge.isZero()
                    && one.trashedAt() == 0
                    && !one.pinned()
                    && one.startedAt() < now.minus(maxAge).toEpochMilli()) {
                library.trash(one.id());
                LOG.info("Moved {} to the trash: it is older than HOTWASH_MAX_AGE", one.file());
            }
        }
        if (maxBytes > 0) {
            // As one piece of work, or two nodes would each delete the same excess.
            library.exclusively(() -> {
                shrink(library);
                return maxBytes;
            });
        }
    }

    /** The newest recording is spared too, so that a mission is never deleted the moment that it is packaged. */
    private void shrink(Library library) throws IOException {
        List<Catalog.Known> all = library.catalog().known();
        long excess = all.stream().mapToLong(one -> one.stamp().bytes()).sum() - maxBytes;
        List<Catalog.Known> kept =
                all.stream().filter(one -> one.trashedAt() == 0).toList();
        Iterator<Catalog.Known> candidates = Stream.concat(
                        all.stream().filter(one -> one.trashedAt() > 0),
                        kept.stream().limit(Math.max(0, kept.size() - 1)))
                .iterator();
        while (excess > 0 && candidates.hasNext()) {
            Catalog.Known one = candidates.next();
            if (purge(
                    library,
                    one,
                    notes -> notes.trashed() || !notes.pins(),
                    "the archive is larger than HOTWASH_MAX_SIZE")) {
                excess -= one.stamp().bytes();
            }
        }
    }

    private static boolean purge(Library library, Catalog.Known one, Predicate<Annotations> condition, String reason)
            throws IOException {
        boolean purged = library.purge(one.id(), condition);
        if (purged) {
            LOG.info("Deleted {}: {}", one.file(), reason);
        }
        return purged;
    }
}
