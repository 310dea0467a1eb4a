package org.hotwash.terrain.imagery;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.file.ZipFiles;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.MapLimits;
import org.jspecify.annotations.Nullable;

/** An untrusted zip, seen as a {@link SourceFolder}. No name in it ever becomes a path on disk. */
final class MapZip implements Closeable {
    private static final int MAX_FOLDERS = 100_000;

    private final ZipFile zip;
    private final ImageryMaps scratch;
    private final List<Path> unpacked = new ArrayList<>();
    private final long allowance;
    private long expanded;

    MapZip(Path file, ImageryMaps scratch) throws IOException {
        this.scratch = scratch;
        allowance = MapLimits.expandedBytes(Files.size(file));
        try {
            // For names that are not marked as UTF-8. Any bytes are valid in it.
            zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
        } catch (ZipException damage) {
            throw new BadMapException("the zip is cut short or damaged: " + damage.getMessage());
        }
    }

    /** Java reads a zip's whole directory into memory, so its size is checked before anything opens the zip. */
    static void checkDirectory(Path file) throws IOException {
        if (ZipFiles.directoryBytes(file) > MapLimits.ZIP_DIRECTORY_BYTES) {
            throw new BadMapException("the zip's list of files is past the limit of "
                    + (MapLimits.ZIP_DIRECTORY_BYTES >> 20) + " MiB. Unpack it, and add the folder");
        }
    }

    SourceFolder root(String name) throws IOException {
        ListedFolder root = new ListedFolder(name, null);
        int folders = 0;
        for (Iterator<? extends ZipEntry> all = zip.entries().asIterator(); all.hasNext(); ) {
            String path = all.next().getName();
            // Windows PowerShell writes backslashes.
            List<String> steps = Stream.of(path.split("[/\\\\]", -1))
                    .filter(step -> !step.equals("."))
                    .toList();
            if (steps.isEmpty()
                    || steps.stream().anyMatch(SourceFolder::isLitter)
                    || steps.get(steps.size() - 1).isEmpty()) {
                continue;
            }
            ListedFolder folder = root;
            for (String step : steps.subList(0, steps.size() - 1)) {
                folders += folder.hasChild(step) ? 0 : 1;
                MapLimits.check(folders, MAX_FOLDERS, "the number of folders in the zip");
                folder = folder.child(step);
            }
            folder.add(new Packed(path, steps.get(steps.size() - 1)));
        }
        return root;
    }

    private final class Packed implements SourceFolder.Item {
        private final String path;
        private final String name;
        private @Nullable Path copy;

        Packed(String path, String name) {
            this.path = path;
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public InputStream open() throws IOException {
            ZipEntry entry = zip.getEntry(path);
            expanded += Math.max(0, Math.min(entry.getSize(), allowance + 1));
            if (expanded > allowance) {
                throw new BadMapException("the zip expands past " + (allowance >> 20) + " MiB, the limit for its size");
            }
            // An entry may lie about its size.
            return new FilterInputStream(new LimitedInput(zip.getInputStream(entry), entry.getSize())) {
                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    try {
                        return super.read(buffer, offset, length);
                    } catch (LimitedInput.PastLimitException | ZipException | EOFException damage) {
                        throw new BadMapException("the zip is damaged at " + path);
                    }
                }
            };
        }

        @Override
        public Path onDisk() throws IOException {
            if (copy == null) {
                Path draft = scratch.newDraft();
                unpacked.add(draft);
                try (InputStream in = open()) {
                    Files.copy(in, draft);
                }
                copy = draft;
            }
            return copy;
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
        for (Path file : unpacked) {
            Files.deleteIfExists(file);
        }
    }
}
