package org.hotwash.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.hotwash.assembly.Policy;
import org.hotwash.encoding.Json;
import org.hotwash.feed.FeedLimits;
import org.hotwash.feed.Message;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Update;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.Journal;
import org.hotwash.storage.JournalReader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One journal with its ledger: the makings of one recording. Its session guards it. */
record Part(int serial, Journal journal, Ledger ledger) {
    static final String SUFFIX = ".journal";

    /** From this share of a limit on, the next frame begins a new part, so that no frame need be split between two. */
    private static final double NEARLY_FULL = 0.9;

    private static final Logger LOG = LoggerFactory.getLogger(Part.class);

    static Part create(Path folder, int serial, JournalRecord.Opened opened) throws IOException {
        Path file = folder.resolve(String.format(Locale.ROOT, "%06d", serial) + SUFFIX);
        return new Part(serial, Journal.create(file, RecordCodec.write(opened)), new Ledger(opened));
    }

    static Part recover(Path file) throws IOException {
        long length = Files.size(file);
        Ledger ledger = new Ledger(
                JournalRecord.Opened.first(Files.getLastModifiedTime(file).toMillis(), true, Policy.EVERYTHING));
        JournalReader.Scan scan;
        try (JournalReader reader = new JournalReader(file, length)) {
            scan = reader.scan(
                    (payload, offset) -> ledger.apply(RecordCodec.read(payload, RecordCodec.UpdateLocator.NONE)));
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
        return new Part(serial, new Journal(file, scan.soundLength()), ledger);
    }

    void append(JournalRecord record) throws IOException {
        journal.append(RecordCodec.write(record));
        ledger.apply(record);
    }

    /** The frame with which a next part must begin before this message is journaled, or 0 if this part goes on. */
    int cutBefore(Message message) {
        if (message.updates().stream().anyMatch(Update.End.class::isInstance)) {
            return 0;
        }
        double used = Math.max(used(), ledger.size().entities() / (double) FeedLimits.ENTITIES);
        int cut = ledger.coverage().overrunBy(message, used >= NEARLY_FULL);
        return cut > 0 || hasRoomFor(message) ? cut : ledger.coverage().nextFrame();
    }

    boolean hasRoomFor(Message message) {
        return used() < 1 && ledger.size().entitiesWith(message) <= FeedLimits.ENTITIES;
    }

    private double used() {
        return Math.max(
                ledger.size().tablesUsed(),
                Math.max(
                        ledger.holes() / (double) FeedLimits.SEQUENCE_HOLES,
                        journal.length() / (double) JournalAssembly.LONGEST_JOURNAL));
    }

    /** One that follows a full part has begun even if its first message could not be written. */
    boolean hasBegun() {
        return ledger.revision() > 0 || terms().firstFrame() > 0;
    }

    Terms terms() {
        return ledger.opened().terms();
    }

    RecordingId recording() {
        return ledger.opened().recording();
    }

    void delete() throws IOException {
        journal.close();
        DurableFiles.delete(journal.path());
    }

    /** How the log names it. The title is quoted as JSON, so that it cannot forge a line. */
    String label() {
        String title = new String(Json.bytes(ledger.start().info().title()), UTF_8);
        return title + (recording().part() > 1 ? " part " + recording().part() : "") + " ["
                + recording().id() + "]";
    }
}
