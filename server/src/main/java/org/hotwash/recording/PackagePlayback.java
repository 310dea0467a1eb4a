package org.hotwash.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.Update;

/** Tells a package again as its source might have: a frame's updates at a time, with a row for everyone present. */
public final class PackagePlayback {
    private final List<EventCursor> cursors = new ArrayList<>();
    private final TreeMap<Integer, List<ProfileChange>> declarations = new TreeMap<>();
    private final Map<Integer, List<ProfileChange>> changes = new HashMap<>();
    private Set<Integer> present = Set.of();

    private PackagePlayback(PackageReader source) throws IOException {

        Series.OF_EVENTS.forEach(series -> cursors.add(new EventCursor(source, series)));
        for (Entity entity : source.entities()) {
            for (int i = 0; i < entity.profiles().size(); i++) {
                Entity.Change change = entity.profiles().get(i);
                (i == 0 ? declarations : changes)
                        .computeIfAbsent(change.frame(), frame -> new ArrayList<>())
                        .add(ProfileChange.of(entity.id(), entity.kind(), change.profile()));
            }
        }
    }

    public static void play(PackageReader source, IOConsumer<List<Update>> consumer) throws IOException {
        PackagePlayback playback = new PackagePlayback(source);
        Manifest manifest = source.manifest();
        consumer.accept(List.of(new Update.Start(manifest.mission(), Axes.EAST_NORTH_UP)));
        for (Manifest.Block block : manifest.blocksOf(Series.TRACKS)) {
            for (Snapshot snapshot : source.tracks(block).snapshots()) {
                List<Update> updates = playback.declarationsUpTo(snapshot.frame());
                updates.add(playback.rows(snapshot));
                consumer.accept(updates);
                playback.playEventsUpTo(snapshot.frame(), consumer);
            }
        }
        consumer.accept(playback.declarationsUpTo(Integer.MAX_VALUE));
        playback.playEventsUpTo(Integer.MAX_VALUE, consumer);
        String reason = manifest.remarks().endReason();
        consumer.accept(List.of(new Update.End(reason.isEmpty() ? "missionEnd" : reason)));
    }

    private List<Update> declarationsUpTo(int frame) {
        List<Update> updates = new ArrayList<>();
        Map<Integer, List<ProfileChange>> due = declarations.headMap(frame, true);
        due.forEach((at, entities) -> updates.add(new Update.Declare(at, entities)));
        due.clear();
        return updates;
    }

    private Update rows(Snapshot snapshot) {
        Set<Integer> now = snapshot.samples().stream().map(Sample::id).collect(Collectors.toSet());
        List<Integer> removed =
                present.stream().filter(id -> !now.contains(id)).sorted().toList();
        present = now;
        return new Update.Frame(
                snapshot.frame(),
                snapshot.ms(),
                false,
                snapshot.samples(),
                changes.getOrDefault(snapshot.frame(), List.of()),
                removed);
    }

    private void playEventsUpTo(int frame, IOConsumer<List<Update>> consumer) throws IOException {
        TreeMap<Integer, List<Event>> due = new TreeMap<>();
        for (EventCursor cursor : cursors) {
            for (Event event = cursor.nextUpTo(frame); event != null; event = cursor.nextUpTo(frame)) {
                due.computeIfAbsent(event.frame(), at -> new ArrayList<>()).add(event);
            }
        }
        for (Map.Entry<Integer, List<Event>> events : due.entrySet()) {
            consumer.accept(List.of(new Update.Events(events.getKey(), events.getValue())));
        }
    }
}
