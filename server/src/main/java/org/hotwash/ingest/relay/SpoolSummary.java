package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hotwash.io.json.Json;

/** What stands in for the part of a spool that has been dropped, which reached up to a position. */
record SpoolSummary(long droppedTo, List<JsonNode> lines) {
    static SpoolSummary read(Path file) throws IOException {
        return Files.exists(file)
                ? Json.MAPPER.readValue(file.toFile(), SpoolSummary.class)
                : new SpoolSummary(0, List.of());
    }

    /** Takes in the oldest file, for the missions that go on after it. */
    SpoolSummary including(Segments segments, Predicate<String> goesOn) throws IOException {
        Map<String, MissionState> states = new LinkedHashMap<>();
        Consumer<JsonNode> add =
                line -> states.computeIfAbsent(line.path("mission").asText(), absent -> new MissionState())
                        .add(line);
        lines.stream()
                .filter(line -> goesOn.test(line.path("mission").asText()))
                .forEach(add);
        long end = segments.endOfOldest();
        for (long position = droppedTo; position < end; ) {
            Segments.Chunk chunk = segments.read(position);
            for (Segments.Line line : chunk.lines()) {
                if (goesOn.test(line.mission())) {
                    add.accept(Json.MAPPER.readTree(line.json()));
                }
            }
            position = chunk.next();
        }
        return new SpoolSummary(
                end,
                states.entrySet().stream()
                        .flatMap(state -> state.getValue().lines(state.getKey()).stream())
                        .toList());
    }
}
