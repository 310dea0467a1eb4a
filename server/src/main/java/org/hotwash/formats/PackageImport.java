package org.hotwash.formats;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.recording.Series;

/** Takes in a package that was made elsewhere: only the entries that belong to it, checked and within the limits. */
public final class PackageImport {
    private PackageImport() {}

    public static Manifest toPackage(Path file, Path target) throws IOException {
        try (PackageReader source = PackageReader.open(file);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(target))) {
            Manifest manifest = source.manifest();
            ImportLimits.check(manifest.count(Series.TRACKS), ImportLimits.ROWS, "the number of rows");
            for (Series series : Series.values()) {
                for (Manifest.Block block : manifest.blocksOf(series)) {
                    ImportLimits.frame(block.lastFrame());
                }
            }
            source.limitTo(ImportLimits.EXPANDED_BYTES).copyTo(out);
        }
        try (PackageReader copy = PackageReader.open(target)) {
            return PackageVerifier.verify(copy.limitTo(ImportLimits.EXPANDED_BYTES));
        }
    }
}
