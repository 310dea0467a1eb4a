package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.hotwash.export.report.ReportText;
import org.hotwash.io.json.Json;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Remarks;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Says what a package holds.")
final class InspectCommand extends LibraryCommand {
    @Parameters(paramLabel = "ID", description = RecordingArgument.HELP)
    private String recording;

    @Option(names = "--json", description = "Print the manifest instead.")
    private boolean json;

    @Override
    void run() throws IOException {
        try (PackageReader reader = RecordingArgument.open(recording, spec)) {
            if (json) {
                out().println(Json.MAPPER
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(reader.manifest().worded(Wording.ENGLISH)));
            } else {
                describe(reader);
            }
        }
    }

    private void describe(PackageReader reader) throws IOException {
        Manifest manifest = reader.manifest();
        MissionInfo mission = manifest.mission();
        List<Entity> entities = reader.entities();
        long units =
                entities.stream().filter(entity -> entity.kind() == Kind.UNIT).count();
        line("Id", manifest.id());
        line("Part", manifest.part() > 1 ? manifest.part() + ", after " + manifest.previous() : "");
        line("Title", mission.title());
        line("Author", mission.author());
        line("World", mission.world());
        line("Game", mission.game());
        line("Server", mission.server());
        line("Tag", mission.tag());
        line(
                "Started",
                mission.dateOnly()
                        ? Terminal.start(mission)
                        : mission.startedAt().toString());
        line("Duration", ReportText.clock(manifest.duration().toMillis() / 1000.0));
        String frames = manifest.firstFrame() + " to " + manifest.lastFrame();
        line("Frames", frames + ", " + mission.frameSeconds() + " s each");
        line("Ended by", manifest.remarks().endReason());
        line("Winner", manifest.winner());
        line("Entities", entities.size() + " (" + units + " units, " + (entities.size() - units) + " vehicles)");
        int chunks = manifest.blocksOf(Series.TRACKS).size();
        line("Rows", manifest.count(Series.TRACKS) + " in " + chunks + " chunks");
        line(
                "Events",
                Series.OF_EVENTS.stream()
                        .map(series -> manifest.count(series) + " " + series.key())
                        .collect(Collectors.joining(", ")));
        String format = "format version " + manifest.version() + ", written by " + manifest.writer();
        line("Package", Files.size(reader.file()) + " bytes, " + format);
        for (Remarks.Pause pause : manifest.remarks().pauses()) {
            line("Pause", span(pause.fromMs(), pause.toMs()));
        }
        for (Remarks.Gap gap : manifest.remarks().gaps()) {
            line("Gap", span(gap.fromMs(), gap.toMs()) + ", " + gap.messages() + " messages never arrived");
        }
        manifest.remarks()
                .warnings()
                .forEach(warning -> line("Warning", Wording.ENGLISH.text(warning) + ": " + warning.count()));
    }

    private static String span(long fromMs, long toMs) {
        return ReportText.clock(fromMs / 1000.0) + " to " + ReportText.clock(toMs / 1000.0);
    }

    private void line(String label, String value) {
        if (!value.isEmpty()) {
            out().printf("%-10s%s%n", label, Terminal.plain(value));
        }
    }
}
