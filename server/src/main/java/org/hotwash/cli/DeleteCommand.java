package org.hotwash.cli;

import java.io.IOException;
import java.util.List;
import org.hotwash.app.OpenLibrary;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Annotations;
import org.hotwash.library.Library;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "delete", description = "Moves recordings to the trash, which keeps them for 30 days.")
final class DeleteCommand extends LibraryCommand {
    @Parameters(paramLabel = "ID", arity = "1..*")
    private List<String> ids;

    @Option(names = "--forever", description = "Delete them for good instead.")
    private boolean forever;

    @Option(names = "--undo", description = "Take them out of the trash instead.")
    private boolean undo;

    @Override
    void run() throws IOException {
        if (forever && undo) {
            throw badArgument("Give either --forever or --undo");
        }
        Settings settings = settings();
        OpenLibrary open;
        try {
            open = OpenLibrary.existing(settings);
        } catch (IOException failure) {
            if (!forever
                    || !Failures.isDiskFull(failure)
                    || settings.isSet(Settings.S3_URL)
                    || !Library.purgeWithoutCatalog(new FolderStore(settings.archiveFolder()), ids)) {
                throw failure;
            }
            ids.forEach(id -> out().println(id + " is deleted"));
            return;
        }
        try (open) {
            // All are found first, so that a mistyped id leaves everything as it was.
            for (String id : ids) {
                open.find(id, this::warn);
            }
            for (String id : ids) {
                out().println(id + " " + change(open.library(), id));
            }
        }
    }

    private String change(Library library, String id) throws IOException {
        if (forever) {
            library.purge(id, annotations -> true);
            return "is deleted";
        } else if (undo) {
            library.edit(id, Annotations::restore);
            return "is restored";
        }
        library.trash(id);
        return "is in the trash";
    }
}
