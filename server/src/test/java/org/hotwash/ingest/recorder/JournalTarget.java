package org.hotwash.ingest.recorder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.fuzz.Seeds;
import org.hotwash.fuzz.Target;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.io.file.Journal;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.recording.PackageWriter;

/** A journal's own bytes, or else records between separators, which are given sound checksums. */
public final class JournalTarget implements Target {
    private static final String SEPARATOR = "<>";
    private static final JournalRecord.Opened OPENED = new JournalRecord.Opened(
            RecordingId.ofContent(1),
            0,
            true,
            false,
            (Update.Start) Seeds.updates().get(0),
            List.of(new ReceivedNumbers.Run(1, 1, 0, 0)),
            List.of(7L),
            PartSettings.first(Policy.EVERYTHING));

    @Override
    public List<byte[]> seeds(Path scratch) throws IOException {
        List<byte[]> records = Stream.of(
                        OPENED,
                        new JournalRecord.Carried(Seeds.updates().subList(1, 4)),
                        new JournalRecord.Received(0, List.of(FeedMessage.numbered(3, Seeds.updates()))),
                        new JournalRecord.Published())
                .map(RecordCodec::write)
                .toList();
        String joined =
                records.stream().map(record -> new String(record, ISO_8859_1)).collect(Collectors.joining(SEPARATOR));
        return List.of(joined.getBytes(ISO_8859_1), Files.readAllBytes(write(scratch, records)));
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        String text = new String(input, ISO_8859_1);
        Path file = text.startsWith("HWJ")
                ? Files.write(scratch.resolve("000001.journal"), input)
                : write(
                        scratch,
                        Stream.of(text.split(SEPARATOR, -1))
                                .map(record -> record.getBytes(ISO_8859_1))
                                .toList());
        try {
            Part part = Part.recover(file);
            part.journal().close();
            part.label();
            JournalAssembly.read(file, Files.size(file), part.summary().opened(), false, RecordingSink.DISCARD);
            return true;
        } catch (IOException refusal) {
            return false;
        }
    }

    static Path write(Path scratch, List<byte[]> records) throws IOException {
        try (Journal journal = new Journal(scratch.resolve("000001.journal"), 0)) {
            for (byte[] record : records) {
                journal.append(record);
            }
            return journal.path();
        }
    }

    static void verifyPackageOf(Path journal, JournalRecord.Opened opened) throws IOException {
        Path file = journal.resolveSibling("made.zip");
        try (PackageWriter writer = new PackageWriter(file)) {
            JournalAssembly made = JournalAssembly.read(journal, Files.size(journal), opened, false, writer);
            writer.finish(opened.recording(), made.mission(), made.remarks(), made.entities());
            RecordCodec.read(RecordCodec.write(new JournalRecord.Carried(made.carry())));
        }
        PackageVerifier.verify(file);
    }
}
