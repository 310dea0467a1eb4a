package org.hotwash.ingest.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Journal;
import org.hotwash.io.file.JournalReader;
import org.hotwash.io.json.Json;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Policy;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One journal with its summary: the makings of one recording. Its session guards it. */
record Part(int serial, Journal journal, JournalSummary summary) {
    static final String SUFFIX = ".journal";

    /** From this share of a limit on, the next frame begins a new part, so that no frame need be split between two. */
    private static final double NEARLY_FULL = 0.9;

    private static final Logger LOG = LoggerFactory.getLogger(Part.class);

    static Part create(Path folder, int serial, JournalRecord.Opened opened) throws IOException {
        Path file = folder.resolve(String.format(Locale.ROOT, "%06d", serial) + SUFFIX);
        return new Part(serial, Journal.create(file, RecordCodec.write(opened)), new JournalSummary(opened));
    }

    static Part recover(Path file) throws IOException {
        long length = Files.size(file);
        JournalSummary summary = new JournalSummary(
                JournalRecord.Opened.first(Files.getLastModifiedTime(file).toMillis(), true, Policy.EVERYTHING));
        JournalReader.Scan scan;
        try (JournalReader reader = new JournalReader(file, length)) {
            scan = reader.scan((payload, offset) -> summary.apply(RecordCodec.read(payload)));
        }
        if (scan.soundLength() < length) {
            LOG.warn(
                    "{} ended in {} bytes of an unfinished write, which are dropped",
                    file,
                    length - scan.soundLength());
        }
        if (scan.damagedBytes() > 0) {
            LOG.warn("{} has {} damaged bytes; all around them is kept", file, scan.damagedBytes());
        }
        int serial = Integer.parseInt(file.getFileName().toString().replace(SUFFIX, ""));
        return new Part(serial, new Journal(file, scan.soundLength()), summary);
    }

    void append(JournalRecord record) throws IOException {
        journal.append(RecordCodec.write(record));
        summary.apply(record);
    }

    /** The frame with which a next part must begin before this message is journaled, or 0 if this part goes on. */
    int cutBefore(FeedMessage message) {
        if (message.updates().stream().anyMatch(Update.End.class::isInstance)) {
            return 0;
        }
        double used = Math.max(used(), summary.size().entities() / (double) FeedLimits.ENTITIES);
        int cut = summary.coverage().overrunBy(message, used >= NEARLY_FULL);
        return cut > 0 || hasRoomFor(message) ? cut : summary.coverage().nextFrame();
    }

    boolean hasRoomFor(FeedMessage message) {
        return used() < 1 && summary.size().entitiesWith(message) <= FeedLimits.ENTITIES;
    }

    private double used() {
        return Math.max(
                summary.size().tablesUsed(),
                Math.max(
                        summary.holes() / (double) FeedLimits.SEQUENCE_HOLES,
                        journal.length() / (double) JournalAssembly.LONGEST_JOURNAL));
    }

    /** One that follows a full part has begun even if its first message could not be written. */
    boolean hasBegun() {
        return summary.revision() > 0 || settings().firstFrame() > 0;
    }

    PartSettings settings() {
        return summary.opened().settings();
    }

    RecordingId recording() {
        return summary.opened().recording();
    }

    void delete() throws IOException {
        journal.close();
        DurableFiles.delete(journal.path());
    }

    /** How the log names it. The title is quoted as JSON, so that it cannot forge a line. */
    String label() {
        String title = new String(Json.bytes(summary.start().info().title()), UTF_8);
        return title + (recording().part() > 1 ? " part " + recording().part() : "") + " ["
                + recording().id() + "]";
    }
}
