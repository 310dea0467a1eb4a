package org.hotwash.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.hotwash.app.OpenLibrary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "reindex",
        description = "Rebuilds the catalog from the archive folder. Edits are kept.",
        modelTransformer = SettingFlags.Folders.class)
final class ReindexCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        List<String> complaints = new ArrayList<>();
        try (OpenLibrary open = OpenLibrary.existing(SettingFlags.read(command))) {
            open.database().repair();
            command.commandLine().getOut().println("Recordings in the catalog: " + open.scan(true, complaints::add));
        }
        complaints.forEach(complaint -> Terminal.complain(command, complaint));
        return complaints.isEmpty() ? 0 : 1;
    }
}
