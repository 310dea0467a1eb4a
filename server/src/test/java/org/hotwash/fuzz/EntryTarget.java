package org.hotwash.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Zips;

/**
 * The input is one entry of a zip: a byte that chooses the entry, and then its content. A sound zip is built around it,
 * so that no checksum keeps it from the parser.
 */
final class EntryTarget implements Target {
    private final FileTarget.Seed<Path> seed;
    private final String chosen;
    private final FileTarget.Reading reading;
    private Map<String, byte[]> entries;
    private List<String> names;

    /** The pattern chooses the entries that vary. */
    EntryTarget(FileTarget.Seed<Path> seed, String chosen, FileTarget.Reading reading) {
        this.seed = seed;
        this.chosen = chosen;
        this.reading = reading;
    }

    private void load(Path scratch) throws IOException {
        if (entries == null) {
            entries = Zips.read(seed.make(scratch));
            names = entries.keySet().stream()
                    .filter(name -> name.matches(chosen))
                    .toList();
        }
    }

    @Override
    public List<byte[]> seeds(Path scratch) throws IOException {
        load(scratch);
        return names.stream()
                .map(name -> new ByteWriter()
                        .u8(names.indexOf(name))
                        .raw(name.endsWith(".gz") ? Zips.gunzip(entries.get(name)) : entries.get(name))
                        .toArray())
                .toList();
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        if (input.length == 0) {
            return false;
        }
        load(scratch);
        String name = names.get(Math.floorMod(input[0], names.size()));
        byte[] content = Arrays.copyOfRange(input, 1, input.length);
        Map<String, byte[]> changed = new LinkedHashMap<>(entries);
        changed.put(name, name.endsWith(".gz") ? Gzip.of(content) : content);
        return reading.accepts(MapSources.zip(scratch.resolve("input.zip"), changed));
    }
}
