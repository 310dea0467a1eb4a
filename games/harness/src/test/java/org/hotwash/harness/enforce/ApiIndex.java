package org.hotwash.harness.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.ClassDecl.Parameter;
import org.hotwash.io.json.Json;

/** Reads an index of all the game's declarations: gzipped JSON, with a class, enum, typedef or global on each line. */
public final class ApiIndex {
    private static final List<String> FLAGS = List.of("static", "const", "sealed", "obsolete", "event", "ref");

    private final Declarations declarations = new Declarations();
    private final Map<String, Type> types = new HashMap<>();

    private ApiIndex() {}

    public static Declarations read(Path file) throws IOException {
        ApiIndex index = new ApiIndex();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file));
                MappingIterator<JsonNode> lines =
                        Json.MAPPER.readerFor(JsonNode.class).readValues(in)) {
            lines.forEachRemaining(index::add);
        }
        return index.declarations;
    }

    private void add(JsonNode line) {
        String name = line.path("name").asText();
        switch (line.path("kind").asText()) {
            case "typedef" -> declarations.typedefs.put(name, type(line, "type"));
            case "function" -> declarations.globals().methods().add(method(ClassDecl.GLOBAL, line));
            case "global" -> declarations.globals().fields().add(field(ClassDecl.GLOBAL, line));
            default -> declarations.add(classOf(name, line));
        }
    }

    private ClassDecl classOf(String name, JsonNode line) {
        Set<String> modifiers = modifiers(line);
        if (line.path("kind").asText().equals("enum")) {
            modifiers.add("enum");
        } else if (Declarations.isNative(line.path("file").asText())) {
            modifiers.add("native");
        }
        ClassDecl declared = ClassDecl.empty(
                name, line.has("base") ? type(line, "base") : null, texts(line.path("template")), modifiers);
        line.path("methods").forEach(method -> declared.methods().add(method(name, method)));
        line.path("fields").forEach(field -> declared.fields().add(field(name, field)));
        texts(line.path("members")).forEach(declared::addEnumValue);
        return declared;
    }

    private Method method(String owner, JsonNode method) {
        List<Parameter> parameters = method.path("params")
                .valueStream()
                .map(parameter -> new Parameter(
                        parameter.path("name").asText(),
                        type(parameter, "type"),
                        Set.copyOf(texts(parameter.path("modifiers"))),
                        parameter.path("default").asBoolean()))
                .toList();
        return new Method(
                owner, method.path("name").asText(), type(method, "returns"), parameters, modifiers(method), null);
    }

    private Field field(String owner, JsonNode field) {
        return new Field(owner, field.path("name").asText(), type(field, "type"), modifiers(field), null);
    }

    private Type type(JsonNode node, String key) {
        return types.computeIfAbsent(
                        node.path(key).asText(),
                        text -> text.matches("\\w+")
                                ? Type.named(text)
                                : Type.of(Source.parser("index", text).type()))
                .with(node.path("ref").asBoolean(), node.has("array"));
    }

    private static Set<String> modifiers(JsonNode node) {
        Set<String> modifiers = new HashSet<>();
        FLAGS.stream().filter(flag -> node.path(flag).asBoolean()).forEach(modifiers::add);
        if (node.has("visibility")) {
            modifiers.add(node.get("visibility").asText());
        }
        return modifiers;
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
