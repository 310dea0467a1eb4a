package org.hotwash.cli;

import java.io.IOException;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.hotwash.app.OpenLibrary;
import org.hotwash.export.report.ReportText;
import org.hotwash.library.Entry;
import org.hotwash.library.Query;
import org.hotwash.mission.MissionInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "list",
        description = "Lists the recordings, newest first.",
        modelTransformer = SettingFlags.Folders.class)
final class ListCommand implements Callable<Integer> {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "TEXT", arity = "0..1", description = "Part of a title, or of a player's name.")
    private String text = "";

    @Option(names = "--trash", description = "List the trash instead.")
    private boolean trash;

    @Override
    public Integer call() throws IOException {
        Query query = new Query();
        query.text = text;
        query.trash = trash;
        query.withHidden = true;
        try (OpenLibrary open = OpenLibrary.existing(SettingFlags.read(command))) {
            open.scan(false, Terminal.warnings(command));
            open.library()
                    .catalog()
                    .list(query)
                    .entries()
                    .forEach(entry -> command.commandLine().getOut().println(Terminal.plain(line(entry))));
        }
        return 0;
    }

    private static String line(Entry entry) {
        MissionInfo mission = entry.mission();
        return String.format(
                Locale.ROOT,
                "%s  %s  %8s  %3d players  %-14s  %s%s%s",
                entry.id(),
                TIME.format(mission.startedAt()),
                ReportText.clock(entry.summary().durationMs() / 1000.0),
                entry.summary().players(),
                mission.world(),
                mission.title(),
                entry.annotations().hides() ? "  (hidden)" : "",
                entry.annotations().pins() ? "  (pinned)" : "");
    }
}
