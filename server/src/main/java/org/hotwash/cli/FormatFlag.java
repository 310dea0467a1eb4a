package org.hotwash.cli;

import java.util.List;
import java.util.stream.Stream;
import org.hotwash.export.ExportFormat;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The {@code --format} of the commands that write a recording out. */
final class FormatFlag implements IModelTransformer {
    /** Lists the formats in the help, and adds the settings that outputs need. */
    @Override
    public CommandSpec transform(CommandSpec command) {
        OptionSpec flag = command.findOption("--format");
        Stream<String> lines = formatsOf(command).stream().map(format -> format.key() + ": " + format.help());
        String[] help = Stream.concat(lines, Stream.of(flag.description())).toArray(String[]::new);
        // All are added again, so that they keep their order.
        for (OptionSpec option : List.copyOf(command.options())) {
            if (!option.inherited()) {
                command.remove(option)
                        .addOption(
                                option.equals(flag)
                                        ? flag.toBuilder().description(help).build()
                                        : option);
            }
        }
        return new SettingFlags.Output().transform(command);
    }

    private static List<ExportFormat> formatsOf(CommandSpec command) {
        return command.name().equals("report") ? ExportFormat.REPORTS : ExportFormat.EXPORTS;
    }

    static ExportFormat choose(CommandSpec command, String key) {
        List<ExportFormat> formats = formatsOf(command);
        for (ExportFormat format : formats) {
            if (format.key().equalsIgnoreCase(key)) {
                return format;
            }
        }
        String keys = String.join(", ", formats.stream().map(ExportFormat::key).toList());
        throw new ParameterException(
                command.commandLine(), "--format must be one of " + keys + ", but was '" + key + "'");
    }
}
