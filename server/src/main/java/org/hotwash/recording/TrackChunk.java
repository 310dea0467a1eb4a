package org.hotwash.recording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;

/** Every entity's rows over a span of time. It needs no other chunk to be understood. */
public record TrackChunk(List<Tick> ticks, List<Track> tracks) {
    static final int MAX_TICKS = 256;
    static final int MAX_ROWS = 200_000;

    /** A frame that was sampled. Frames between two ticks repeat the earlier one. */
    public record Tick(int frame, long ms) {}

    static TrackChunk of(List<Snapshot> snapshots) {
        List<Tick> ticks = new ArrayList<>();
        List<Track> tracks = new ArrayList<>();
        Map<Integer, Track> newest = new HashMap<>();
        for (Snapshot snapshot : snapshots) {
            int tick = ticks.size();
            ticks.add(new Tick(snapshot.frame(), snapshot.ms()));
            for (Sample sample : snapshot.samples()) {
                Track track = newest.get(sample.id());
                if (track == null || !track.covers(tick - 1)) {
                    track = new Track(sample.id(), tick, new ArrayList<>(snapshots.size() - tick));
                    newest.put(sample.id(), track);
                    tracks.add(track);
                }
                track.samples().add(sample);
            }
        }
        return new TrackChunk(ticks, tracks);
    }

    public List<Snapshot> snapshots() {
        List<Track> byId = new ArrayList<>(tracks);
        byId.sort(Comparator.comparingInt(Track::id));
        List<Snapshot> snapshots = new ArrayList<>();
        ticks.forEach(tick -> snapshots.add(new Snapshot(tick.frame(), tick.ms(), new ArrayList<>())));
        for (Track track : byId) {
            for (int i = 0; i < track.samples().size(); i++) {
                snapshots
                        .get(track.firstTick() + i)
                        .samples()
                        .add(track.samples().get(i));
            }
        }
        return snapshots;
    }

    /** Without the frames after this one. */
    TrackChunk upTo(int frame) {
        return of(snapshots().stream()
                .filter(snapshot -> snapshot.frame() <= frame)
                .toList());
    }

    int rows() {
        return tracks.stream().mapToInt(track -> track.samples().size()).sum();
    }
}
