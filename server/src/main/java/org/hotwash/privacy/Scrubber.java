package org.hotwash.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.net.URLDecoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.json.Escapes;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.jspecify.annotations.Nullable;

/**
 * Says who in one recording is anonymised, and blanks them in its text. It first meets the recording's players, so that
 * it knows their other names, and spares those of everyone else. No text grows, so none outgrows a limit.
 */
public final class Scrubber {
    public static final String BLANK = "***";

    /** Begins a name or UID that has been replaced by its hash, and is still to be given a number. */
    private static final String HASHED = "anonymised-";

    private static final Pattern UID = Pattern.compile("[0-9A-Za-z][0-9A-Za-z-]{5,}");
    private static final Pattern SQUAD_IN_LINK = Pattern.compile("(?<=[?&])squad=([^&]*)&?");
    private static final int MOST_REMEMBERED = 20_000;
    private static final int ESCAPED_QUOTE_LENGTH = Escapes.redo("\"").length();

    /** Keys of packages, notes and the feed. Any other key is a word that programs read, such as a type or a faction. */
    private static final Set<String> TYPED = Set.of(
            "text",
            "message",
            "comment",
            "missionStatement",
            "intent",
            "assignee",
            "rowName",
            "group",
            "title",
            "missionName",
            "author",
            "missionAuthor",
            "capturer",
            "tag",
            "server",
            "serverId");

    private static final Set<String> LABELS = Set.of("name", "role", "channel", "endReason", "reason");

    private final Blocklist blocklist;
    private final Set<List<String>> met = new HashSet<>();
    private final Map<String, String> accountsByName = new HashMap<>();
    private final Map<String, String> idsOfNames = new HashMap<>();
    private final Map<String, String> idsOfUids = new HashMap<>();
    private final Set<String> namesakes = new HashSet<>();
    private final Set<String> anonymisedNames = new HashSet<>();
    private final Set<String> otherNames = new HashSet<>();
    private final Set<Integer> lengths = new TreeSet<>(Comparator.reverseOrder());
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, String> labels = new HashMap<>();

    public Scrubber(Blocklist blocklist) {
        this.blocklist = blocklist;
        lengths.addAll(blocklist.lengths());
    }

    /** Stands for an account where the same person may yet arrive under their real name. */
    public static String hashed(String account) {
        return HASHED + account;
    }

    public static String numbered(long number) {
        return "Anonymous " + number;
    }

    /** Takes note of a player. Those with a UID come first, since they say whom a name without one belongs to. */
    public void meet(String name, String uid) {
        if (!met.add(List.of(name, uid))) {
            return;
        }
        String account = accountOf(name, uid);
        if (account != null && !name.isBlank()) {
            accountsByName.putIfAbsent(name, account);
            Blocklist.formsOf(name).forEach(form -> remember(form, anonymisedNames));
        } else if (account == null) {
            remember(name, otherNames);
            if (!uid.isEmpty()) {
                namesakes.add(name);
            }
        }
        texts.clear();
        labels.clear();
    }

    private void remember(String name, Set<String> names) {
        names.add(Blocklist.fold(name));
        lengths.add(name.length());
    }

    /** Null unless this is an anonymised player. Otherwise it is the same for all their names. */
    public @Nullable String accountOf(String name, String uid) {
        String known = uid.isEmpty() ? name : uid;
        if (known.startsWith(HASHED)) {
            return known.substring(HASHED.length());
        } else if (uid.isEmpty() && (name.isBlank() || accountsByName.containsKey(name) || namesakes.contains(name))) {
            return accountsByName.get(name);
        }
        // A baseline feed repeats every name in every frame.
        String id = (uid.isEmpty() ? idsOfNames : idsOfUids).computeIfAbsent(known, fresh -> blocklist.idOf(name, uid));
        return blocklist.ids().contains(id) ? id : null;
    }

    /** Whether a player who has been met, and is anonymised, goes by this name. */
    public boolean hasMet(String name) {
        return accountsByName.containsKey(name);
    }

    /** What a person typed. */
    public String text(String text) {
        return blanked(text, false, texts);
    }

    /** What the game may have named: a vehicle, a role or a place. A common word stays. */
    public String label(String text) {
        return blanked(text, true, labels);
    }

    /** The name of a unit that no player controls, such as the one that a player has left behind. */
    public String unitName(String name) {
        return anonymisedNames.isEmpty() ? label(name) : text(name);
    }

    private String blanked(String text, boolean isLabel, Map<String, String> known) {
        if (blocklist.isEmpty()) {
            return text;
        } else if (known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(text, fresh -> withoutNames(withoutUids(fresh), isLabel));
    }

    private String withoutUids(String text) {
        return UID.matcher(text)
                .replaceAll(
                        word -> blocklist.includes("", word.group()) ? BLANK : Matcher.quoteReplacement(word.group()));
    }

    private String withoutNames(String text, boolean isLabel) {
        String folded = Blocklist.fold(text);
        boolean hasQuotes = text.contains("\"");
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int end = isBoundary(text, at) ? endOfName(text, folded, at, hasQuotes) : at;
            String found = text.substring(at, Math.max(end, at + 1));
            String key = folded.substring(at, at + found.length());
            boolean goes = end > at
                    && (anonymisedNames.contains(key) || !otherNames.contains(key))
                    && !(isLabel && Blocklist.mayBeCommonWord(found));
            out.append(goes ? cut(BLANK, found) : found);
            at += found.length();
        }
        return out.toString();
    }

    /** Of the longest name, anyone's, that begins here. The same place if there is none. */
    private int endOfName(String text, String folded, int at, boolean hasQuotes) {
        for (int length : lengths) {
            int end = at + length;
            boolean isShort = length < BLANK.length();
            if (end <= text.length() && isBoundary(text, end) && (!isShort || length == text.length())) {
                String key = folded.substring(at, end);
                if (anonymisedNames.contains(key)
                        || otherNames.contains(key)
                        || (!isShort && blocklist.isName(text.substring(at, end)))) {
                    return end;
                }
            }
            int endWithEscapes = hasQuotes ? endAsEscaped(text, at, length) : end;
            if (endWithEscapes < end
                    && isBoundary(text, endWithEscapes)
                    && blocklist.isName(Escapes.redo(text.substring(at, endWithEscapes)))) {
                return endWithEscapes;
            }
        }
        return at;
    }

    /** Where the text from here has this length once its quotes are escaped, as the first release knew a name. */
    private static int endAsEscaped(String text, int at, int length) {
        int end = at;
        int left = length;
        while (left > 0 && end < text.length()) {
            left -= text.charAt(end++) == '"' ? ESCAPED_QUOTE_LENGTH : 1;
        }
        return left == 0 ? end : Integer.MAX_VALUE;
    }

    private static boolean isBoundary(String text, int at) {
        return at == 0 || at == text.length() || !joins(text.codePointBefore(at)) || !joins(text.codePointAt(at));
    }

    /** Chinese and Japanese have no spaces between words. */
    private static boolean joins(int character) {
        return Character.isLetterOrDigit(character) && !Character.isIdeographic(character);
    }

    /** The replacement, but no longer than what it replaces. */
    public static String cut(String replacement, String original) {
        return replacement.substring(0, Math.min(replacement.length(), original.length()));
    }

    /** A copy of a record, such as a mission's description, with its text blanked. */
    public <T> T copyOf(T value, Class<T> type) {
        try {
            return Json.MAPPER.treeToValue(tree(Json.MAPPER.valueToTree(value)), type);
        } catch (JsonProcessingException unmappable) {
            throw new IllegalStateException("cannot read " + type + " back from JSON", unmappable);
        }
    }

    /** Changes the tree in place, and gives it. */
    public JsonNode tree(JsonNode node) {
        if (node instanceof ObjectNode object) {
            String type = object.path("type").asText();
            boolean hasOwnId = type.startsWith("marker") || Detail.Standing.TYPES.contains(type);
            object.properties().forEach(field -> field.setValue(field(field.getKey(), field.getValue(), hasOwnId)));
        } else {
            node.forEach(this::tree);
        }
        return node;
    }

    private JsonNode field(String key, JsonNode value, boolean hasOwnId) {
        if (key.equals("values")) {
            return everyText(value);
        } else if (key.equals("arguments")) {
            // A warning's. Their names are the catalogue's, and stay.
            value.properties().forEach(argument -> argument.setValue(everyText(argument.getValue())));
            return value;
        } else if (key.equals("places")) {
            // A leader typed these names, so a short one is not spared as it is in the game's.
            for (JsonNode place : value) {
                if (place instanceof ObjectNode named && named.path("name").isTextual()) {
                    named.put("name", text(named.get("name").asText()));
                }
            }
            return tree(value);
        } else if (!value.isTextual()) {
            return tree(value);
        }
        String text = value.asText();
        if (hasOwnId && key.equals("id")) {
            // Ids that differed must go on differing.
            return text(text).equals(text) ? value : TextNode.valueOf(cut(blocklist.hash("marker " + text), text));
        } else if (key.equals("view")) {
            return TextNode.valueOf(withoutNamedSquads(text));
        } else if ((key.equals("author") || key.equals("capturer")) && accountOf(text, "") != null) {
            return TextNode.valueOf(cut(BLANK, text));
        }
        return TextNode.valueOf(TYPED.contains(key) ? text(text) : LABELS.contains(key) ? label(text) : text);
    }

    /** A link's query selects a squad by its name. One named after them is left out, since encoding it again could grow it. */
    private String withoutNamedSquads(String query) {
        return SQUAD_IN_LINK.matcher(query).replaceAll(pair -> {
            String key = URLDecoder.decode(pair.group(1).replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
            String name = key.substring(key.indexOf('/') + 1);
            return text(name).equals(name) ? Matcher.quoteReplacement(pair.group()) : "";
        });
    }

    /** For values that Hotwash does not interpret, so that any of them may be a name or a UID. */
    public JsonNode everyText(JsonNode node) {
        if (node instanceof ObjectNode object) {
            ObjectNode copy = object.objectNode();
            object.properties().forEach(field -> copy.set(label(field.getKey()), everyText(field.getValue())));
            return copy;
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, everyText(array.get(index)));
            }
        } else if (node.isLong() && blocklist.includes("", node.asText())) {
            return IntNode.valueOf(0);
        }
        return node.isTextual() ? TextNode.valueOf(text(node.asText())) : node;
    }
}
