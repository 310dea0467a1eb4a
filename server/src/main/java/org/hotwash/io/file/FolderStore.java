package org.hotwash.io.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** A store in a folder, which is made when it is first written to. */
public record FolderStore(Path folder) implements Store {
    @Override
    public String placeOf(String name) {
        return folder.resolve(name).toString();
    }

    @Override
    public SortedMap<String, Stamp> list() throws IOException {
        SortedMap<String, Stamp> files = new TreeMap<>();
        for (Path file : Files.exists(folder) ? DurableFiles.list(folder, "*") : List.<Path>of()) {
            String name = file.getFileName().toString();
            if (!name.endsWith(DurableFiles.DRAFT_SUFFIX)
                    && !name.equals(DiskReserve.FILE)
                    && Files.isRegularFile(file)) {
                files.put(name, Stamp.of(file));
            }
        }
        return files;
    }

    @Override
    public Stamp stampOf(String name) throws IOException {
        return Stamp.of(folder.resolve(name));
    }

    @Override
    public Stamp changeMark() throws IOException {
        return Stamp.of(folder);
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        try (InputStream in = Files.newInputStream(folder.resolve(name))) {
            return Optional.of(Store.small(in, placeOf(name)));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        }
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        DurableFiles.write(draftFolder().resolve(name), content);
    }

    @Override
    public Path draftFolder() throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    @Override
    public Stamp commit(Path draft, String name) throws IOException {
        DurableFiles.commit(draft, folder.resolve(name));
        return stampOf(name);
    }

    @Override
    public Path fileOf(String name, Stamp stamp) {
        return folder.resolve(name);
    }

    @Override
    public void delete(String name) throws IOException {
        DurableFiles.delete(folder.resolve(name));
    }
}
