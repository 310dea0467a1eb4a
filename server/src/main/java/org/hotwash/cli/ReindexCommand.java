package org.hotwash.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.app.OpenLibrary;
import picocli.CommandLine.Command;

@Command(name = "reindex", description = "Rebuilds the catalog from the archive folder. Edits are kept.")
final class ReindexCommand extends LibraryCommand {
    @Override
    void run() throws IOException {

        List<String> complaints = new ArrayList<>();
        try (OpenLibrary open = OpenLibrary.existing(settings())) {
            open.database().repair();
            out().println("Recordings in the catalog: " + open.scan(true, complaints::add));
        }
        complaints.forEach(this::complain);
    }
}
