package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageWriter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a part's package, and offers it for publishing. Any thread may call it. */
record Packager(Library library, Publisher publisher) {
    private static final Logger LOG = LoggerFactory.getLogger(Packager.class);

    /** A part as it stood at one moment, so that it can be read while it grows. */
    record Input(Path journal, long length, JournalRecord.Opened opened, boolean full, String label) {
        static Input of(Part part, boolean full) {
            return new Input(
                    part.journal().path(),
                    part.journal().length(),
                    part.summary().opened(),
                    full,
                    part.label());
        }

        JournalAssembly assemble(RecordingSink sink) throws IOException {
            return JournalAssembly.read(journal, length, opened, full, sink);
        }
    }

    /** Gives what the next part starts from. */
    List<Update> build(Input input) throws IOException {
        RecordingId recording = input.opened().recording();
        Path draft = library.draft();
        try {
            JournalAssembly assembly;
            Manifest manifest;
            try (PackageWriter writer = new PackageWriter(draft)) {
                assembly = input.assemble(writer);
                manifest = writer.finish(recording, assembly.mission(), assembly.remarks(), assembly.entities());
            }
            Library.Added added = library.addRecorded(draft);
            LOG.info(
                    "Mission packaged: {}, {} s, {} entities, {} kB, in {}",
                    input.label(),
                    manifest.duration().toSeconds(),
                    assembly.entities().size(),
                    Files.size(added.file()) / 1000,
                    added.place());
            report(input.label(), assembly.remarks());
            return assembly.carry();
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void report(String label, Remarks remarks) {
        remarks.warnings()
                .forEach(warning -> LOG.warn("{}: {}: {}", label, Wording.ENGLISH.text(warning), warning.count()));
        if (!remarks.gaps().isEmpty()) {
            long missing =
                    remarks.gaps().stream().mapToLong(Remarks.Gap::messages).sum();
            LOG.warn("{}: {} of the game's messages never arrived", label, missing);
        }
    }

    void publish(String id) throws IOException {
        publisher.offer(id);
    }
}
