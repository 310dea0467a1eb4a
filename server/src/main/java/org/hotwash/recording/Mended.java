package org.hotwash.recording;

import java.util.Map;

/** A package as it is shown: its manifest, and the entries that take the place of stored ones. */
record Mended(Manifest manifest, Map<String, byte[]> entries) {
    private static final int BYTES_PER_LISTED_ENTRY = 200;

    long bytes() {
        return (long) manifest.entries().size() * BYTES_PER_LISTED_ENTRY
                + entries.values().stream().mapToLong(entry -> entry.length).sum();
    }
}
