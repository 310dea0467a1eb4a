package org.hotwash.io.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Keeps one lasting copy of SQLite's native library. Left to itself, the driver unpacks a new one at each start, which
 * fails on a full disk and stays behind after a kill.
 */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.lib.path";

    private SqliteLibrary() {}

    static void keepIn(Path folder) throws IOException {
        // On Windows, Java cannot load a library from a path that is outside the system's code page.
        boolean isLoadable = Charset.forName(System.getProperty("native.encoding"))
                .newEncoder()
                .canEncode(folder.toAbsolutePath().toString());
        if (System.getProperty(FOLDER_PROPERTY) != null || !isLoadable) {
            return;
        }
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream packed =
                SQLiteJDBCLoader.class.getResourceAsStream(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            if (packed != null) {
                place(packed.readAllBytes(), Files.createDirectories(folder), name);
                System.setProperty(FOLDER_PROPERTY, folder.toAbsolutePath().toString());
            }
        } catch (IOException failure) {
            if (Failures.isDiskFull(failure)) {
                throw failure;
            }
            LoggerFactory.getLogger(SqliteLibrary.class).debug("The driver unpacks SQLite itself", failure);
        }
    }

    private static void place(byte[] library, Path folder, String name) throws IOException {
        Path copy = folder.resolve(name);
        if (!Files.exists(copy) || !Arrays.equals(Files.readAllBytes(copy), library)) {
            DurableFiles.list(folder, "*").forEach(other -> other.toFile().delete());
            DurableFiles.write(copy, library);
        }
    }
}
