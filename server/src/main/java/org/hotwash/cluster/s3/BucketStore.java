package org.hotwash.cluster.s3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.jspecify.annotations.Nullable;

/** A store in one folder of a bucket. Small files are remembered until anyone changes anything. */
public final class BucketStore implements Store {
    private static final int MOST_REMEMBERED = 2_000;
    private static final int MOST_REMEMBERED_BYTES = 8 << 20;

    /** In case a file was changed by hand, or a node died in the middle of a change. */
    private static final long REMEMBERED_NANOS = TimeUnit.MINUTES.toNanos(1);

    private record Memory(long changes, long since, Map<String, Optional<byte[]>> files, AtomicLong bytes) {}

    private final Bucket bucket;
    private final String folder;
    private final LocalCopies copies;
    private final ChangeCounter changes;
    private volatile @Nullable Memory memory;

    /** The folder ends in a slash, or is empty. */
    public BucketStore(Bucket bucket, String folder, LocalCopies copies, ChangeCounter changes) {
        this.bucket = bucket;
        this.folder = folder;
        this.copies = copies;
        this.changes = changes;
    }

    @Override
    public String placeOf(String name) {
        return bucket.placeOf(folder + name);
    }

    @Override
    public SortedMap<String, Stamp> list() throws IOException {
        SortedMap<String, Stamp> files = bucket.list(folder);
        copies.keepOnly(files.entrySet().stream()
                .collect(Collectors.toMap(file -> placeOf(file.getKey()), Map.Entry::getValue)));
        return files;
    }

    @Override
    public Stamp stampOf(String name) throws IOException {
        return bucket.stampOf(folder + name);
    }

    @Override
    public Stamp changeMark() {
        return new Stamp(0, changes.count().orElse(-1));
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        OptionalLong count = changes.count();
        Memory known = memory;
        if (count.isEmpty()) {
            return bucket.read(folder + name);
        } else if (known == null
                || known.changes() != count.getAsLong()
                || System.nanoTime() - known.since() > REMEMBERED_NANOS) {
            known = new Memory(count.getAsLong(), System.nanoTime(), new ConcurrentHashMap<>(), new AtomicLong());
            memory = known;
        }
        Optional<byte[]> content = known.files().get(name);
        if (content == null) {
            content = bucket.read(folder + name);
            int size = content.map(bytes -> bytes.length).orElse(0);
            if (known.files().size() < MOST_REMEMBERED && known.bytes().addAndGet(size) <= MOST_REMEMBERED_BYTES) {
                known.files().put(name, content);
            }
        }
        return content;
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        changes.during(() -> bucket.write(folder + name, content));
    }

    @Override
    public Path draftFolder() throws IOException {
        return copies.folder();
    }

    @Override
    public Stamp commit(Path draft, String name) throws IOException {
        Stamp stamp = copyIn(draft, name);
        copies.keep(draft, placeOf(name), stamp);
        return stamp;
    }

    @Override
    public Stamp copyIn(Path file, String name) throws IOException {
        changes.during(() -> bucket.upload(folder + name, file));
        Stamp stamp = stampOf(name);
        if (stamp.bytes() != Files.size(file) || stamp.equals(Stamp.ABSENT)) {
            throw new IOException(placeOf(name) + " is not as it was sent");
        }
        return stamp;
    }

    @Override
    public Path fileOf(String name, Stamp stamp) throws IOException {
        Optional<Path> copy = copies.find(placeOf(name), stamp);
        if (copy.isPresent()) {
            return copy.get();
        }
        return withDraft("fetch", draft -> copies.keep(draft, placeOf(name), bucket.download(folder + name, draft)));
    }

    @Override
    public void copyOut(String name, Path target) throws IOException {
        bucket.download(folder + name, target);
    }

    @Override
    public void delete(String name) throws IOException {
        changes.during(() -> bucket.delete(folder + name));
        copies.forget(placeOf(name));
    }
}
