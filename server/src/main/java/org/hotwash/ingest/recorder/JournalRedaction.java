package org.hotwash.ingest.recorder;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Journal;
import org.hotwash.io.file.JournalReader;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.Scrubber;
import org.hotwash.privacy.UpdateScrubber;

/**
 * A draft of a journal without the anonymised players. It has every record, number and mark of the original, so late
 * data and retries are taken as before. Closing it deletes a draft that was not used.
 */
final class JournalRedaction implements Closeable {
    private static final int MOST_DAMAGE_KEPT = 16 << 20;

    final Path journal;
    final long length;
    final Path draft;
    /** Of the draft. */
    final JournalSummary summary = new JournalSummary(JournalRecord.Opened.first(0, true, Policy.EVERYTHING));

    private final Scrubber scrubber;
    private final UpdateScrubber updates;
    private final BooleanSupplier mustGiveWay;
    private boolean changed;

    JournalRedaction(Path journal, long length, Blocklist blocklist, BooleanSupplier mustGiveWay) {
        this.journal = journal;
        this.length = length;
        this.mustGiveWay = mustGiveWay;
        draft = DurableFiles.draftOf(journal);
        scrubber = new Scrubber(blocklist);
        updates = new UpdateScrubber(scrubber, Scrubber::hashed);
    }

    /**
     * False if the journal holds none of them.
     *
     * @throws InterruptedIOException if it had to give way
     */
    boolean write() throws IOException {
        try (JournalReader reader = new JournalReader(journal, length)) {
            JournalReader.Scan scan = reader.scan((payload, offset) -> meet(read(payload)));
            // Damaged bytes may hold a name. Zeros in their stead keep the recording's warning.
            byte[] damage = new byte[(int) Math.min(scan.damagedBytes(), MOST_DAMAGE_KEPT)];
            changed = damage.length > 0;
            try (Journal copy = new Journal(Files.write(draft, damage), damage.length)) {
                reader.scan((payload, offset) -> {
                    JournalRecord original = read(payload);
                    JournalRecord record = scrub(original);
                    boolean differs = !record.equals(original);
                    changed |= differs;
                    copy.append(differs ? RecordCodec.write(record) : payload);
                    summary.apply(record);
                });
            }
            return changed;
        }
    }

    private JournalRecord read(byte[] payload) throws IOException {
        if (mustGiveWay.getAsBoolean()) {
            throw new InterruptedIOException();
        }
        return RecordCodec.read(payload);
    }

    private void meet(JournalRecord record) {
        if (record instanceof JournalRecord.Received received) {
            received.messages().forEach(message -> message.updates().forEach(updates::meet));
        } else if (record instanceof JournalRecord.Carried carried) {
            carried.state().forEach(updates::meet);
        }
    }

    private JournalRecord scrub(JournalRecord record) throws IOException {
        if (record instanceof JournalRecord.Received received) {
            List<FeedMessage> messages = new ArrayList<>();
            for (FeedMessage message : received.messages()) {
                messages.add(message.with(updates.scrubAll(message.updates())));
            }
            return new JournalRecord.Received(received.at(), messages);
        } else if (record instanceof JournalRecord.Carried carried) {
            return new JournalRecord.Carried(updates.scrubAll(carried.state()));
        }
        return record instanceof JournalRecord.Opened opened
                ? scrubber.copyOf(opened, JournalRecord.Opened.class)
                : record;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
