package org.hotwash.ingest.recorder;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Update;

/**
 * Counts what a part's package will list in its tables and its manifest.
 *
 * <p>Readers refuse a table past a certain size. The limits here leave room below that for one more message, and for
 * what the part before hands over.
 */
final class PartSize {
    /** Changes to an entity's profile, and different people in events. */
    private static final int NAMES = 100_000;

    private static final int NAME_BYTES = 12 << 20;

    /** Track chunks and pauses. */
    private static final int MANIFEST_ENTRIES = 50_000;

    private static final double ROWS_IN_A_CHUNK = 40_000;
    private static final double FRAMES_IN_A_CHUNK = 256;

    private final Map<Integer, Profile> entities = new HashMap<>();
    private final Set<List<String>> people = new HashSet<>();
    private long removed;
    private int changes;
    private long nameBytes;
    private double manifestEntries;
    private int lastFrame = -1;

    void add(Update update) {
        forEachEntity(update, id -> entities.putIfAbsent(id, Profile.BLANK));
        if (update instanceof Update.Declare declare) {
            declare.entities().forEach(entity -> describe(entity, true));
        } else if (update instanceof Update.Frame frame) {
            frame.changes().forEach(change -> describe(change, false));
            removed += frame.removed().size();
            if (frame.frame() != lastFrame) {
                long rows = Math.max(frame.samples().size(), frame.changesOnly() ? entities.size() - removed : 0);
                manifestEntries += Math.max(1 / FRAMES_IN_A_CHUNK, rows / ROWS_IN_A_CHUNK);
                lastFrame = frame.frame();
            }
        } else if (update instanceof Update.Events events) {
            for (Event event : events.events()) {
                if (event.detail() instanceof Detail.Personal person) {
                    List<String> name = List.of(person.name(), person.uid());
                    nameBytes += people.add(name) ? Json.bytes(name).length : 0;
                }
            }
        } else if (update instanceof Update.Control) {
            manifestEntries++;
        }
    }

    private void describe(ProfileChange description, boolean declares) {
        Profile old = entities.getOrDefault(description.id(), Profile.BLANK);
        Profile next = description.applyTo(old);
        if (!next.equals(old)) {
            entities.put(description.id(), next);
            changes += declares && old.equals(Profile.BLANK) ? 0 : 1;
            nameBytes += Json.bytes(next).length;
        }
    }

    int entities() {
        return entities.size();
    }

    /** How many entities there would be after this message. */
    int entitiesWith(FeedMessage message) {
        Set<Integer> added = new HashSet<>();
        for (Update update : message.updates()) {
            forEachEntity(update, id -> {
                if (!entities.containsKey(id)) {
                    added.add(id);
                }
            });
        }
        return entities.size() + added.size();
    }

    /** The share that is used of the limit that is nearest, apart from the one on entities. */
    double tablesUsed() {
        return Math.max(
                Math.max((changes + people.size()) / (double) NAMES, nameBytes / (double) NAME_BYTES),
                manifestEntries / MANIFEST_ENTRIES);
    }

    /** Whether not even an empty part could hold it. */
    static boolean isTooLarge(FeedMessage message) {
        int[] mentions = {0};
        message.updates().forEach(update -> forEachEntity(update, id -> mentions[0]++));
        return mentions[0] > FeedLimits.ENTITIES && new PartSize().entitiesWith(message) > FeedLimits.ENTITIES;
    }

    private static void forEachEntity(Update update, IntConsumer action) {
        if (update instanceof Update.Frame frame) {
            frame.samples().forEach(sample -> action.accept(sample.id()));
            frame.changes().forEach(change -> action.accept(change.id()));
        } else if (update instanceof Update.Declare declare) {
            declare.entities().forEach(entity -> action.accept(entity.id()));
        }
    }
}
