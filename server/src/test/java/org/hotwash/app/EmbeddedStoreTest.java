package org.hotwash.app;

import java.nio.file.Path;
import java.util.Map;

class EmbeddedStoreTest extends StoreContract {
    @Override
    Map<String, String> settings() {
        return Map.of();
    }

    @Override
    Path dataOf(int process) {
        return folder.resolve("data");
    }
}
