package org.hotwash.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Remarks;
import org.hotwash.recording.PackagePlayback;
import org.hotwash.recording.PackageReader;
import org.hotwash.simulator.client.PacedSender;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Sends an OCAP v1 file or a package through the feed, as a game server would have.")
final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "An OCAP v1 recording, gzipped or plain, or a package.")
    private Path file;

    @Mixin
    private FeedOptions feed;

    @Override
    void run() throws IOException {
        if (PackageReader.looksLikePackage(file)) {
            replay(file);
            return;
        }
        // An OCAP file is in order of entity, and a package in order of time.
        Path converted = Files.createTempFile("hotwash-replay-", ".zip");
        try (InputStream in = Files.newInputStream(file)) {
            OcapImport.toPackage(in, Instant.now().truncatedTo(ChronoUnit.SECONDS), converted);
            replay(converted);
        } catch (BadRecordingException bad) {
            throw new IOException(file + ": " + bad.getMessage(), bad);
        } finally {
            Files.deleteIfExists(converted);
        }
    }

    private void replay(Path packageFile) throws IOException {
        try (PackageReader reader = PackageReader.open(packageFile)) {
            for (Remarks.Warning warning : reader.manifest().remarks().warnings()) {
                warn(Wording.ENGLISH.text(warning) + ": " + warning.count());
            }
            PacedSender sender = feed.connect();
            PackagePlayback.play(reader, sender::send);
            out().println("Sent " + sender.framesSent() + " frames");
        }
    }
}
