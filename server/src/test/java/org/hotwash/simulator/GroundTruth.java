package org.hotwash.simulator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.Update;

/** All that happened in a battle, for tests to compare a recording or an analysis with. It is held in memory whole. */
public final class GroundTruth {
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();

    private final SortedMap<Integer, History> histories = new TreeMap<>();
    private final MissionInfo info;
    private final List<Entity> entities;

    private GroundTruth(Battle battle) {
        info = battle.info();
        battle.forEachRemaining(updates -> updates.forEach(this::take));

        entities = histories.values().stream().map(History::entity).toList();
    }

    /** Runs the battle to its end. */
    public static GroundTruth of(BattleOptions options) {
        return of(options, new CombatListener() {});
    }

    public static GroundTruth of(BattleOptions options, CombatListener listener) {
        return new GroundTruth(new Battle(options, listener));
    }

    /**
     * Prints a battle as JSON, given its seed, units, vehicles and frames. The browser tests run this file from source
     * against the jar, so it may use only public classes of the product.
     */
    public static void main(String[] given) throws IOException {
        int[] numbers = Arrays.stream(given).mapToInt(Integer::parseInt).toArray();
        GroundTruth truth = of(new BattleOptions(numbers[0], numbers[1], numbers[2], numbers[3], 1, Instant.EPOCH));
        Json.MAPPER.writeValue(
                System.out,
                Map.of(
                        "info",
                        truth.info,
                        "entities",
                        truth.entities,
                        "snapshots",
                        truth.snapshots,
                        "events",
                        truth.events));
    }

    public MissionInfo info() {
        return info;
    }

    /** One for each frame. */
    public List<Snapshot> snapshots() {
        return Collections.unmodifiableList(snapshots);
    }

    /** In order of id. */
    public List<Entity> entities() {
        return entities;
    }

    /** In order of time. */
    public List<Event> events() {
        return Collections.unmodifiableList(events);
    }

    private void take(Update update) {
        if (update instanceof Update.Declare declare) {
            declare.entities().forEach(entity -> histories.put(entity.id(), new History(entity, declare.frame())));
        } else if (update instanceof Update.Frame frame) {
            snapshots.add(new Snapshot(frame.frame(), frame.ms(), frame.samples()));
            frame.changes().forEach(change -> historyOf(change.id()).change(change, frame.frame()));
            for (Sample sample : frame.samples()) {
                historyOf(sample.id()).lastFrame = frame.frame();
            }
        } else if (update instanceof Update.Events batch) {
            events.addAll(batch.events());
        }
    }

    private History historyOf(int id) {
        return requireNonNull(histories.get(id), "an entity is declared before it has rows");
    }

    private static final class History {
        private final int id;
        private final Kind kind;
        private final int firstFrame;
        private final List<Entity.Change> profiles = new ArrayList<>();
        private int lastFrame;

        History(ProfileChange declared, int frame) {
            id = declared.id();
            kind = requireNonNull(declared.kind());
            firstFrame = frame;
            profiles.add(new Entity.Change(frame, declared.applyTo(Profile.placeholder(kind, id))));
        }

        void change(ProfileChange change, int frame) {
            Profile old = profiles.get(profiles.size() - 1).profile();
            profiles.add(new Entity.Change(frame, change.applyTo(old)));
        }

        Entity entity() {
            return new Entity(id, kind, firstFrame, lastFrame, List.copyOf(profiles));
        }
    }
}
