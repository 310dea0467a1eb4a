package org.hotwash.publish;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.io.file.Drafts;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.publish.Outcome.Result;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;

/**
 * Uploads recordings to OCAP2. That adds a row to its public list before it stores the file, and never takes the row back.
 * So after an unclear answer the file itself decides, and a server that cannot store is not asked again and again.
 */
record OcapUploads(OcapWeb web, Library library, Path scratch) implements Destination {
    private static final int MAX_DEAD_ROWS = 2;

    @Override
    public Optional<Outcome> check(Delivery delivery, boolean insisting) throws IOException {
        if (delivery.unanswered() > 0) {
            // The rest of the name follows the title, which may have changed since.
            Optional<List<String>> rows = web.rowsEndingIn(delivery.id() + delivery.suffix());
            for (String name : rows.orElse(List.of()).stream().distinct().toList()) {
                if (web.holdsWhole(name)) {
                    return Optional.of(new Outcome(Result.DELIVERED, "to " + web.address()));
                }
            }
            if (!insisting && rows.map(List::size).orElse(delivery.unanswered()) >= MAX_DEAD_ROWS) {
                return Optional.of(
                        new Outcome(
                                Result.STOPPED,
                                "OCAP2 did not store the file, and each try adds a dead row to its list. Check its disk and its"
                                        + " data folder. Then choose Upload to OCAP2 in this recording's menu, or restart Hotwash"));
            }
        }
        // An export takes seconds, which a server that is still down is not worth.
        if (delivery.attempts() > 0) {
            web.requireReady();
        }
        return Optional.empty();
    }

    @Override
    public Request prepare(Entry entry, Delivery delivery) throws IOException {
        Path file = Drafts.newIn(scratch, "upload");
        Manifest manifest;
        try (PackageReader source = library.open(entry, false);
                OutputStream out = Files.newOutputStream(file)) {
            manifest = source.manifest();
            OcapExport.write(source, out, scratch);
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            Files.deleteIfExists(file);
            throw failure;
        }
        return new Request() {
            @Override
            public Outcome send() throws IOException {
                return web.upload(manifest, manifest.fileStem() + delivery.suffix() + ".json", file);
            }

            @Override
            public void close() throws IOException {
                Files.deleteIfExists(file);
            }
        };
    }
}
