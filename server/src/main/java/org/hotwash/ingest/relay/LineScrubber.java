package org.hotwash.ingest.relay;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Detail;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.Scrubber;
import org.hotwash.recording.Redaction;

/**
 * Takes the anonymised players out of one mission's lines, which hold the feed's messages as they came. It must meet all
 * the lines first. No text grows, since a line must keep its length.
 */
final class LineScrubber {

    // Places in a baseline row of a unit, and in a baseline event.
    private static final int NAME = 5;
    private static final int IS_PLAYER = 6;
    private static final int ROLE = 7;
    private static final int FIRST_VALUE = 2;

    final Scrubber scrubber;

    /** By entity, since a new name may come without its UID. */
    private final Map<Integer, String> metUids = new HashMap<>();

    private final Map<Integer, String> scrubbedUids = new HashMap<>();

    LineScrubber(Blocklist blocklist) {
        scrubber = new Scrubber(blocklist);
    }

    void meet(JsonNode line) {
        JsonNode message = line.path("message");
        for (String key : new String[] {"entities", "changes", "events"}) {
            for (JsonNode item : message.path(key)) {
                String uid = key.equals("events") ? item.path("uid").asText() : uidOf(item, metUids);
                if (!uid.isEmpty() || (isUnit(item) && JsonValues.flag(item.path("isPlayer")))) {
                    scrubber.meet(item.path("name").asText(), uid);
                }
            }
        }
        for (JsonNode row : message.path("units")) {
            if (JsonValues.flag(row.path(IS_PLAYER))) {
                scrubber.meet(
                        row.path(NAME).asText(),
                        metUids.getOrDefault(row.path(0).asInt(), ""));
            }
        }
    }

    private static boolean isUnit(JsonNode entity) {
        return !entity.path("type").asText().equals("vehicle");
    }

    private static String uidOf(JsonNode entity, Map<Integer, String> uids) {
        int id = JsonValues.index(entity.path("id"));
        if (entity.hasNonNull("uid")) {
            uids.put(id, entity.get("uid").asText());
        }
        return uids.getOrDefault(id, "");
    }

    /** In place. */
    void scrub(JsonNode line) {
        JsonNode message = line.path("message");
        for (String key : new String[] {"entities", "changes"}) {
            for (JsonNode item : message.path(key)) {
                if (item instanceof ObjectNode entity && isUnit(entity)) {
                    scrubPerson(entity, uidOf(entity, scrubbedUids));
                }
            }
        }
        for (JsonNode item : message.path("units")) {
            if (item instanceof ArrayNode row && row.path(NAME).isTextual()) {
                row.set(
                        NAME,
                        nameFor(
                                row.get(NAME).asText(),
                                scrubbedUids.getOrDefault(row.path(0).asInt(), "")));
                if (row.path(ROLE).isTextual()) {
                    row.set(ROLE, scrubber.label(row.get(ROLE).asText()));
                }
            }
        }
        if (message.path("events") instanceof ArrayNode events) {
            for (int index = 0; index < events.size(); index++) {
                events.set(index, scrubEvent(events.get(index)));
            }
        }
        scrubber.tree(message);
    }

    private JsonNode scrubEvent(JsonNode event) {
        if (event instanceof ArrayNode values) {
            for (int index = FIRST_VALUE; index < values.size(); index++) {
                values.set(index, scrubber.everyText(values.get(index)));
            }
        } else if (event instanceof ObjectNode object) {
            String type = object.path("type").asText();
            if (Detail.Personal.TYPES.contains(type)) {
                scrubPerson(object, object.path("uid").asText());
            } else if (!type.equals("fired") && !isUnderstood(object)) {
                return ((ObjectNode) scrubber.everyText(object)).put("type", type);
            }
        }
        return event;
    }

    private static boolean isUnderstood(ObjectNode event) {
        try {
            EventJson.readDetail(event.deepCopy());
            return true;
        } catch (JsonProcessingException unknown) {
            return false;
        }
    }

    private void scrubPerson(ObjectNode person, String uid) {
        String name = person.path("name").asText();
        String account = scrubber.accountOf(name, uid);
        replace(person, "name", nameFor(name, uid));
        if (account != null) {
            replace(person, "uid", Redaction.ANONYMOUS_UID + account);
            replace(person, "text", Scrubber.BLANK);
        }
    }

    private String nameFor(String name, String uid) {
        return scrubber.accountOf(name, uid) != null ? Scrubber.cut(Scrubber.BLANK, name) : scrubber.unitName(name);
    }

    private static void replace(ObjectNode object, String key, String replacement) {
        JsonNode old = object.path(key);
        if (old.isTextual()) {
            object.put(key, Scrubber.cut(replacement, old.asText()));
        } else if (old.isNumber() && !old.asText().equals(replacement)) {
            object.put(key, 0);
        }
    }
}
