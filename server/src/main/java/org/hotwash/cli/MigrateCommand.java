package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hotwash.library.Migration;
import org.hotwash.library.OcapInstallation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "migrate",
        description =
                "Takes over the recordings of an OCAP2 web server, with their titles, tags, dates and links, and its maps. It changes nothing there.",
        modelTransformer = SettingFlags.Folders.class)
final class MigrateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "The folder that holds OCAP2's database and its data folder.")
    private Path folder;

    @Option(names = "--no-maps", description = "Leave its maps, whose copies take as much disk again.")
    private boolean withoutMaps;

    @Override
    public Integer call() throws IOException {
        try (OpenLibrary open = OpenLibrary.of(SettingFlags.read(command))) {
            OcapInstallation source = OcapInstallation.read(folder);
            Migration migration = new Migration(open.library(), source);
            for (OcapInstallation.Operation row : migration.rowsWithoutFile()) {
                Terminal.warn(
                        command, "OCAP2 lists \"" + row.title() + "\", but has no file for it: " + row.filename());
            }
            for (Migration.Step step : migration.steps()) {
                if (step.rows().isEmpty()) {
                    Terminal.warn(command, step.file() + " is not in OCAP2's list, so it comes in hidden");
                }
            }
            int exitCode;
            try (ImportRun run = new ImportRun(command, migration.steps().size())) {
                migration.steps().forEach(step -> run.take(step.file(), () -> migration.take(step)));
                exitCode = run.exitCode();
            }
            if (!withoutMaps) {
                source.mapsFolder().ifPresent(maps -> MapRun.migrate(command, maps));
            }
            return exitCode;
        }
    }
}
