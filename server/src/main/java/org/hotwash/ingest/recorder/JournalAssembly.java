package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.hotwash.io.file.JournalReader;
import org.hotwash.mission.Entity;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;

/**
 * The recording in a journal, whatever the order in which its messages came.
 *
 * <p>A first pass notes each update's frame and offset, in eight bytes. The second reads them back in frame order,
 * where a retry lies beside its original and is dropped. Both decode, since no frame can be written before each
 * entity's declaration and last row are known, and those may lie anywhere.
 *
 * @param carry the state from which a next part goes on
 */
record JournalAssembly(MissionInfo mission, Remarks remarks, List<Entity> entities, List<Update> carry) {
    private static final int OFFSET_BITS = 34;
    private static final int RANK_BITS = 2;

    /** Half of what an offset can address. A session starts a new part at this length. */
    static final long LONGEST_JOURNAL = 1L << (OFFSET_BITS - 1);

    /** Reads the journal as it stood at this length. A full part is one that its mission outlasted. */
    static JournalAssembly read(
            Path journal, long length, JournalRecord.Opened opened, boolean full, RecordingSink sink)
            throws IOException {
        JournalSummary summary = new JournalSummary(opened);
        Assembler assembler = new Assembler(sink, Assembler.Numbering.of(opened.recording()));
        LongStream.Builder index = LongStream.builder();
        List<Update> carried = new ArrayList<>();
        try (JournalReader reader = new JournalReader(journal, length)) {
            JournalReader.Scan scan = reader.scan((payload, payloadOffset) -> {
                JournalRecord record = RecordCodec.read(payload, (update, offset) -> {
                    assembler.preview(update);
                    index.add(key(update, payloadOffset + offset));
                });
                summary.apply(record);
                if (record instanceof JournalRecord.Carried previous) {
                    carried.clear();
                    carried.addAll(previous.state());
                }
            });
            assembler.setPolicy(opened.settings().policy(), summary.start().info());
            assembler.resume(carried);
            replay(reader, index.build().sorted().toArray(), assembler);
            long lost = scan.damagedBytes() + length - scan.soundLength();
            if (lost > 0) {
                assembler.accept(new Update.Warning(0, Remarks.Warning.of("warning.bytesLost", lost)));
            }
        }
        if (!full && !summary.isMissionOver()) {
            assembler.accept(new Update.Warning(0, Remarks.Warning.of("warning.noEnd", 1)));
        }
        Remarks remarks = assembler.finish(full ? "continued" : summary.endReason(), summary.gaps());
        return new JournalAssembly(
                assembler.describe(summary.start().info()), remarks, assembler.entities(), assembler.carry());
    }

    private static long key(Update update, long offset) {
        return ((long) update.frame() << RANK_BITS | Assembler.rank(update)) << OFFSET_BITS | offset;
    }

    private static void replay(JournalReader reader, long[] keys, Assembler assembler) throws IOException {
        Set<Long> marks = new HashSet<>();
        int frame = 0;
        for (long key : keys) {
            RecordCodec.MarkedUpdate next = RecordCodec.readUpdate(reader.sizedAt(key & ((1L << OFFSET_BITS) - 1)));
            if (next.update().frame() != frame) {
                frame = next.update().frame();
                marks = new HashSet<>();
            }
            if (next.mark() == 0 || marks.add(next.mark())) {
                assembler.accept(next.update());
            }
        }
    }
}
