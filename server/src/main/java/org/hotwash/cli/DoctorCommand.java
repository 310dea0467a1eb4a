package org.hotwash.cli;

import java.io.IOException;
import java.util.Optional;
import org.hotwash.app.Stores;
import org.hotwash.app.operation.Doctor;
import org.hotwash.io.database.Database;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description =
                "Tries the folders, ports, stores, OCAP2 server and relays that the settings name, and says how to mend what fails. It changes nothing.",
        modelTransformer = SettingFlags.Everything.class)
final class DoctorCommand extends Subcommand {

    @Override
    void run() {
        Settings settings = settings();
        Doctor doctor = new Doctor(settings, this::print);
        doctor.examineFolders();
        doctor.examinePorts();
        try (Stores stores = Stores.of(settings)) {
            if (settings.isSet(Settings.DATABASE_URL)) {
                doctor.examine(
                        "The database",
                        "Check DATABASE_URL. The database must exist, and its user be allowed to make tables.",
                        () -> Database.examine(settings.get(Settings.DATABASE_URL)));
            }
            if (stores.hasBucket()) {
                doctor.examine(
                        "The bucket", "Check HOTWASH_S3_URL, the region and the keys. The bucket must exist.", () -> {
                            stores.bucket().examine();
                            return stores.bucket().placeOf("") + " can be written, listed and read";
                        });
            }
            doctor.examine("Who may record", "Mend what is named.", () -> whoMayRecord(settings, stores));
        }
        doctor.examineOcap();
        doctor.examineRelays();
    }

    private static String whoMayRecord(Settings settings, Stores stores) throws IOException {
        if (settings.isSet(Settings.INGEST_KEY)
                || !stores.credentialsToRead().serverKeys().isEmpty()) {
            return "game servers that send a key";
        }
        Optional<String> warning = stores.exposure().warning();
        if (warning.isEmpty()) {
            return "only loopback and private addresses, and not through a proxy, since there is no ingest key";
        } else if (settings.isSet(Settings.LOGGER_SERVER) || settings.isSet(Settings.LOGGER_PORT)) {
            return "only the logger's relays, since the site is public and there is no ingest key";
        }
        throw new IOException(warning.get());
    }

    private void print(Doctor.Finding finding) {
        out().println((finding.remedy().isEmpty() ? "ok       " : "PROBLEM  ")
                + Terminal.plain(finding.subject() + ": " + finding.state()));
        if (!finding.remedy().isEmpty()) {
            markFailed();
            out().println("         " + Terminal.plain(finding.remedy()));
        }
        out().flush();
    }
}
