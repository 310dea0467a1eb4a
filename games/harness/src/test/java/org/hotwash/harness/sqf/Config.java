package org.hotwash.harness.sqf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class or a value in the game's configuration. Looking up what is not there gives an empty one, never an error. */
public final class Config {
    private static final Config ABSENT = new Config("", "", null);

    private final String name;

    /** Null for a class. */
    private final Object value;

    private final Config base;
    private final Map<String, Config> entries = new LinkedHashMap<>();

    private Config(String name, Object value, Config base) {
        this.name = name;
        this.value = value;
        this.base = base;
    }

    /** Reads the text of a {@code config.cpp}. */
    public static Config parse(String source) {
        Config root = new Config("", null, null);
        root.readEntries(new Tokens(source), "");
        return root;
    }

    public static void install(Commands commands) {
        commands.binary(">>", Config.class, String.class, Config::get);
        commands.unary("count", Config.class, config -> config.entries.size());
        commands.binary(
                "select",
                Config.class,
                Float.class,
                (config, index) -> List.copyOf(config.entries.values()).get(index.intValue()));
        commands.unary("isClass", Config.class, config -> config.value == null);
        commands.unary("configName", Config.class, Config::name);
        commands.unary("getText", Config.class, Config::text);
        commands.unary("getNumber", Config.class, Config::number);
        commands.unary("getArray", Config.class, Config::array);
    }

    private void readEntries(Tokens tokens, String end) {
        while (!tokens.skip(end)) {
            if (tokens.skip("class")) {
                Config inner = addClass(tokens.take(), tokens.skip(":") ? tokens.take() : "");
                tokens.expect("{");
                inner.readEntries(tokens, "}");
            } else {
                String key = tokens.take();
                boolean isArray = tokens.skip("[") && tokens.skip("]");
                tokens.expect("=");
                set(key, isArray ? readArray(tokens) : readValue(tokens));
            }
            tokens.expect(";");
        }
    }

    private static Object readValue(Tokens tokens) {
        return SqfValues.as(Object.class, Tokens.literal(tokens.take()));
    }

    private static SqfArray readArray(Tokens tokens) {
        SqfArray items = new SqfArray();
        tokens.expect("{");
        while (!tokens.skip("}")) {
            items.add(readValue(tokens));
            tokens.skip(",");
        }
        return items;
    }

    /** The base is a class beside it, or empty. */
    public Config addClass(String key, String baseName) {
        Config inner = new Config(key, null, baseName.isEmpty() ? null : get(baseName));
        entries.put(SqfValues.caseless(key), inner);
        return inner;
    }

    public void add(Config inner) {
        entries.put(SqfValues.caseless(inner.name), inner);
    }

    public Config set(String key, Object newValue) {
        entries.put(SqfValues.caseless(key), new Config(key, SqfValues.of(newValue), null));
        return this;
    }

    public Config get(String key) {
        return entries.getOrDefault(SqfValues.caseless(key), base == null ? ABSENT : base.get(key));
    }

    public List<Config> classes() {
        return entries.values().stream().filter(entry -> entry.value == null).toList();
    }

    public boolean isKindOf(String ancestor) {
        return name.equalsIgnoreCase(ancestor) || (base != null && base.isKindOf(ancestor));
    }

    public String name() {
        return name;
    }

    public String text() {
        return value instanceof String text ? text : "";
    }

    public List<Object> array() {
        return value instanceof SqfArray items ? List.copyOf(items) : List.of();
    }

    public float number() {
        return value instanceof Float number ? number : 0;
    }
}
