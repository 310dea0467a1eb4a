package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.file.DurableFiles;

/** A folder on disk, listed only when it is asked. */
record DiskFolder(Path path) implements SourceFolder {
    /** An upload's name is not that of its scratch file. */
    record DiskItem(Path onDisk, String name) implements Item {
        static DiskItem of(Path file) {
            return new DiskItem(file, String.valueOf(file.getFileName()));
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(onDisk);
        }
    }

    @Override
    public String name() {
        return Objects.toString(path.getFileName(), "");
    }

    @Override
    public Optional<SourceFolder> parent() {
        return Optional.ofNullable(path.getParent()).map(DiskFolder::new);
    }

    @Override
    public List<SourceFolder> folders() throws IOException {
        return list().filter(Files::isDirectory)
                .<SourceFolder>map(DiskFolder::new)
                .toList();
    }

    @Override
    public List<Item> items() throws IOException {
        return list().filter(Files::isRegularFile).<Item>map(DiskItem::of).toList();
    }

    private Stream<Path> list() throws IOException {
        return DurableFiles.list(path, "*").stream()
                .filter(each -> !SourceFolder.isLitter(String.valueOf(each.getFileName())));
    }
}
