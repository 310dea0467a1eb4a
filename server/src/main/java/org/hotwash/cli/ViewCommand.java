package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.app.TemporaryServer;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.library.Importer;
import org.hotwash.mission.MissionInfo;
import org.hotwash.review.PackedReview;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        description = "Shows one recording in the browser, on the maps of your library, without adding it there.")
final class ViewCommand extends LibraryCommand {
    @Parameters(paramLabel = "FILE", description = "A package, or an OCAP v1 recording.")
    private Path file;

    @Override
    void run() throws IOException, InterruptedException {
        TemporaryServer server = TemporaryServer.start(0);
        try {
            Importer.Change shown = (manifest, annotations) -> {
                annotations.restore();
                annotations.hidden = false;
            };
            Importer.Result result =
                    PackedReview.importer(server.library()).add(file, String.valueOf(file.getFileName()), shown);
            MissionInfo mission = result.manifest().mission();
            server.borrowMaps(atlas(), mission);
            MapsFetchCommand.nameWorldsWithoutMap(this, atlas(), List.of(mission));
            String url = server.url() + "r/" + result.id();
            out().println(url);
            err().println("Press Ctrl-C to stop.");
            Terminal.openInBrowser(url);
        } catch (BadRecordingException bad) {
            throw new IOException(file + ": " + bad.getMessage(), bad);
        }
        Thread.currentThread().join();
    }
}
