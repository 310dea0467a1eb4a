package org.hotwash.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.hotwash.assembly.Policy;
import org.hotwash.encoding.Json;
import org.hotwash.mission.RecordingId;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.Journal;
import org.hotwash.storage.JournalReader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One journal with its ledger: the makings of one recording. Its session guards it. */
record Part(int serial, Journal journal, Ledger ledger) {
    static final String SUFFIX = ".journal";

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
