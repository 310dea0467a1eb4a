package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.hotwash.export.ExportFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes a recording's debrief as a document.",
        modelTransformer = FormatFlag.class)
final class ReportCommand extends Subcommand {

    @Parameters(paramLabel = "ID", description = RecordingArgument.HELP)
    private String recording;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "Default: html for a FILE that ends in .html or .htm, json for .json, else markdown.")
    private @Nullable String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private Path output = Path.of("-");

    @Override
    void run() throws IOException {
        ExportFormat report = FormatFlag.choose(spec, format == null ? formatByName() : format);
        RecordingArgument.write(recording, spec, report, new OutputFile(output));
    }

    private String formatByName() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".html") || name.endsWith(".htm")) {
            return "html";
        }
        return name.endsWith(".json") ? "json" : "markdown";
    }
}
