package org.hotwash.ingest.relay;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Journal;
import org.hotwash.io.file.JournalReader;

/**
 * An append-only log in numbered files, of which the oldest can be dropped.
 *
 * <p>A position is a file's number and an offset in it. Each start opens a new file, so no position is used twice, even
 * if a power cut has taken lines that a client had read. The owner serialises changes; reading may go on beside them.
 */
final class Segments implements Closeable {
    private static final int OFFSET_BITS = 32;
    private static final int CHUNK_BYTES = 1 << 18;

    /** A record, and the position after it. */
    record Line(byte[] json, long end) {
        long file() {
            return end >> OFFSET_BITS;
        }

        String mission() {
            return RelayLines.missionOf(json);
        }
    }

    /** Some lines, and where to read on. */
    record Chunk(List<Line> lines, long next) {}

    private final Path folder;
    private final NavigableMap<Long, Long> lengths = new ConcurrentSkipListMap<>();
    private final Object growth = new Object();
    private volatile Journal newest;
    private volatile long end;

    /** Files that end at or before {@code droppedTo} are left over from a crash. */
    Segments(Path folder, long droppedTo) throws IOException {
        this.folder = folder;
        for (Path file : DurableFiles.list(folder, "[0-9]".repeat(10) + ".spool")) {
            lengths.put(Long.parseLong(file.getFileName().toString().substring(0, 10)), Files.size(file));
        }
        long number = Math.max(lengths.isEmpty() ? 0 : lengths.lastKey(), droppedTo >> OFFSET_BITS) + 1;
        newest = open(number);
        for (Map.Entry<Long, Long> old : lengths.headMap(number).entrySet()) {
            if (old.getValue() == 0 || position(old.getKey(), old.getValue()) <= droppedTo) {
                delete(old.getKey());
            }
        }
    }

    private Journal open(long number) throws IOException {
        Journal journal = new Journal(fileOf(number), 0);
        DurableFiles.syncFolderOf(journal.path());
        lengths.put(number, 0L);
        end = position(number, 0);
        return journal;
    }

    void append(byte[] json) throws IOException {
        newest.append(json);
        lengths.put(lengths.lastKey(), newest.length());
        synchronized (growth) {
            end = position(lengths.lastKey(), newest.length());
            growth.notifyAll();
        }
    }

    void beginNext() throws IOException {
        Journal full = newest;
        newest = open(lengths.lastKey() + 1);
        full.close();
    }

    long end() {
        return end;
    }

    long newestBytes() {
        return newest.length();
    }

    long bytes() {
        return lengths.values().stream().mapToLong(Long::longValue).sum();
    }

    boolean hasFullFile() {
        return lengths.firstKey() < lengths.lastKey();
    }

    long endOfOldest() {
        Map.Entry<Long, Long> oldest = requireNonNull(lengths.firstEntry());
        return position(oldest.getKey(), oldest.getValue());
    }

    void dropOldest() throws IOException {
        delete(lengths.firstKey());
    }

    private void delete(long number) throws IOException {
        DurableFiles.delete(fileOf(number));
        lengths.remove(number);
    }

    /** Reads from one file, and holds it open no longer, since Windows cannot delete an open file. */
    Chunk read(long from) throws IOException {
        // Asked first, since a file that has a successor has its final length.
        Long following = lengths.higherKey(from >> OFFSET_BITS);
        long number = from >> OFFSET_BITS;
        long offset = from - position(number, 0);
        long length = lengths.getOrDefault(number, 0L);
        if (offset >= length) {
            return new Chunk(List.of(), following == null ? from : position(following, 0));
        }
        List<Line> lines = new ArrayList<>();
        boolean[] cutShort = {false};
        try (JournalReader reader = new JournalReader(fileOf(number), length)) {
            long sound = reader.scan(offset, (json, at) -> {
                        cutShort[0] = !lines.isEmpty() && at - offset > CHUNK_BYTES;
                        return !cutShort[0] && lines.add(new Line(json, position(number, at + json.length)));
                    })
                    .soundLength();
            return new Chunk(lines, position(number, cutShort[0] ? sound : length));
        }
    }

    boolean isNewest(long file) {
        return lengths.lastKey() == file;
    }

    /** Replaces lines of one full file by others of the same lengths. Nothing may read or drop a file meanwhile. */
    void overwrite(List<Line> lines) throws IOException {
        long number = lines.get(0).file();
        if (lengths.containsKey(number)) {
            byte[] content = Files.readAllBytes(fileOf(number));
            lines.forEach(line -> Journal.overwrite(content, (int) (line.end() - position(number, 0)), line.json()));
            DurableFiles.write(fileOf(number), content);
        }
    }

    void awaitMoreThan(long position, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        synchronized (growth) {
            while (end <= position && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(growth, deadline - System.nanoTime());
            }
        }
    }

    void sync() throws IOException {
        newest.sync();
    }

    private Path fileOf(long number) {
        return folder.resolve(String.format(Locale.ROOT, "%010d.spool", number));
    }

    private static long position(long number, long offset) {
        return number << OFFSET_BITS | offset;
    }

    @Override
    public void close() throws IOException {
        newest.close();
    }
}
