package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.hotwash.export.ExportFormat;
import org.hotwash.export.csv.CsvExport;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.recording.PackageReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "export",
        description = "Writes a recording in another format.",
        modelTransformer = SettingFlags.Output.class)
final class ExportCommand implements Callable<Integer> {
    enum Format {
        OCAP2,
        ATHENA,
        HTML,
        CSV,
        GEOJSON,
        ACMI
    }

    enum Separator {
        COMMA,
        SEMICOLON
    }

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "ID", description = RecordingArgument.HELP)
    private String recording;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = {
                "ocap2: a gzipped OCAP v1 recording (the default).",
                "html: one file that replays the mission offline.",
                "csv: the debrief's tables, as a zip.",
                "geojson: tracks, kills and engagements.",
                "acmi: for Tacview, which it has not been tried with.",
                "athena: a zip for Athena Desktop, which it has not been tried with."
            })
    private Format format = Format.OCAP2;

    @Option(
            names = "--table",
            paramLabel = "TABLE",
            description =
                    "One table in place of the zip: people, squads, sides, weapons, kills or engagements. A FILE that ends in .csv gets people unless told otherwise.")
    private CsvExport.@Nullable Table table;

    @Option(
            names = "--separator",
            paramLabel = "SIGN",
            description = "comma (the default), or semicolon for an Excel that writes decimals with a comma.")
    private @Nullable Separator separator;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Where to write, or - for standard output.")
    private Path output;

    @Override
    public Integer call() throws IOException {
        if (format != Format.CSV && (table != null || separator != null)) {
            throw new ParameterException(command.commandLine(), "--table and --separator need --format csv");
        }
        Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
        switch (format) {
            case OCAP2 -> writeOcap(scratch);
            case ATHENA -> write(ExportFormat.athena());
            case HTML -> write(ExportFormat.offline());
            case CSV -> write(ExportFormat.csv(csv()));
            case GEOJSON -> write(ExportFormat.geoJson(scratch));
            case ACMI -> write(ExportFormat.acmi());
        }
        return 0;
    }

    private CsvExport csv() {
        boolean single = output.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        return new CsvExport(
                table == null && single ? CsvExport.Table.PEOPLE : table, separator == Separator.SEMICOLON);
    }

    /** Only this format has UIDs and chat. */
    private void writeOcap(Path scratch) throws IOException {
        try (PackageReader reader = RecordingArgument.open(recording, command)) {
            new OutputFile(output).write(reader.file(), out -> OcapExport.write(reader, out, scratch));
        }
    }

    private void write(ExportFormat kind) throws IOException {
        RecordingArgument.write(recording, command, kind, new OutputFile(output));
    }
}
