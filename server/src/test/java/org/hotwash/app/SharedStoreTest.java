package org.hotwash.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.testing.Seaweed;

class SharedStoreTest extends StoreContract {
    @Override
    Map<String, String> settings() throws IOException {
        return Seaweed.withPostgres();
    }

    @Override
    Path dataOf(int process) {
        return folder.resolve("node" + process);
    }
}
