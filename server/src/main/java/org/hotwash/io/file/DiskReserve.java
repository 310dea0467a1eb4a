package org.hotwash.io.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.log.Failures;
import org.slf4j.LoggerFactory;

/**
 * Room that is set aside in a file, because deleting a recording takes a few small writes before it frees anything. It is
 * given up a slice at a time, since running missions take whatever is free.
 */
public record DiskReserve(List<Path> folders) {

    public static final String FILE = ".reserve";

    private static final int BYTES = 4 << 20;
    private static final int SLICE_BYTES = 128 << 10;

    /** The folders are on different disks. */
    public DiskReserve(Path... folders) {
        this(List.of(folders));
    }

    /** Sets the room aside, wherever there is enough to spare. */
    public void fill() {
        for (Path folder : folders) {
            Path file = folder.resolve(FILE);
            if (file.toFile().length() < BYTES && folder.toFile().getUsableSpace() > 2L * BYTES) {
                // Zeros would take no room on a disk that compresses.
                byte[] noise = new byte[BYTES];
                ThreadLocalRandom.current().nextBytes(noise);
                try {
                    Files.write(file, noise);
                } catch (IOException failure) {
                    LoggerFactory.getLogger(DiskReserve.class).debug("No room is set aside in {}", folder, failure);
                }
            }
        }
    }

    /** Does work that can safely be done again, and gives up room for it if a disk is full. */
    public <T> T spend(IOSupplier<T> work) throws IOException {
        release(SLICE_BYTES);
        while (true) {
            try {
                return work.get();
            } catch (IOException | RuntimeException failure) {
                if (!Failures.isDiskFull(failure) || !release(BYTES)) {
                    throw failure;
                }
            }
        }
    }

    /** Gives up a slice on each disk that has less than this left. False if there was none to give. */
    private boolean release(long wanted) throws IOException {
        boolean released = false;
        for (Path folder : folders) {
            Path file = folder.resolve(FILE);
            if (folder.toFile().getUsableSpace() < wanted && file.toFile().length() > 0 && Files.isWritable(file)) {
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    channel.truncate(Math.max(0, channel.size() - SLICE_BYTES));
                }
                released = true;
            }
        }
        return released;
    }
}
