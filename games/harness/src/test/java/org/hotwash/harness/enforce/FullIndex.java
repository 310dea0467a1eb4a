package org.hotwash.harness.enforce;

import java.io.IOException;
import org.hotwash.testing.Shared;

/** Every declaration of game version 1.7.0.54, read once. Bohemia's licence keeps it out of this repository. */
final class FullIndex {
    private static Declarations declarations;

    private FullIndex() {}

    static synchronized Declarations orSkip() throws IOException {
        if (declarations == null) {
            declarations = ApiIndex.read(Shared.file("data/reforger-api-1.7.0.54.jsonl.gz"));
        }
        return declarations;
    }
}
