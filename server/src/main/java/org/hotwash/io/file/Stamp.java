package org.hotwash.io.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** A file's size and, in a folder, its time of change in microseconds, by which a change to it is noticed. */
public record Stamp(long bytes, long modified) {
    public static final Stamp ABSENT = new Stamp(0, 0);

    public static Stamp of(Path file) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS));
        } catch (NoSuchFileException absent) {
            return ABSENT;
        }
    }
}
