package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.hotwash.export.ExportFormat;
import org.hotwash.export.csv.CsvExport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a recording in another format.", modelTransformer = FormatFlag.class)
final class ExportCommand extends Subcommand {
    enum Separator {
        COMMA,
        SEMICOLON
    }

    @Parameters(paramLabel = "ID", description = RecordingArgument.HELP)
    private String recording;

    @Option(names = "--format", paramLabel = "FORMAT")
    private String format = ExportFormat.OCAP2.key();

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
    void run() throws IOException {
        ExportFormat chosen = FormatFlag.choose(spec, format);
        if (chosen.equals(ExportFormat.CSV)) {
            chosen = ExportFormat.csv(csv());
        } else if (table != null || separator != null) {
            throw badArgument("--table and --separator need --format csv");
        }
        RecordingArgument.write(recording, spec, chosen, new OutputFile(output));
    }

    private CsvExport csv() {
        boolean single = output.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        return new CsvExport(
                table == null && single ? CsvExport.Table.PEOPLE : table, separator == Separator.SEMICOLON);
    }
}
