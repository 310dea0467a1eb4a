package org.hotwash.io.database;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.locks.ReentrantLock;
import javax.sql.DataSource;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.net.UnreachableException;

/** A lock among all who use one PostgreSQL database. It lasts for a transaction, so a node that dies lets go of it. */
final class AdvisoryLock implements SharedLock {
    /** "hotwash" in ASCII. */
    private static final long KEY = 0x686f7477617368L;

    private final DataSource database;
    private final ReentrantLock turn = new ReentrantLock(true);

    AdvisoryLock(DataSource database) {
        this.database = database;
    }

    @Override
    public <T> T holding(IOSupplier<T> work) throws IOException {
        if (turn.isHeldByCurrentThread()) {
            return work.get();
        }
        turn.lock();
        // The pool rolls the transaction back as it takes the connection in.
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            try (Statement statement = connection.createStatement()) {
                statement.execute("SELECT pg_advisory_xact_lock(" + KEY + ")");
            }
            return work.get();
        } catch (SQLException failure) {
            throw new UnreachableException("the catalog", failure);
        } finally {
            turn.unlock();
        }
    }
}
