package org.hotwash.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Sizes within a package. */
public final class PackageSizes {
    private PackageSizes() {}

    /** The most that a viewer must fetch to draw a moment, with the manifest taken as uncompressed. */
    public static long firstFrameBytes(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long tables = Stream.of("manifest.json", "entities.json.gz", "names.json.gz")
                    .mapToLong(name -> zip.getEntry(name).getSize())
                    .sum();
            return tables
                    + zip.stream()
                            .filter(entry -> entry.getName().startsWith("tracks/"))
                            .mapToLong(ZipEntry::getSize)
                            .max()
                            .orElse(0);
        }
    }
}
