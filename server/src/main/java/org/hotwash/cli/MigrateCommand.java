package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.app.OpenLibrary;
import org.hotwash.library.OcapInstallation;
import org.hotwash.library.OcapMigration;
import org.hotwash.library.OcapSite;
import org.hotwash.mission.MissionInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "migrate",
        description =
                "Takes over the recordings of an OCAP2 web server, with their titles, tags, dates and links, and its maps. It changes nothing there.")
final class MigrateCommand extends LibraryCommand {
    @Parameters(paramLabel = "DIR", description = "The folder that holds OCAP2's database and its data folder.")
    private Path folder;

    @Option(names = "--no-maps", description = "Leave its maps, whose copies take as much disk again.")
    private boolean withoutMaps;

    @Override
    void run() throws IOException {
        try (OpenLibrary open = OpenLibrary.of(settings())) {
            OcapInstallation source = OcapInstallation.read(folder);
            OcapMigration migration = new OcapMigration(open.library(), source);
            migration.takeSettings();
            describe(source.site());
            for (OcapMigration.Step step : migration.steps()) {
                if (step.rows().isEmpty()) {
                    warn(step.file() + " is not in OCAP2's list, so it comes in hidden");
                }
            }

            List<MissionInfo> missions;
            try (FileImports imports = new FileImports(this, migration.steps().size())) {
                for (OcapInstallation.Operation row : migration.rowsWithoutFile()) {
                    if (source.hasProtobuf(row)) {
                        imports.fail("OCAP2 has \"" + row.title()
                                + "\" only as Protobuf, which Hotwash cannot read. Keep that folder, and put "
                                + row.filename() + ".json.gz back from a backup or the game server");
                    } else {
                        warn("OCAP2 lists \"" + row.title() + "\", but has no file for it: " + row.filename());
                    }
                }
                for (OcapMigration.Step step : migration.steps()) {
                    imports.take(step.file(), () -> migration.take(step));
                }
                missions = imports.missions();
            }
            if (!withoutMaps) {
                source.mapsFolder().ifPresent(maps -> MapImports.migrate(this, maps));
            }
            MapsFetchCommand.nameWorldsWithoutMap(this, atlas(), missions);
        }
    }

    private void describe(OcapSite site) {
        if (site.hideKills()) {
            say("OCAP2 hid kill counts, so its recordings hide them here. From the next start of Hotwash, all other"
                    + " recordings do too, unless you set HOTWASH_HIDE_KILLS.");
        }
        if (!site.prefix().isEmpty()) {
            say("OCAP2's site was under " + site.prefix() + ", so links and uploads work there too. You do not need"
                    + " HOTWASH_URL_PREFIX for them.");
        }
    }

    private void say(String text) {
        err().println(Terminal.plain(text));
    }
}
