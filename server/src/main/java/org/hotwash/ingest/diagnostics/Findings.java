package org.hotwash.ingest.diagnostics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;

/**
 * Copies from a mod's message what is fit to publish. Each value must have a form that leaves no room for a name, a UID, an
 * address or a key, so a mod's mistake cannot put one in a bug report. A copy of a copy is the same.
 */
final class Findings {
    private static final int MOST_MODS = 500;
    private static final int MOST_NAMES = 200;
    private static final int MOST_DAMAGE_EVENTS = 50;
    private static final int MOST_DAMAGE_KEYS = 24;

    private static final Pattern NAME = Pattern.compile("[a-z][A-Za-z.]{0,47}(\\.\\d{1,3})?");
    private static final Predicate<JsonNode> IS_NAME = text(NAME.pattern());
    private static final Predicate<JsonNode> IS_GAME = text("reforger|arma3");
    private static final Predicate<JsonNode> IS_VERSION = text("\\d{1,3}(\\.\\d{1,7}){0,3}");
    private static final Predicate<JsonNode> IS_CLASS = text("(?!.*\\d{4})[A-Za-z]\\w{0,63}");
    private static final Predicate<JsonNode> IS_MOD = text("[0-9A-F]{16}|\\d{1,12}");
    private static final Predicate<JsonNode> IS_SURVEY = text("off|waiting|running|done");
    private static final Predicate<JsonNode> IS_PREFAB =
            text("(?=.{1,200}$)(\\{[0-9A-F]{16}})?([\\w-]+/)+[\\w-]+\\.et");
    private static final Predicate<JsonNode> IS_NUMBER =
            value -> value.isNumber() && Math.abs(value.doubleValue()) <= Integer.MAX_VALUE;
    private static final Predicate<JsonNode> IS_COUNT = IS_NUMBER.and(value -> value.doubleValue() >= 0);

    private final ObjectNode copy = Json.MAPPER.createObjectNode();
    private final JsonNode message;
    private long leftOut;

    private Findings(JsonNode message) {
        this.message = message;
    }

    static ObjectNode of(JsonNode message) {
        return new Findings(message).copy();
    }

    private ObjectNode copy() {
        value("game", IS_GAME);
        value("modVersion", IS_VERSION);
        value("gameVersion", IS_VERSION);
        list("checkedVersions", IS_VERSION, MOST_NAMES);
        value("gameMode", IS_CLASS);
        list("mods", IS_MOD, MOST_MODS);
        value("uptimeSeconds", IS_COUNT);
        table("selfTest", JsonNode::isBoolean);
        list("switchedOff", IS_NAME, MOST_NAMES);
        list("disabled", IS_NAME, MOST_NAMES);
        value("survey", IS_SURVEY);
        table("counts", IS_COUNT);
        table("cost", IS_COUNT);
        for (JsonNode event : kept(message.path("damage"), JsonNode::isObject, MOST_DAMAGE_EVENTS)) {
            copy.withArrayProperty("damage")
                    .add(entries(event, IS_NUMBER.or(JsonNode::isBoolean).or(IS_PREFAB), MOST_DAMAGE_KEYS));
        }
        leftOut += Math.max(0, JsonValues.index(message.path("leftOut")));
        return leftOut == 0 ? copy : copy.put("leftOut", (int) Math.min(leftOut, Integer.MAX_VALUE));
    }

    private void value(String key, Predicate<JsonNode> isFit) {
        if (isFit.test(message.path(key))) {
            copy.set(key, message.get(key));
        } else if (message.hasNonNull(key)) {
            leftOut++;
        }
    }

    private void list(String key, Predicate<JsonNode> isFit, int most) {
        if (message.path(key).isArray()) {
            copy.putArray(key).addAll(kept(message.get(key), isFit, most));
        }
    }

    private void table(String key, Predicate<JsonNode> isFit) {
        if (message.path(key).isObject()) {
            copy.set(key, entries(message.get(key), isFit, MOST_NAMES));
        }
    }

    private List<JsonNode> kept(JsonNode list, Predicate<JsonNode> isFit, int most) {
        List<JsonNode> kept = list.valueStream().filter(isFit).limit(most).toList();
        leftOut += list.size() - kept.size();
        return kept;
    }

    private ObjectNode entries(JsonNode object, Predicate<JsonNode> isFit, int most) {
        ObjectNode kept = copy.objectNode();
        object.propertyStream()
                .filter(entry -> NAME.matcher(entry.getKey()).matches() && isFit.test(entry.getValue()))
                .limit(most)
                .forEach(entry -> kept.set(entry.getKey(), entry.getValue()));
        leftOut += object.size() - kept.size();
        return kept;
    }

    private static Predicate<JsonNode> text(String form) {
        Pattern pattern = Pattern.compile(form);
        return value -> value.isTextual() && pattern.matcher(value.textValue()).matches();
    }
}
