package org.hotwash.recording;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.privacy.Scrubber;

/** Takes people out of a package. Their movements and deeds stay, under names that say nothing. */
public final class Redaction {
    /** Begins the UID of one who has been taken out, which keeps their lives linked within the package. */
    public static final String ANONYMOUS_UID = "anonymous-";

    private final PackageReader source;
    private final Scrubber scrubber;
    private final NameTable table;
    private final List<NameTable.Name> names;
    private final List<String> uids;
    private final Map<String, byte[]> rewritten = new HashMap<>();

    // Indices into the names.
    private final Set<Integer> ofPlayers = new HashSet<>();
    private final Set<Integer> ofUnits = new HashSet<>();
    private final Set<Integer> ofVehicles = new HashSet<>();
    private final Set<Integer> anonymised = new HashSet<>();

    /** The source must show private entries. The scrubber has met its players afterwards. */
    public Redaction(PackageReader source, Scrubber scrubber) throws IOException {
        this.source = source;
        this.scrubber = scrubber;
        table = source.names();
        names = new ArrayList<>(table.names());
        uids = new ArrayList<>(table.uids());
        JsonNode entities = source.tree(StoredEntity.ENTRY);
        noteUses(entities);
        rename(meetPlayers());
        keep(StoredEntity.ENTRY, entities, withVehiclesKeepingTheirNames(entities.deepCopy()));
        for (String entry : source.manifest().entries()) {
            if (entry.equals(NameTable.NAMES_ENTRY) && !names.equals(table.names())) {
                rewritten.put(entry, Gzip.of(Json.bytes(names)));
            } else if (entry.equals(NameTable.UIDS_ENTRY) && !anonymised.isEmpty()) {
                rewritten.put(entry, Gzip.of(Json.bytes(uids)));
            } else if (holdsText(entry)) {
                JsonNode tree = source.tree(entry);
                keep(entry, tree, withoutTheirChat(tree.deepCopy()));
            }
        }
        // A download that was copied straight into the archive still has its notes.
        if (source.has(Manifest.REVIEW_ENTRY)) {
            JsonNode review = source.tree(Manifest.REVIEW_ENTRY);
            keep(Manifest.REVIEW_ENTRY, review, review.deepCopy());
        }
    }

    private boolean holdsText(String entry) {
        return !entry.endsWith(".bin.gz")
                && !Set.of(StoredEntity.ENTRY, NameTable.NAMES_ENTRY, NameTable.UIDS_ENTRY)
                        .contains(entry)
                && !source.isWithheld(entry);
    }

    private void noteUses(JsonNode entities) {
        for (JsonNode entity : entities) {
            for (JsonNode profile : entity.path("profiles")) {
                int name = profile.path("name").asInt(-1);
                (isVehicle(entity) ? ofVehicles : ofUnits).add(name);
                if (!isVehicle(entity) && profile.path("player").asBoolean()) {
                    ofPlayers.add(name);
                }
            }
        }
    }

    private static boolean isVehicle(JsonNode entity) {
        return entity.path("kind").asText().equals("vehicle");
    }

    /** A name that no entity has is that of a connection or a line of chat. */
    private boolean isPlayer(int index) {
        return names.get(index).person() != null
                || ofPlayers.contains(index)
                || !(ofUnits.contains(index) || ofVehicles.contains(index));
    }

    /** Gives the UID by which to judge each name. */
    private List<String> meetPlayers() {
        // Where the UIDs were withheld, one known name gives away the person's others.
        Map<String, String> recognised = new HashMap<>();
        for (int index = 0; index < names.size(); index++) {
            String account =
                    PackageReader.isWithheldUid(table.uid(index)) ? scrubber.accountOf(table.name(index), "") : null;
            if (account != null) {
                recognised.put(table.uid(index), Scrubber.hashed(account));
            }
        }
        List<String> uidsOfNames = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            String uid = recognised.getOrDefault(table.uid(index), table.uid(index));
            uidsOfNames.add(uid);
            if (!uid.isEmpty()) {
                scrubber.meet(table.name(index), uid);
            }
        }
        for (int index = 0; index < names.size(); index++) {
            if (uidsOfNames.get(index).isEmpty() && isPlayer(index)) {
                scrubber.meet(table.name(index), "");
            }
        }
        return uidsOfNames;
    }

    private void rename(List<String> uidsOfNames) {
        long earlier =
                uids.stream().filter(uid -> uid.startsWith(ANONYMOUS_UID)).count();
        int people = names.stream()
                .mapToInt(name -> name.person() == null ? 0 : Math.min(name.person(), names.size()) + 1)
                .max()
                .orElse(0);
        while (uids.size() < people) {
            uids.add(NameTable.WITHHELD_UID + uids.size());
        }
        Map<String, NameTable.Name> standIns = new HashMap<>();
        for (int index = 0; index < names.size(); index++) {
            NameTable.Name was = names.get(index);
            boolean isPlayer = isPlayer(index);
            String account = isPlayer || scrubber.hasMet(was.name())
                    ? scrubber.accountOf(was.name(), uidsOfNames.get(index))
                    : null;
            if (account != null) {
                long number = earlier + standIns.size() + 1;
                if (was.person() != null && was.person() < uids.size()) {
                    uids.set(was.person(), "");
                }
                names.set(index, standIns.computeIfAbsent(account, fresh -> {
                    uids.add(ANONYMOUS_UID + number);
                    return new NameTable.Name(Scrubber.numbered(number), uids.size() - 1);
                }));
                anonymised.add(index);
            } else if (!isPlayer) {
                String name = ofUnits.contains(index) ? scrubber.unitName(was.name()) : scrubber.label(was.name());
                names.set(index, new NameTable.Name(name, null));
            }
        }
    }

    /** A player without a UID shares a place in the names with any vehicle that is called the same. */
    private JsonNode withVehiclesKeepingTheirNames(JsonNode entities) {
        Map<Integer, Integer> moved = new HashMap<>();
        for (JsonNode entity : entities) {
            for (JsonNode profile : entity.path("profiles")) {
                if (isVehicle(entity)
                        && anonymised.contains(profile.path("name").asInt(-1))) {
                    int place = moved.computeIfAbsent(profile.path("name").asInt(), shared -> {
                        names.add(new NameTable.Name(scrubber.label(table.name(shared)), null));
                        return names.size() - 1;
                    });
                    ((ObjectNode) profile).put("name", place);
                }
            }
        }
        return entities;
    }

    private JsonNode withoutTheirChat(JsonNode events) {
        for (JsonNode event : events) {
            if (event instanceof ObjectNode line
                    && line.path("type").asText().equals("chat")
                    && anonymised.contains(line.path("name").asInt(-1))) {
                line.put("text", Scrubber.BLANK);
            }
        }
        return events;
    }

    private void keep(String entry, JsonNode original, JsonNode copy) {
        if (!scrubber.tree(copy).equals(original)) {
            rewritten.put(entry, entry.endsWith(".gz") ? Gzip.of(Json.bytes(copy)) : Json.bytes(copy));
        }
    }

    /** Whether the package has anybody to take out. */
    public boolean isNeeded() {
        return !rewritten.isEmpty();
    }

    public void writeTo(Path target) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(target))) {
            source.copyTo(out, rewritten);
        }
    }
}
