package org.hotwash.cli;

import java.io.IOException;
import java.util.Locale;
import org.hotwash.app.OpenLibrary;
import org.hotwash.export.report.ReportText;
import org.hotwash.library.Entry;
import org.hotwash.library.Query;
import org.hotwash.mission.MissionInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "Lists the recordings, newest first.")
final class ListCommand extends LibraryCommand {
    @Parameters(paramLabel = "TEXT", arity = "0..1", description = "Part of a title, or of a player's name.")
    private String text = "";

    @Option(names = "--trash", description = "List the trash instead.")
    private boolean trash;

    @Override
    void run() throws IOException {
        Query query = new Query();
        query.text = text;
        query.trash = trash;
        query.withHidden = true;
        try (OpenLibrary open = OpenLibrary.existing(settings())) {
            open.scan(false, this::warn);
            for (Entry entry : open.library().catalog().list(query).entries()) {
                out().println(Terminal.plain(line(entry)));
            }
        }
    }

    private static String line(Entry entry) {
        MissionInfo mission = entry.mission();
        return String.format(
                Locale.ROOT,
                "%s  %-20s  %8s  %3d players  %-14s  %s%s%s",
                entry.id(),
                Terminal.start(mission),
                ReportText.clock(entry.summary().durationMs() / 1000.0),
                entry.summary().players(),
                mission.world(),
                mission.title(),
                entry.annotations().hides() ? "  (hidden)" : "",
                entry.annotations().pins() ? "  (pinned)" : "");
    }
}
