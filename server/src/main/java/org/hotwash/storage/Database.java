package org.hotwash.storage;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The catalog's database, migrated to this release: a SQLite file, or PostgreSQL. Several processes may have it open. */
public final class Database implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final String FILE = "catalog.db";
    private static final String NATIVE_FOLDER = "org.sqlite.tmpdir";

    /** That of the last file in db/migration. */
    static final String LATEST_MIGRATION = "4";

    private final HikariDataSource pool;
    private final SharedLock lock;
    private final Jdbi jdbi;

    private Database(HikariDataSource pool, SharedLock lock) {
        this.lock = lock;
        this.pool = pool;
        jdbi = Jdbi.create(pool).registerArgument(new TextWithoutNul());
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
            HikariDataSource pool = new HikariDataSource(config);
            return migrated(new Database(pool, new AdvisoryLock(pool)));
        } catch (RuntimeException failure) {
            throw new IOException(
                    "Cannot open the catalog " + address + ": " + Failures.describe(Failures.rootOf(failure)), failure);
        }
    }

    /** It holds nothing that cannot be made again, so a damaged one is replaced by an empty one. */
    public static Database open(Path dataFolder) throws IOException {
        Path file = Files.createDirectories(dataFolder).resolve(FILE);
        try {
            return SharedLock.ofData(dataFolder).holding(() -> {
                placeNativeLibrary(dataFolder.resolve("native"));
                try {
                    return connect(file);
                } catch (RuntimeException failure) {
                    if (!isDamage(failure)) {
                        throw failure;
                    }
                    LOG.warn("{} is damaged, and is rebuilt from the archive folder", file);
                    for (String suffix : List.of("", "-wal", "-shm")) {
                        Files.deleteIfExists(dataFolder.resolve(FILE + suffix));
                    }
                    return connect(file);
                }
            });
        } catch (RuntimeException failure) {
            throw new IOException("Cannot open the catalog " + file + ": " + Failures.describe(failure), failure);
        }
    }

    /** SQLite's driver unpacks itself at each start, and after a kill would leave its copy in the system's temp folder for good. */
    private static void placeNativeLibrary(Path folder) throws IOException {
        // On Windows, Java cannot load a library from a path that is outside the system's code page.
        CharsetEncoder system =
                Charset.forName(System.getProperty("native.encoding")).newEncoder();
        if (System.getProperty(NATIVE_FOLDER) == null && system.canEncode(folder.toString())) {
            // Windows refuses to delete a copy that is in use, and other systems keep it for its user.
            DurableFiles.list(Files.createDirectories(folder), "sqlite-*")
                    .forEach(copy -> copy.toFile().delete());
            System.setProperty(NATIVE_FOLDER, folder.toString());
        }
    }

    private static boolean isDamage(@Nullable Throwable failure) {
        return failure != null
                && (String.valueOf(failure.getMessage()).matches("(?s).*SQLITE_(NOTADB|CORRUPT).*")
                        || isDamage(failure.getCause()));
    }

    private static Database connect(Path file) {
        SQLiteConfig sqlite = new SQLiteConfig();
        sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
        sqlite.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        sqlite.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        sqlite.setBusyTimeout(30_000);
        sqlite.enforceForeignKeys(true);
        // A search reads every roster, which is quicker without a system call for each page.
        sqlite.setPragma(SQLiteConfig.Pragma.MMAP_SIZE, String.valueOf(32 << 20));
        SQLiteDataSource source = new SQLiteDataSource(sqlite);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMinimumIdle(1);
        config.setMaximumPoolSize(4);
        return migrated(
                new Database(new HikariDataSource(config), SharedLock.ofData(requireNonNull(file.getParent()))));
    }

    private static Database migrated(Database database) {
        try {
            // Loading Flyway is a third of a start, and most starts have nothing to migrate.
            if (!database.isCurrent()) {
                Flyway.configure().dataSource(database.pool).load().migrate();
            }
            return database;
        } catch (RuntimeException failure) {
            database.close();
            throw failure;
        }
    }

    private boolean isCurrent() {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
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

    @Override
    public void close() {
        pool.close();
    }
}
