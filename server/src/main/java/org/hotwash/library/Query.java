package org.hotwash.library;

import java.text.Normalizer;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.MissionInfo;
import org.jspecify.annotations.Nullable;

/** Which recordings to list, and in what order. Empty text and null leave a filter off. */
public final class Query {
    /** What a list can be sorted by. */
    public enum Sort {
        DATE("started_at"),
        TITLE("title_key"),
        WORLD("world"),
        DURATION("duration_ms"),
        PLAYERS("players"),
        KILLS("kills"),
        SIZE("bytes");

        final String column;

        Sort(String column) {
            this.column = column;
        }
    }

    /** The columns that can be filtered by an exact value. */
    public static final List<String> FACETS = List.of("world", "game", "server", "tag");

    /** Part of the title or of a player's name, in any letter case. */
    public String text = "";

    public String title = "";
    public String player = "";
    /** By the names in {@link #FACETS}. */
    public final Map<String, String> facets = new HashMap<>();

    public @Nullable Instant from;
    public @Nullable Instant before;
    public boolean withHidden;
    public boolean trash;
    public Set<String> without = Set.of();

    /** Unless null, only what counts in the history matches: what an admin has said counts, or else has none of these tags. */
    public @Nullable List<String> tagsOutsideHistory;

    public Sort sort = Sort.DATE;
    public boolean ascending;
    public long offset;
    public int limit = Integer.MAX_VALUE;

    /** How text is compared. The database's own lower-casing knows only ASCII. */
    public static String key(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{Cc}", " ");
    }

    /** For a running mission, whose players the catalog does not know yet. */
    public boolean matches(MissionInfo mission) {
        Map<String, String> values = Map.of(
                "world", mission.world(), "game", mission.game(), "server", mission.server(), "tag", mission.tag());
        return !trash
                && player.isEmpty()
                && key(mission.title()).contains(key(text))
                && key(mission.title()).contains(key(title))
                && values.entrySet().containsAll(facets.entrySet())
                && (from == null || !mission.startedAt().isBefore(from))
                && (before == null || mission.startedAt().isBefore(before));
    }
}
