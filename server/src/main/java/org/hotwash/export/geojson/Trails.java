package org.hotwash.export.geojson;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.export.format.Scenery;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.file.Spill;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.hotwash.recording.Track;
import org.hotwash.recording.TrackChunk;

/**
 * Each entity's way across the map. A package has rows by time, so they are regrouped through a scratch file.
 *
 * <p>A trail ends where its entity dies or leaves. Of a rest, only the first and the last row are kept.
 */
final class Trails implements Closeable {
    /** One unbroken way. */
    static final class Trail {
        final int entity;
        final int firstFrame;
        private final int key;
        private ByteWriter unsaved = new ByteWriter();
        private Position position;
        private long ms;
        private long keptMs;
        private boolean moved;

        private Trail(int key, Sample first, TrackChunk.Tick tick) {
            this.key = key;
            entity = first.id();
            firstFrame = tick.frame();
            position = first.position();
            ms = tick.ms();
            keep();
        }

        boolean moved() {
            return moved;
        }

        Position end() {
            return position;
        }

        long endMs() {
            return ms;
        }

        private void reach(Position next, long nextMs) {
            boolean moves = !next.equals(position);
            if (moves && keptMs != ms) {
                keep();
            }
            position = next;
            ms = nextMs;
            if (moves) {
                moved = true;
                keep();
            }
        }

        private void keep() {
            keptMs = ms;
            unsaved.signed(ms).signed(position.east()).signed(position.north()).signed(position.up());
        }
    }

    interface PointConsumer {
        void accept(long ms, Position position) throws IOException;
    }

    private final List<Trail> all = new ArrayList<>();
    private final Map<Integer, Trail> open = new HashMap<>();
    private final Scenery scenery;
    private final Spill spill;

    Trails(Scenery scenery, Path scratchFolder) throws IOException {
        this.scenery = scenery;
        spill = new Spill(scratchFolder);
    }

    List<Trail> read(PackageReader source) throws IOException {
        for (Manifest.Block block : source.manifest().blocksOf(Series.TRACKS)) {
            add(source.tracks(block));
        }
        return all;
    }

    private void add(TrackChunk chunk) throws IOException {
        Map<Integer, Trail> before = new HashMap<>(open);
        open.clear();
        for (Track track : chunk.tracks()) {
            Trail trail = track.firstTick() == 0 ? before.get(track.id()) : null;
            int tick = track.firstTick();
            for (Sample row : track.samples()) {
                TrackChunk.Tick now = chunk.ticks().get(tick++);
                Sample sample = scenery.mend(row, now.frame());
                boolean dead = sample == null || sample.life() == Life.DEAD;
                if (sample != null && trail != null) {
                    trail.reach(sample.position(), now.ms());
                } else if (sample != null && !dead) {
                    trail = new Trail(all.size(), sample, now);
                    all.add(trail);
                }
                if (trail != null && dead) {
                    save(trail);
                    trail = null;
                }
            }
            if (trail != null) {
                save(trail);
                if (tick == chunk.ticks().size()) {
                    open.put(track.id(), trail);
                }
            }
        }
    }

    private void save(Trail trail) throws IOException {
        if (trail.unsaved.size() > 0) {
            spill.add(trail.key, trail.unsaved.toArray());
            trail.unsaved = new ByteWriter();
        }
    }

    void forEachPoint(Trail trail, PointConsumer consumer) throws IOException {
        spill.forEach(trail.key, blob -> {
            ByteReader in = new ByteReader(blob);
            while (in.hasMore()) {
                consumer.accept(in.signed(), new Position((int) in.signed(), (int) in.signed(), (int) in.signed()));
            }
        });
    }

    @Override
    public void close() throws IOException {
        spill.close();
    }
}
