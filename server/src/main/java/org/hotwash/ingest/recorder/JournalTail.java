package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.io.file.JournalReader;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.UpdateScrubber;
import org.jspecify.annotations.Nullable;

/** Follows a growing journal in order of arrival, and feeds an {@link Assembler} as a live view needs. */
public final class JournalTail {
    /** A frame may come in several requests, so an entity is not taken for gone the moment that it lacks a row. */
    private static final int GRACE_FRAMES = 2;

    private final Assembler assembler;
    private long offset;
    private List<Update> carried = List.of();
    private @Nullable Path journal;
    private Blocklist withheld = Blocklist.EMPTY;
    private UpdateScrubber scrubber = UpdateScrubber.numbering(withheld);

    public JournalTail(Assembler assembler) {
        this.assembler = assembler;
    }

    /** Reads what had arrived by a time, in milliseconds since 1970. True if there was anything new. */
    public boolean advance(PartStatus partStatus, long arrivedBy) throws IOException {
        long before = offset;
        if (journal != null && !journal.equals(partStatus.journal())) {
            throw new IOException("its journal was replaced");
        } else if (journal != null && !withheld.equals(partStatus.withheld())) {
            throw new IOException("a player has been anonymised");
        }
        if (offset < partStatus.journalLength() && !partStatus.awaitsCarry()) {
            // Opened each time, so that Windows lets the journal be deleted.
            try (JournalReader reader = new JournalReader(partStatus.journal(), partStatus.journalLength())) {
                if (journal == null) {
                    begin(partStatus, reader);
                }
                offset = reader.scan(offset, (payload, at) -> take(payload, arrivedBy))
                        .soundLength();
            }
        }
        return offset > before;
    }

    /** What the part before handed over may lie anywhere, and counts from the beginning. */
    private void begin(PartStatus partStatus, JournalReader reader) throws IOException {
        journal = partStatus.journal();
        withheld = partStatus.withheld();
        scrubber = UpdateScrubber.numbering(withheld);
        assembler.setPolicy(partStatus.policy(), partStatus.mission());
        reader.scan((payload, at) -> {
            if (RecordCodec.isCarried(payload)) {
                carried = ((JournalRecord.Carried) RecordCodec.read(payload)).state();
            }
        });
        carried = scrubbed(carried);
    }

    private List<Update> scrubbed(List<Update> updates) throws IOException {
        if (withheld.isEmpty()) {
            return updates;
        }
        updates.forEach(scrubber::meet);
        return scrubber.scrubAll(updates);
    }

    private boolean take(byte[] payload, long arrivedBy) throws IOException {
        JournalRecord record = RecordCodec.read(payload);
        if (record instanceof JournalRecord.Received received) {
            if (received.at() > arrivedBy) {
                return false;
            }
            for (FeedMessage message : received.messages()) {
                for (Update update : scrubbed(message.updates())) {
                    feed(update);
                }
            }
        }
        return true;
    }

    private void feed(Update update) throws IOException {
        assembler.preview(update);
        if (update instanceof Update.Frame rows) {
            assembler.preview(new Update.Frame(
                    rows.frame() + GRACE_FRAMES, rows.ms(), rows.changesOnly(), rows.samples(), List.of(), List.of()));
            // Held back until now, since the first frame fixes the numbering.
            assembler.resume(carried);
            carried = List.of();
        }
        assembler.accept(update);
    }
}
