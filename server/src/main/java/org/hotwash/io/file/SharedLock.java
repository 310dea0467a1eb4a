package org.hotwash.io.file;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;

/** Lets threads and processes take turns at a short piece of work. It is re-entrant. */
public interface SharedLock {
    /** For files that nobody else uses meanwhile. */
    SharedLock NONE = new SharedLock() {
        @Override
        public <T> T holding(IOSupplier<T> work) throws IOException {
            return work.get();
        }
    };

    <T> T holding(IOSupplier<T> work) throws IOException;

    /** The lock under which the server and the commands change what a data folder holds. */
    static SharedLock ofData(Path dataFolder) {
        return ofFile(dataFolder.resolve("catalog.lock"));
    }

    static SharedLock ofFile(Path file) {
        return new LockFile(file.toAbsolutePath().normalize());
    }
}
