package org.hotwash.io.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.Flyway;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.log.Failures;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Jdbi;

/** The catalog's database, migrated to this release: a SQLite file, or PostgreSQL. Several processes may have it open. */
public final class Database implements Closeable {
    /** That of the last file in db/migration. */
    static final String LATEST_MIGRATION = "6";

    /** Where the connections come from. */
    interface Connections extends ConnectionFactory, Closeable {
        /** Changes when the database has been replaced by another, which may be empty. */
        default int generation() {
            return 0;
        }

        /** Replaces a damaged database, if it is one that Hotwash looks after itself. */
        default void repair() throws IOException {}

        @Override
        void close();
    }

    private record Pool(HikariDataSource source) implements Connections {
        @Override
        public Connection openConnection() throws SQLException {
            return source.getConnection();
        }

        @Override
        public void close() {
            source.close();
        }
    }

    private final Connections connections;
    private final SharedLock lock;
    private final Jdbi jdbi;

    private Database(Connections connections, SharedLock lock) {
        this.connections = connections;
        this.lock = lock;
        jdbi = Jdbi.create(connections).registerArgument(new TextWithoutNul());
    }

    public static Database open(PostgresAddress address) throws IOException {
        HikariConfig config = new HikariConfig();
        config.setMinimumIdle(2);
        config.setMaximumPoolSize(10);
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(2_000);
        // So that the server notices a machine that has vanished while it held the lock.
        config.setConnectionInitSql(
                "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3");
        try {
            config.setDataSource(address.source());
            HikariDataSource pool = migratedPool(config);
            return new Database(new Pool(pool), new AdvisoryLock(pool));
        } catch (RuntimeException failure) {
            throw cannotOpen(address, failure);
        }
    }

    public static Database open(Path dataFolder) throws IOException {
        SharedLock lock = SharedLock.ofData(Files.createDirectories(dataFolder));
        return new Database(SqliteFile.open(dataFolder, lock), lock);
    }

    /** Says how the database stands, without changing it. */
    public static String examine(PostgresAddress address) throws IOException {
        try (Connection connection = address.source().getConnection();
                Statement statement = connection.createStatement()) {
            if (isCurrent(connection)) {
                return address + " is up to date";
            }
            ResultSet mayCreate = statement.executeQuery("SELECT has_schema_privilege(current_schema(), 'CREATE')");
            if (!mayCreate.next() || !mayCreate.getBoolean(1)) {
                throw new IOException("the user of " + address + " may not make tables");
            }
            return address + " is open, and Hotwash makes its tables or updates them at the next start";
        } catch (SQLException | IllegalArgumentException failure) {
            throw cannotOpen(address, failure);
        }
    }

    static IOException cannotOpen(Object place, Exception failure) {
        return new IOException(
                "Cannot open the catalog " + place + ": " + Failures.describe(Failures.rootOf(failure)), failure);
    }

    static HikariDataSource migratedPool(HikariConfig config) {
        HikariDataSource pool = new HikariDataSource(config);
        try {
            // Loading Flyway is a third of a start, and most starts have nothing to migrate.
            if (!isCurrent(pool)) {
                Flyway.configure().dataSource(pool).load().migrate();
            }
            return pool;
        } catch (RuntimeException failure) {
            pool.close();
            throw failure;
        }
    }

    private static boolean isCurrent(HikariDataSource pool) {
        try (Connection connection = pool.getConnection()) {
            return isCurrent(connection);
        } catch (SQLException reportedByFlyway) {
            return false;
        }
    }

    private static boolean isCurrent(Connection connection) {
        try (Statement statement = connection.createStatement()) {
            return statement
                    .executeQuery("SELECT 1 FROM flyway_schema_history WHERE success AND version = '" + LATEST_MIGRATION
                            + "'")
                    .next();
        } catch (SQLException neverMigrated) {
            return false;
        }
    }

    /** Under which all who use this database change the library. */
    public SharedLock lock() {
        return lock;
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    /** Changes when a damaged database has been replaced, so that it must be filled again. */
    public int generation() {
        return connections.generation();
    }

    /** Checks a SQLite file whole, and replaces it by an empty one if it is damaged. */
    public void repair() throws IOException {
        connections.repair();
    }

    @Override
    public void close() {
        connections.close();
    }
}
