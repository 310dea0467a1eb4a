package org.hotwash.web.routes;

import static org.hotwash.web.routes.RecordingPatch.require;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.web.http.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Reads an admin's corrections from a patch, and checks them against the recording. Each replaces the earlier one whole.
 *
 * @param manifest null for a running mission, whose length and factions are not known yet
 */
record CorrectionsPatch(@Nullable Manifest manifest, Set<String> factions) {

    static final List<String> KEYS = List.of("trim", "relations", "sideNames", "winningFaction");
    static final CorrectionsPatch WITHOUT_PACKAGE = new CorrectionsPatch(null, Set.of());

    private static final int MAX_ITEMS = 500;
    private static final int MAX_NAME_LENGTH = 60;
    private static final int MAX_KEY_LENGTH = 200;
    private static final int FACTIONS_NAMED = 20;

    static CorrectionsPatch of(PackageReader source) throws IOException {
        Set<String> factions = new TreeSet<>();
        source.manifest().mission().factions().forEach(faction -> factions.add(faction.key()));
        source.entities()
                .forEach(entity -> entity.profiles()
                        .forEach(change -> factions.add(change.profile().faction())));
        // What came from an earlier part may name a faction that has left since.
        factions.addAll(source.corrections().sideNames().keySet());
        source.corrections()
                .relations()
                .forEach(relation -> factions.addAll(List.of(relation.faction(), relation.other())));
        factions.remove("");
        return new CorrectionsPatch(source.manifest(), factions);
    }

    Corrections.@Nullable Trim trim(JsonNode value) {
        if (value.isNull()) {
            return null;
        } else if (manifest == null) {
            throw new Problem(409, "trim: a mission can be trimmed only when it has ended.");
        }
        JsonNode start = value.path("startSeconds");
        JsonNode end = value.path("endSeconds");
        require(
                start.isNumber() && end.isNumber() && value.size() == 2,
                "trim",
                "the numbers startSeconds and endSeconds, or null");
        long lengthMs = manifest.duration().toMillis();
        long fromMs = Math.round(start.asDouble() * 1000);
        long toMs = Math.min(Math.round(end.asDouble() * 1000), lengthMs);
        require(
                fromMs >= 0 && fromMs < lengthMs,
                "trim",
                "a startSeconds of at least 0, and less than the recording's length of " + lengthMs / 1000.0);
        require(toMs > fromMs, "trim", "an endSeconds of more than startSeconds");
        return new Corrections.Trim(manifest.firstMs() + fromMs, manifest.firstMs() + toMs);
    }

    List<Detail.Relation> relations(JsonNode value) {
        require(
                value.isNull() || (value.isArray() && value.size() <= MAX_ITEMS),
                "relations",
                "a list of at most " + MAX_ITEMS);
        Map<List<String>, Detail.Relation> byPair = new LinkedHashMap<>();
        for (JsonNode item : value) {
            String place = "relations." + byPair.size();
            require(
                    item.path("faction").isTextual()
                            && item.path("other").isTextual()
                            && item.path("allied").isBoolean(),
                    place,
                    "two factions' keys in faction and other, and true or false in allied");
            Detail.Relation relation = new Detail.Relation(
                    faction(place, item.get("faction").asText()),
                    faction(place, item.get("other").asText()),
                    item.get("allied").asBoolean());
            require(!relation.faction().equals(relation.other()), place, "two different factions");
            require(byPair.put(relation.subject(), relation) == null, place, "each pair of factions only once");
        }
        return List.copyOf(byPair.values());
    }

    /** A name that is blank or null is the usual one. */
    Map<String, String> sideNames(JsonNode value) {
        require(
                value.isNull() || (value.isObject() && value.size() <= MAX_ITEMS),
                "sideNames",
                "at most " + MAX_ITEMS + " names, each under a faction's key");
        Map<String, String> names = new TreeMap<>();
        for (Map.Entry<String, JsonNode> item : value.properties()) {
            String key = faction("sideNames", item.getKey());
            JsonNode name = item.getValue();
            require(
                    name.isNull()
                            || (name.isTextual()
                                    && name.asText().length() <= MAX_NAME_LENGTH
                                    && name.asText().chars().noneMatch(Character::isISOControl)),
                    "sideNames." + key,
                    "one line of at most " + MAX_NAME_LENGTH + " characters");
            if (!name.asText("").isBlank()) {
                names.put(key, name.asText().strip());
            }
        }
        return names;
    }

    @Nullable
    String winner(JsonNode value) {
        require(
                value.isNull() || value.isTextual(),
                "winningFaction",
                "a faction's key, empty text for nobody, or null");
        if (value.isNull()) {
            return null;
        }
        return value.asText().isEmpty() ? "" : faction("winningFaction", value.asText());
    }

    private String faction(String place, String key) {
        require(
                !key.isEmpty() && key.length() <= MAX_KEY_LENGTH,
                place,
                "a faction's key of 1 to " + MAX_KEY_LENGTH + " characters");
        if (manifest != null && !factions.contains(key)) {
            throw new Problem(
                    400,
                    "%s: this recording has no faction %s. It has: %s."
                            .formatted(
                                    place,
                                    key,
                                    factions.stream().limit(FACTIONS_NAMED).collect(Collectors.joining(", "))));
        }
        return key;
    }
}
