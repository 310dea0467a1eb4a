package org.hotwash.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderLock;

/**
 * Makes the class-data archive that the launchers give to Java. They run this in a process of its own, name the file,
 * and ignore any failure.
 */
public final class ClassCache {
    /** Several, since a machine may have several copies of Hotwash. */
    private static final int ARCHIVES_KEPT = 3;

    private static final int TIMEOUT_MINUTES = 10;

    private ClassCache() {}

    @SuppressWarnings("try")
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path archive = Path.of(arguments[0]).toAbsolutePath();
        Path folder = requireNonNull(archive.getParent());
        try (FolderLock lock = FolderLock.acquire(folder, "That one makes the archive.")) {
            if (!Files.exists(archive)) {
                make(archive, Files.createDirectories(folder.resolve("scratch")));
                deleteOld(folder);
            }
        }
    }

    private static void make(Path archive, Path scratch) throws IOException, InterruptedException {
        Path classes = scratch.resolve("classes.txt");
        Path draft = scratch.resolve(ProcessHandle.current().pid() + DurableFiles.DRAFT_SUFFIX);
        try {
            java("-Djava.io.tmpdir=" + scratch, "-XX:DumpLoadedClassList=" + classes, WarmUp.class.getName());
            java("-Xshare:dump", "-XX:SharedClassListFile=" + classes, "-XX:SharedArchiveFile=" + draft);
            // Java leaves it read-only, and such a file can be neither synced nor, on Windows, deleted.
            draft.toFile().setWritable(true);
            DurableFiles.commit(draft, archive);
        } finally {
            DurableFiles.deleteTree(scratch);
        }
    }

    private static void java(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xms32m",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).inheritIO().start();
        try {
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
                throw new IOException("this failed: " + command);
            }
        } finally {
            process.destroyForcibly();
        }
    }

    /** Windows keeps one that is in use. */
    private static void deleteOld(Path folder) throws IOException {
        DurableFiles.list(folder, "*.jsa").stream()
                .map(Path::toFile)
                .sorted(Comparator.comparingLong(file -> -file.lastModified()))
                .skip(ARCHIVES_KEPT)
                .forEach(file -> file.delete());
    }
}
