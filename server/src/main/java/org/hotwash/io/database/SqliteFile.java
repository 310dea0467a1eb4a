package org.hotwash.io.database;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import org.hotwash.io.file.DiskReserve;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.log.Failures;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/**
 * The catalog in a SQLite file. It holds nothing that cannot be made again, so a damaged one is replaced by an empty
 * one, by whichever process notices. The others then go over to the new file. Thread-safe.
 */
final class SqliteFile implements Database.Connections {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteFile.class);

    /** The identity tells one file from another that had the same name. */
    private record Opened(HikariDataSource pool, @Nullable Object identity, int generation) {}

    private final Path file;
    private final SharedLock lock;
    private volatile @Nullable Opened opened;
    private volatile boolean seemsDamaged;
    private volatile boolean closed;

    private SqliteFile(Path file, SharedLock lock) {
        this.file = file;
        this.lock = lock;
    }

    static SqliteFile open(Path dataFolder, SharedLock lock) throws IOException {
        SqliteFile sqlite = new SqliteFile(dataFolder.resolve("catalog.db").toAbsolutePath(), lock);
        return lock.holding(() -> {
            // Even to be read, the file needs some room beside it.
            new DiskReserve(dataFolder).spend(() -> {
                SqliteLibrary.keepIn(dataFolder.resolve("native"));
                return sqlite.reopen(false);
            });
            return sqlite;
        });
    }

    @Override
    public Connection openConnection() throws SQLException {
        Opened current = requireNonNull(opened);
        try {
            if (isStale(current)) {
                current = lock.holding(() -> isStale(requireNonNull(opened)) ? reopen(true) : requireNonNull(opened));
            }
        } catch (IOException failure) {
            throw new SQLException(Failures.describe(failure), failure);
        }
        return current.pool().getConnection();
    }

    private boolean isStale(Opened current) {
        return !closed
                && (seemsDamaged || current.pool().isClosed() || !Objects.equals(identity(), current.identity()));
    }

    /** Null on Windows, where no other process can replace a file that is open. */
    private @Nullable Object identity() {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        } catch (IOException gone) {
            return null;
        }
    }

    @Override
    public int generation() {
        return requireNonNull(opened).generation();
    }

    @Override
    public void repair() throws IOException {
        lock.holding(() -> reopen(true));
    }

    private Opened reopen(boolean checksWhole) throws IOException {
        Opened before = opened;
        if (before != null) {
            before.pool().close();
        }
        HikariDataSource pool;
        try {
            pool = connectOrReplace(checksWhole);
        } catch (SQLException | RuntimeException failure) {
            throw Database.cannotOpen(file, failure);
        }
        Opened now = new Opened(pool, identity(), before == null ? 0 : before.generation() + 1);
        opened = now;
        seemsDamaged = false;
        return now;
    }

    private HikariDataSource connectOrReplace(boolean checksWhole) throws IOException, SQLException {
        try {
            if (checksWhole) {
                checkWhole();
            }
            return Database.migratedPool(config());
        } catch (SQLException | RuntimeException failure) {
            if (!isDamage(failure)) {
                throw failure;
            }
        }
        LOG.warn("{} is damaged, and is rebuilt from the archive folder", file);
        for (String suffix : List.of("-journal", "-wal", "-shm", "")) {
            DurableFiles.delete(file.resolveSibling(file.getFileName() + suffix));
        }
        return Database.migratedPool(config());
    }

    private void checkWhole() throws IOException, SQLException {
        try (Connection connection = source().getConnection();
                Statement statement = connection.createStatement()) {
            ResultSet verdict = statement.executeQuery("PRAGMA integrity_check(1)");
            if (verdict.next() && !verdict.getString(1).equals("ok")) {
                throw new SQLException("SQLITE_CORRUPT: " + verdict.getString(1));
            }
        }
    }

    private static boolean isDamage(Throwable failure) {
        return Failures.mentions(failure, "SQLITE_(NOTADB|CORRUPT)");
    }

    private HikariConfig config() throws IOException {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source());
        config.setMinimumIdle(1);
        config.setMaximumPoolSize(4);
        // The pool sees each failure of any statement.
        config.setExceptionOverride(new SQLExceptionOverride() {
            @java.lang.Override
            public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                if (isDamage(failure)) {
                    seemsDamaged = true;
                }
                return SQLExceptionOverride.Override.CONTINUE_EVICT;
            }
        });
        return config;
    }

    private SQLiteDataSource source() throws IOException {
        SQLiteConfig sqlite = new SQLiteConfig();
        Path folder = requireNonNull(file.getParent()).toRealPath();
        if (isNetworkDrive(folder.toString(), fileSystemOf(folder))) {
            // A write-ahead log needs shared memory, which these do not give reliably.
            sqlite.setJournalMode(SQLiteConfig.JournalMode.DELETE);
        } else {
            sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
            sqlite.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
            // A search reads every roster, which is quicker without a system call for each page.
            sqlite.setPragma(SQLiteConfig.Pragma.MMAP_SIZE, String.valueOf(32 << 20));
        }
        sqlite.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        sqlite.setBusyTimeout(30_000);
        sqlite.enforceForeignKeys(true);
        SQLiteDataSource source = new SQLiteDataSource(sqlite);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    private static String fileSystemOf(Path folder) {
        try {
            return Files.getFileStore(folder).type();
        } catch (IOException notAmongTheMounts) {
            return "";
        }
    }

    /** Folders that a virtual machine shares with its host count too, as do all that FUSE provides. */
    static boolean isNetworkDrive(String path, String fileSystem) {
        return path.startsWith("\\\\")
                || fileSystem.matches(
                        "nfs.*|cifs|smb.*|afpfs|webdav|9p|drvfs|virtiofs|fakeowner|vboxsf|ceph|glusterfs|lustre|fuse(\\..*)?");
    }

    @Override
    public void close() {
        closed = true;
        requireNonNull(opened).pool().close();
    }
}
