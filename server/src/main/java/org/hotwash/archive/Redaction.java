package org.hotwash.archive;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipOutputStream;
import org.hotwash.encoding.Gzip;
import org.hotwash.encoding.Json;
import org.jspecify.annotations.Nullable;

/** Takes people out of a package. Their movements and deeds stay, under names that say nothing. */
public final class Redaction {
    /** Begins the UID of one who has been taken out, which keeps their lives linked within the package. */
    public static final String ANONYMOUS_UID = "anonymous-";

    /** No longer than any name that it stands for, so that no text outgrows a limit. */
    private static final String BLANK = "***";

    private static final Set<String> FREE_TEXT =
            Set.of("text", "message", "values", "group", "title", "author", "comment");

    private final PackageReader source;
    private final List<NameTable.Name> names = new ArrayList<>();
    private final List<String> uids;
    private final Set<Integer> taken = new HashSet<>();
    private final Set<String> words =
            new TreeSet<>(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));
    private final Pattern mention;

    /** The test gets a name and a UID, which may be empty. The source must show private entries. */
    public Redaction(PackageReader source, BiPredicate<String, String> isToGo) throws IOException {
        this.source = source;
        NameTable table = source.names();
        uids = new ArrayList<>(table.uids());
        for (int index = 0; index < table.names().size(); index++) {
            NameTable.Name name = table.names().get(index);
            names.add(name);
            while (name.person() != null
                    && uids.size() <= Math.min(name.person(), table.names().size())) {
                uids.add(NameTable.WITHHELD_UID + uids.size());
            }
            String uid = PackageReader.isWithheldUid(table.uid(index)) ? "" : table.uid(index);
            if (!uid.startsWith(ANONYMOUS_UID) && !name.name().isBlank() && isToGo.test(name.name(), uid)) {
                taken.add(index);
                words.add(name.name());
            }
        }
        takeOtherNamesOfTheSamePeople();
        mention = Pattern.compile(
                words.stream()
                        .map(word ->
                                word.length() < BLANK.length() ? "^" + Pattern.quote(word) + "$" : Pattern.quote(word))
                        .collect(Collectors.joining("|", "(?<![\\p{L}\\p{N}])(?:", ")(?![\\p{L}\\p{N}])")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        rename();
    }

    private void takeOtherNamesOfTheSamePeople() {
        Set<Integer> people = new HashSet<>();
        taken.forEach(index -> people.add(names.get(index).person()));
        for (int index = 0; index < names.size(); index++) {
            if (names.get(index).person() != null
                    && people.contains(names.get(index).person())) {
                taken.add(index);
                words.add(names.get(index).name());
            }
        }
        words.removeIf(String::isBlank);
        // A connection or a line of chat may have come without its UID.
        for (int index = 0; index < names.size(); index++) {
            if (names.get(index).person() == null
                    && words.contains(names.get(index).name())) {
                taken.add(index);
            }
        }
    }

    private void rename() {
        Map<Object, NameTable.Name> standIns = new HashMap<>();
        long earlier =
                uids.stream().filter(uid -> uid.startsWith(ANONYMOUS_UID)).count();
        Map<String, Integer> owners = new HashMap<>();
        taken.stream()
                .map(names::get)
                .filter(name -> name.person() != null)
                .forEach(name -> owners.put(name.name(), name.person()));
        for (int index : new TreeSet<>(taken)) {
            NameTable.Name stored = names.get(index);
            NameTable.Name was =
                    stored.person() == null ? new NameTable.Name(stored.name(), owners.get(stored.name())) : stored;
            long number = earlier + standIns.size() + 1;
            names.set(index, standIns.computeIfAbsent(requireNonNullElse(was.person(), was.name()), who -> {
                int person = was.person() != null && was.person() < uids.size() ? was.person() : uids.size();
                if (person == uids.size()) {
                    uids.add("");
                }
                uids.set(person, ANONYMOUS_UID + number);
                return new NameTable.Name("Anonymous " + number, person);
            }));
        }
    }

    /** Whether the package has anybody to take out. */
    public boolean isNeeded() {
        return !taken.isEmpty();
    }

    /** Blanks the names wherever they stand as whole words in what people typed. Gives the same tree. */
    public JsonNode scrub(JsonNode tree) {
        return scrub(tree, false);
    }

    private JsonNode scrub(JsonNode node, boolean isFreeText) {
        if (node instanceof ObjectNode object) {
            object.properties()
                    .forEach(entry ->
                            entry.setValue(scrub(entry.getValue(), isFreeText || FREE_TEXT.contains(entry.getKey()))));
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, scrub(array.get(index), isFreeText));
            }
        } else if (isFreeText && node.isTextual()) {
            return TextNode.valueOf(scrub(node.asText()));
        }
        return node;
    }

    public String scrub(String text) {
        return words.isEmpty() ? text : mention.matcher(text).replaceAll(BLANK);
    }

    public void writeTo(Path target) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
            for (String entry : source.manifest().entries()) {
                byte[] content = rewritten(entry);
                if (content != null) {
                    PackageWriter.store(zip, entry, content);
                }
            }
        }
    }

    private byte @Nullable [] rewritten(String entry) throws IOException {
        if (entry.equals(NameTable.NAMES_ENTRY) || entry.equals(NameTable.UIDS_ENTRY)) {
            return Gzip.of(Json.bytes(entry.equals(NameTable.NAMES_ENTRY) ? names : uids));
        } else if (entry.endsWith(".bin.gz") || source.isWithheld(entry)) {
            return source.stored(entry);
        }
        JsonNode tree = scrub(source.tree(entry));
        for (JsonNode event : tree) {
            if (event instanceof ObjectNode line
                    && line.path("type").asText().equals("chat")
                    && taken.contains(line.path("name").asInt(-1))) {
                line.put("text", BLANK);
            }
        }
        return entry.endsWith(".gz") ? Gzip.of(Json.bytes(tree)) : Json.bytes(tree);
    }
}
