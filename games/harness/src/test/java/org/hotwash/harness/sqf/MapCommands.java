package org.hotwash.harness.sqf;

/** The commands on hash maps. */
final class MapCommands {
    private MapCommands() {}

    static void install(Commands commands) {
        commands.nular("createHashMap", SqfMap::new);
        commands.unary("createHashMapFromArray", SqfArray.class, pairs -> {
            SqfMap map = new SqfMap();
            pairs.forEach(pair -> set(map, SqfValues.as(SqfArray.class, pair)));
            return map;
        });
        commands.unary("count", SqfMap.class, SqfMap::size);
        commands.unary("keys", SqfMap.class, SqfMap::keySet);
        commands.unary("values", SqfMap.class, SqfMap::values);
        commands.binary("set", SqfMap.class, SqfArray.class, MapCommands::set);
        commands.binary("get", SqfMap.class, Object.class, (map, key) -> map.get(checked(key)));
        commands.binary("deleteAt", SqfMap.class, Object.class, (map, key) -> map.remove(checked(key)));
        commands.binary("in", Object.class, SqfMap.class, (key, map) -> map.containsKey(checked(key)));
        commands.binary(
                "getOrDefault",
                SqfMap.class,
                SqfArray.class,
                (map, wanted) -> map.getOrDefault(checked(wanted.get(0)), wanted.orElse(1, null)));
    }

    private static boolean set(SqfMap map, SqfArray pair) {
        return map.put(checked(pair.get(0)), pair.get(1)) != null;
    }

    /** The game allows a few more types, but never an object. */
    private static Object checked(Object key) {
        return key instanceof Float ? key : SqfValues.as(String.class, key);
    }
}
