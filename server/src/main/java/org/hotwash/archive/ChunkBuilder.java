package org.hotwash.archive;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;

/** Snapshots on their way into a chunk. */
final class ChunkBuilder {
    /** About 130 kB if everything moves, which leaves room for the manifest and entities within 300 kB. */
    private static final int FULL_ROWS = 40_000;

    private final List<Snapshot> snapshots = new ArrayList<>();
    private int rows;

    void add(Snapshot snapshot) {
        snapshots.add(snapshot);
        for (Sample sample : snapshot.samples()) {
            rows += 1 + sample.crew().size() / 8;
        }
    }

    boolean isEmpty() {
        return snapshots.isEmpty();
    }

    boolean isFull() {
        return rows >= FULL_ROWS || snapshots.size() == TrackChunk.MAX_TICKS;
    }

    EncodedBlock encode(String entry) {
        TrackChunk chunk = TrackChunk.of(snapshots);
        Snapshot first = snapshots.get(0);
        Snapshot last = snapshots.get(snapshots.size() - 1);
        return new EncodedBlock(
                new Manifest.Block(entry, first.frame(), last.frame(), first.ms(), last.ms(), chunk.rows()),
                TrackEncoder.encode(chunk));
    }
}
