package org.hotwash.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The conditions of a {@link Query} on the table {@code recordings r}. Users' text goes only into the values. */
public record QuerySql(String where, Map<String, Object> values) {

    private static final int ENDING = 4;

    public static QuerySql of(Query query) {
        List<String> conditions = new ArrayList<>(List.of(query.trash ? "r.trashed_at > 0" : "r.trashed_at = 0"));
        Map<String, Object> values = new HashMap<>();
        if (!query.withHidden) {
            conditions.add("r.hidden = 0");
        }
        for (String facet : Query.FACETS) {
            if (query.facets.containsKey(facet)) {
                conditions.add("r." + facet + " = :" + facet);
                values.put(facet, query.facets.get(facet));
            }
        }
        if (query.from != null) {
            conditions.add("r.started_at >= :from");
            values.put("from", query.from.toEpochMilli());
        }
        if (query.before != null) {
            conditions.add("r.started_at < :before");
            values.put("before", query.before.toEpochMilli());
        }
        for (String id : query.without) {
            String name = "without" + values.size();
            conditions.add("r.id <> :" + name);
            values.put(name, id);
        }
        if (query.tagsOutsideHistory != null) {
            StringJoiner counts = new StringJoiner(
                            " AND ", "COALESCE(r.in_history, CASE WHEN ", " THEN 1 ELSE 0 END) = 1")
                    .add("1 = 1");
            for (String tag : query.tagsOutsideHistory) {
                String name = "outside" + values.size();
                counts.add("r.tag <> :" + name);
                values.put(name, tag);
            }
            conditions.add(counts.toString());
        }
        if (!query.title.isEmpty()) {
            conditions.add(inTitle("title"));
            values.put("title", anywhere(query.title));
        }
        if (!query.player.isEmpty()) {
            conditions.add(inRoster("player"));
            values.put("player", anywhere(query.player));
            values.put("playerEnd", ending(query.player));
        }
        if (!query.text.isEmpty()) {
            conditions.add("(" + inTitle("text") + " OR " + inRoster("text") + ")");
            values.put("text", anywhere(query.text));
            values.put("textEnd", ending(query.text));
        }
        return new QuerySql(String.join(" AND ", conditions), values);
    }

    private static String inTitle(String value) {
        return "r.title_key LIKE :" + value + " ESCAPE '!'";
    }

    private static String inRoster(String value) {
        return "r.id IN (SELECT id FROM rosters WHERE names LIKE :%1$sEnd ESCAPE '!' AND names LIKE :%1$s ESCAPE '!')"
                .formatted(value);
    }

    /** Looking for this first halves the time where many names begin alike, as with a clan's tag. */
    private static String ending(String text) {
        String key = Query.key(text);
        return pattern(key.substring(
                key.offsetByCodePoints(key.length(), -Math.min(ENDING, key.codePointCount(0, key.length())))));
    }

    /** A pattern for {@code LIKE … ESCAPE '!'}. */
    public static String anywhere(String text) {
        return pattern(Query.key(text));
    }

    private static String pattern(String key) {
        return "%" + key.replaceAll("[!%_]", "!$0") + "%";
    }
}
