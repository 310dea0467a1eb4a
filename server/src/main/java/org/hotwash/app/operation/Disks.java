package org.hotwash.app.operation;

import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches the space left for the folders that Hotwash writes to. Thread-safe. */
public final class Disks implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Disks.class);
    private static final int EVERY_SECONDS = 10;
    private static final long REMIND_NANOS = TimeUnit.HOURS.toNanos(1);

    /** Its name is {@code data}, {@code temp} or {@code archive}. */
    public record Folder(String name, Path path) {
        /** A folder that is yet to be made goes by the one that it will be made in. */
        Path nearestExisting() {
            Path folder = path.toAbsolutePath();
            while (Files.notExists(folder) && folder.getParent() != null) {
                folder = folder.getParent();
            }
            return folder;
        }

        long freeBytes() {
            return nearestExisting().toFile().getUsableSpace();
        }
    }

    private final List<Folder> folders;
    private final long warnBelow;
    private final Scheduler timer = new Scheduler("disks", 1);
    private @Nullable Long warnedAt;

    public Disks(Settings settings) {
        folders = List.of(
                new Folder("data", settings.get(Settings.DATA)),
                new Folder("temp", settings.tempFolder()),
                new Folder("archive", settings.archiveFolder()));
        warnBelow = settings.get(Settings.DISK_WARNING);
    }

    public void watch() {
        timer.every(EVERY_SECONDS * 1000, "measure the free space", this::look);
    }

    List<Folder> folders() {
        return folders;
    }

    /** Empty while there is room. */
    public Optional<String> warning() {
        return folders.stream()
                .filter(folder -> folder.freeBytes() < warnBelow)
                .min(Comparator.comparingLong(Folder::freeBytes))
                .map(folder ->
                        "Only %d MB is left on the disk of %s. Once it is full, nothing is recorded. Free some, or set HOTWASH_MAX_SIZE."
                                .formatted(folder.freeBytes() / 1_000_000, folder.path()));
    }

    private void look() {
        Optional<String> warning = warning();
        if (warning.isEmpty()) {
            warnedAt = null;
        } else if (warnedAt == null || System.nanoTime() - warnedAt > REMIND_NANOS) {
            LOG.warn("{}", warning.get());
            warnedAt = System.nanoTime();
        }
    }

    @Override
    public void close() {
        timer.close();
    }
}
