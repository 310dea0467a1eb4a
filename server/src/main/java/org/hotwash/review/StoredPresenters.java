package org.hotwash.review;

import java.io.Closeable;
import java.util.Optional;
import org.hotwash.io.database.Database;
import org.hotwash.io.database.PendingWrites;

/** Keeps presenters in the database, where another node finds them too if a room moves there. */
public final class StoredPresenters implements Presenters, Closeable {
    /** Anyone may open a room, so only the latest are kept. */
    private static final int ROOMS_KEPT = 10_000;

    private final Database database;
    private final PendingWrites<String> pending;

    public StoredPresenters(Database database) {
        this.database = database;
        pending = new PendingWrites<>("presenters", this::store);
    }

    @Override
    public Optional<String> lastOf(String room) {
        return pending.get(room)
                .or(() -> database.jdbi()
                        .withHandle(db -> db.select("SELECT mark FROM presenters WHERE room = ?", room)
                                .mapTo(String.class)
                                .findOne()));
    }

    @Override
    public void remember(String room, String mark) {
        pending.writeSoon(room, mark);
    }

    private void store(String room, String mark) {
        database.jdbi().useTransaction(db -> {
            db.execute(
                    "INSERT INTO presenters (room, mark, since) VALUES (?, ?, ?)"
                            + " ON CONFLICT (room) DO UPDATE SET mark = excluded.mark, since = excluded.since",
                    room,
                    mark,
                    System.currentTimeMillis());
            db.execute(
                    "DELETE FROM presenters WHERE since < (SELECT since FROM presenters ORDER BY since DESC LIMIT 1 OFFSET ?)",
                    ROOMS_KEPT);
        });
    }

    @Override
    public void close() {
        pending.close();
    }
}
