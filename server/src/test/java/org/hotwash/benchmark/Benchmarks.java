package org.hotwash.benchmark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What {@code scripts/benchmark} runs. docs/reference/benchmarks.md has the method and the figures. */
public final class Benchmarks {
    private Benchmarks() {}

    /** The first argument is an empty scratch folder, and the second names the benchmark. */
    public static void main(String[] arguments) throws Exception {
        Path scratch = Path.of(arguments[0]);
        List<Path> files = Arrays.stream(arguments).skip(2).map(Path::of).toList();
        switch (arguments[1]) {
            case "recording" -> RecordingBenchmark.run(scratch);
            case "library" -> LibraryBenchmark.run(scratch);
            case "maps" -> MapBenchmark.run(scratch);
            case "ground" -> GroundBenchmark.run(scratch, files);
            case "fleet" -> FleetBenchmark.run(scratch);
            case "day" -> EnduranceBenchmark.run(scratch);
            case "start" -> StartBenchmark.run(scratch);
            case "debrief" -> DebriefBenchmark.run(scratch, files);
            case "story" -> StoryBenchmark.run(scratch);
            case "rush" -> RushBenchmark.run(scratch);
            case "room" -> RoomBenchmark.run(scratch);
            case "exports" -> ExportBenchmark.run(scratch, files.get(0));
            case "previews" -> PreviewBenchmark.run(scratch, files);
            case "files" -> {
                for (Path file : files) {
                    FileBenchmark.run(scratch, file);
                }
            }
            default -> throw new IllegalArgumentException("there is no benchmark called " + arguments[1]);
        }
        System.exit(0);
    }
}
