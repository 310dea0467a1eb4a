package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.hotwash.export.ExportFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Writes a recording's debrief as a document.",
        modelTransformer = SettingFlags.Output.class)
final class ReportCommand implements Callable<Integer> {
    enum Format {
        HTML,
        MARKDOWN,
        JSON
    }

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "ID", description = RecordingArgument.HELP)
    private String recording;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = {
                "html: a printable page with maps and charts.",
                "markdown: the same without pictures.",
                "json: the whole debrief.",
                "Default: html for a FILE that ends in .html or .htm, json for .json, else markdown."
            })
    private @Nullable Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private Path output = Path.of("-");

    @Override
    public Integer call() throws IOException {
        String site = SettingFlags.read(command).publicAddress();
        ExportFormat report = switch (format == null ? formatByName() : format) {
            case HTML -> ExportFormat.htmlReport(site);
            case MARKDOWN -> ExportFormat.markdownReport(site);
            case JSON -> ExportFormat.jsonReport();
        };
        RecordingArgument.write(recording, command, report, new OutputFile(output));
        return 0;
    }

    private Format formatByName() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".html") || name.endsWith(".htm")) {
            return Format.HTML;
        }
        return name.endsWith(".json") ? Format.JSON : Format.MARKDOWN;
    }
}
