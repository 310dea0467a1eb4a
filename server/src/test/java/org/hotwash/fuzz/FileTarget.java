package org.hotwash.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The input is a whole file. */
record FileTarget(Seed<byte[]> seed, Reading reading) implements Target {
    interface Seed<T> {
        T make(Path scratch) throws IOException;
    }

    interface Reading {
        boolean accepts(Path file) throws IOException;
    }

    @Override
    public List<byte[]> seeds(Path scratch) throws IOException {
        return List.of(seed.make(scratch));
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        return reading.accepts(Files.write(scratch.resolve("input"), input));
    }
}
