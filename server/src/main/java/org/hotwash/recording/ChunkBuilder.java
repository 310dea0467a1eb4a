package org.hotwash.recording;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;

/** Snapshots on their way into a chunk. */
final class ChunkBuilder {
    /** About 130 kB if everything moves, which leaves room for the manifest and entities within 300 kB. */
    private static final int FULL_ROWS = 40_000;

    /** A live view holds its samples for minutes. As objects they take six times the room, and slow the collector. */
    private record Packed(int frame, long ms, byte[] samples) {
        Snapshot unpack() {
            return new Snapshot(frame, ms, SampleBytes.read(new ByteReader(samples)));
        }
    }

    private final List<Packed> snapshots = new ArrayList<>();
    private int rows;

    void add(Snapshot snapshot) {
        ByteWriter samples = new ByteWriter();
        SampleBytes.write(snapshot.samples(), samples);
        snapshots.add(new Packed(snapshot.frame(), snapshot.ms(), samples.toArray()));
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
        TrackChunk chunk = TrackChunk.of(snapshots.stream().map(Packed::unpack).toList());
        Packed first = snapshots.get(0);
        Packed last = snapshots.get(snapshots.size() - 1);
        return new EncodedBlock(
                new Manifest.Block(entry, first.frame(), last.frame(), first.ms(), last.ms(), chunk.rows()),
                TrackEncoder.encode(chunk));
    }
}
