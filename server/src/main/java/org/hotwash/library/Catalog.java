package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.verdict.Verdicts;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The index of the archive folder. It holds nothing that the folder does not. Thread-safe. */
public final class Catalog {
    /** The condition for {@link #isOutdated}. A node of an earlier release leaves a later one's work alone. */
    public static final String OUTDATED = "r.rules < " + Verdicts.RULES;

    private static final int IDS_A_STATEMENT = 500;
    private static final String ENTRIES = """
            SELECT r.file, r.bytes, r.modified, r.first_ms, d.summary, d.annotations,
                   (SELECT MIN(n.id) FROM recordings n WHERE n.previous = r.id AND n.trashed_at = 0) AS next_id
            FROM recordings r JOIN details d ON d.id = r.id
            """;

    /** Some of the recordings that match a query, and how many do. */
    public record Page(List<Entry> entries, int total) {}

    public record Totals(long recordings, long bytes) {}

    /** What the catalog believes of the files. The annotations' stamp is their time of change. */
    record Known(String id, String file, Stamp stamp, long annotated, long startedAt, boolean pinned, long trashedAt) {}

    private final Jdbi jdbi;

    Catalog(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    public Optional<Entry> find(String id) {
        return jdbi.withHandle(db -> find(db, id));
    }

    /** Within work that has a connection already. */
    public static Optional<Entry> find(Handle db, String id) {
        return db.select(ENTRIES + "WHERE r.id = ?", id)
                .map((row, context) -> entry(row))
                .findOne();
    }

    /** By any spelling of a name that OCAP2 knew it by, or by the name or number that our stand-in for its list gives. */
    public Optional<Entry> findByOcapName(String name) {
        String alias = OcapNames.alias(name);
        return jdbi.withHandle(
                        db -> db.select("SELECT id FROM aliases WHERE alias IN (?, ?)", alias, OcapNames.hashed(name))
                                .mapTo(String.class)
                                .findFirst())
                .or(() -> alias.matches("\\d{1,11}")
                        ? idOfNumber(Long.parseLong(alias))
                        : Optional.of(alias.substring(alias.lastIndexOf('_') + 1)))
                .flatMap(this::find);
    }

    public Page list(Query query) {
        QuerySql sql = QuerySql.of(query);
        String order =
                " ORDER BY r." + query.sort.column + (query.ascending ? "" : " DESC") + ", r.started_at DESC, r.id";
        String matches = " FROM recordings r WHERE " + sql.where();
        // Ten thousand ids cost less than reading the rosters a second time to count them.
        boolean readsRosters = !query.player.isEmpty() || !query.text.isEmpty();
        String window = readsRosters ? "" : " LIMIT " + query.limit + " OFFSET " + query.offset;
        return jdbi.withHandle(db -> {
            List<String> ids = db.createQuery("SELECT r.id" + matches + order + window)
                    .bindMap(sql.values())
                    .mapTo(String.class)
                    .list();
            if (readsRosters) {
                List<String> page =
                        ids.stream().skip(query.offset).limit(query.limit).toList();
                return new Page(entries(db, page, order), ids.size());
            }
            int total = db.createQuery("SELECT COUNT(*)" + matches)
                    .bindMap(sql.values())
                    .mapTo(Integer.class)
                    .one();
            return new Page(entries(db, ids, order), total);
        });
    }

    private static List<Entry> entries(Handle db, List<String> ids, String order) {
        List<Entry> entries = new ArrayList<>();
        for (int from = 0; from < ids.size(); from += IDS_A_STATEMENT) {
            List<String> some = ids.subList(from, Math.min(ids.size(), from + IDS_A_STATEMENT));
            db.select(ENTRIES + "WHERE r.id IN (?" + ", ?".repeat(some.size() - 1) + ")" + order, some.toArray())
                    .map((row, context) -> entry(row))
                    .forEach(entries::add);
        }
        return entries;
    }

    /** The values that each facet has among the recordings that match. */
    public Map<String, List<String>> facets(Query query) {
        QuerySql sql = QuerySql.of(query);
        Map<String, List<String>> facets = new LinkedHashMap<>();
        jdbi.useHandle(db -> Query.FACETS.forEach(facet -> facets.put(
                facet,
                db.createQuery("SELECT DISTINCT r." + facet + " FROM recordings r WHERE r." + facet + " <> '' AND "
                                + sql.where() + " ORDER BY 1")
                        .bindMap(sql.values())
                        .mapTo(String.class)
                        .list())));
        return facets;
    }

    public Totals totals() {
        return jdbi.withHandle(db -> db.select("SELECT COUNT(*), COALESCE(SUM(bytes), 0) FROM recordings")
                .map((row, context) -> new Totals(row.getLong(1), row.getLong(2)))
                .one());
    }

    /** Changes whenever a recording is edited, hidden or deleted. */
    public long editMark() {
        return jdbi.withHandle(db -> db.select("SELECT COALESCE(SUM(annotated % 1000000007), 0) FROM recordings")
                .mapTo(Long.class)
                .one());
    }

    public boolean isEmpty() {
        return jdbi.withHandle(db -> db.select("SELECT id FROM recordings LIMIT 1")
                .mapTo(String.class)
                .findOne()
                .isEmpty());
    }

    public Optional<String> preview(String id) {
        return jdbi.withHandle(db -> db.select("SELECT preview FROM details WHERE id = ?", id)
                .mapTo(String.class)
                .findOne());
    }

    /** Oldest first. */
    List<Known> known() {
        return jdbi.withHandle(db -> db.createQuery("SELECT * FROM recordings ORDER BY started_at, id")
                .map((row, context) -> new Known(
                        row.getString("id"),
                        row.getString("file"),
                        stamp(row),
                        row.getLong("annotated"),
                        row.getLong("started_at"),
                        row.getInt("pinned") == 1,
                        row.getLong("trashed_at")))
                .list());
    }

    long highestNumber() {
        return jdbi.withHandle(db -> db.createQuery("SELECT COALESCE(MAX(number), 0) FROM recordings")
                .mapTo(Long.class)
                .one());
    }

    Optional<String> idOfNumber(long number) {
        return jdbi.withHandle(db -> db.select("SELECT id FROM recordings WHERE number = ?", number)
                .mapTo(String.class)
                .findFirst());
    }

    void put(Reading reading, String file, Stamp stamp, Annotations annotations, long annotated) {
        RecordingSummary summary = reading.summary();
        MissionInfo mission = summary.mission();
        String id = summary.recording().id();
        jdbi.useTransaction(db -> {
            db.execute("DELETE FROM recordings WHERE id = ? OR file = ?", id, file);
            db.execute(
                    """
                    INSERT INTO recordings (id, file, world, game, previous, bytes, modified, server, duration_ms, players, kills,
                                            number, annotated, title_key, tag, started_at, hidden, pinned, trashed_at)
                    VALUES (?, ?, ?, ?, ?, 0, 0, '', 0, 0, 0, 0, 0, '', '', 0, 1, 0, 0)
                    """,
                    id,
                    file,
                    mission.world(),
                    mission.game(),
                    summary.recording().previous());
            db.execute("INSERT INTO details (id, summary, annotations, preview) VALUES (?, '', '', '')", id);
            db.execute("INSERT INTO rosters (id, names) VALUES (?, '')", id);
            describe(db, reading, file, stamp);
            annotate(db, summary, annotations, annotated);
        });
    }

    /** For a package that has been read again. Its players stay in the history until they have been read again too. */
    void rewrite(Reading reading, String file, Stamp stamp, Annotations annotations, long annotated) {
        jdbi.useTransaction(db -> {
            describe(db, reading, file, stamp);
            annotate(db, reading.summary(), annotations, annotated);
            db.execute(
                    "UPDATE histories SET salt = '' WHERE id = ?",
                    reading.stored().id());
        });
    }

    private static void describe(Handle db, Reading reading, String file, Stamp stamp) {
        RecordingSummary summary = reading.summary();
        String id = summary.recording().id();
        db.execute(
                """
                UPDATE recordings
                SET file = ?, bytes = ?, modified = ?, server = ?, first_ms = ?, duration_ms = ?, players = ?, kills = ?, rules = ?
                WHERE id = ?
                """,
                file,
                stamp.bytes(),
                stamp.modified(),
                summary.mission().server(),
                reading.stored().firstMs(),
                summary.durationMs(),
                summary.players(),
                summary.kills(),
                Verdicts.RULES,
                id);
        db.execute(
                "UPDATE details SET summary = ?, preview = ?, corrections = ? WHERE id = ?",
                json(summary),
                reading.digest().preview(),
                json(reading.corrections()),
                id);
        db.execute(
                "UPDATE rosters SET names = ? WHERE id = ?",
                reading.digest().playerNames().stream().map(Query::key).collect(Collectors.joining("\n")),
                id);
    }

    /** Whether its summary was worked out by earlier rules, or before an admin corrected it. */
    boolean isOutdated(String id) {
        return jdbi.withHandle(db -> db.select("SELECT 1 FROM recordings r WHERE id = ? AND " + OUTDATED, id)
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    /** Whether a recording has been searched for everyone who is anonymised. */
    boolean isCleared(String id, PlayerIdentities people) {
        return jdbi.withHandle(db -> db.select(
                        "SELECT 1 FROM histories WHERE id = ? AND salt = ? AND anonymised = ?",
                        id,
                        people.salt(),
                        people.revision())
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    /** Makes SQLite's files forget the rows that were deleted. False if a reader was in the way. */
    public boolean compact() {
        return jdbi.withHandle(db -> {
            if (!"SQLite".equals(db.queryMetadata(DatabaseMetaData::getDatabaseProductName))) {
                return true;
            }
            db.execute("VACUUM");
            return db.select("PRAGMA wal_checkpoint(TRUNCATE)")
                            .mapTo(Integer.class)
                            .one()
                    == 0;
        });
    }

    void annotate(RecordingSummary summary, Annotations annotations, long annotated) {
        jdbi.useTransaction(db -> annotate(db, summary, annotations, annotated));
    }

    private static void annotate(Handle db, RecordingSummary summary, Annotations annotations, long annotated) {
        String id = summary.recording().id();
        MissionInfo mission = annotations.applyTo(summary.mission());
        db.execute(
                """
                UPDATE recordings
                SET number = ?, annotated = ?, title_key = ?, tag = ?, started_at = ?, hidden = ?, pinned = ?, trashed_at = ?,
                    hide_kills = CAST(? AS INTEGER), in_history = CAST(? AS INTEGER)
                WHERE id = ?
                """,
                annotations.number,
                annotated,
                Query.key(mission.title()),
                mission.tag(),
                mission.startedAt().toEpochMilli(),
                annotations.hides() ? 1 : 0,
                annotations.pins() ? 1 : 0,
                annotations.trashedAt == null ? 0 : Math.max(1, annotations.trashedAt.toEpochMilli()),
                flag(annotations.hideKills),
                flag(annotations.inHistory),
                id);
        db.execute(
                "UPDATE recordings SET rules = -1 WHERE id = ? AND ? <> (SELECT corrections FROM details WHERE id = ?)",
                id,
                json(annotations.corrections(mission)),
                id);
        db.execute("UPDATE details SET annotations = ? WHERE id = ?", json(annotations), id);
        db.execute("DELETE FROM aliases WHERE id = ?", id);
        for (String name : annotations.ocapNames) {
            db.execute(
                    "INSERT INTO aliases (alias, id) VALUES (?, ?) ON CONFLICT (alias) DO UPDATE SET id = excluded.id",
                    OcapNames.alias(name),
                    id);
        }
    }

    private static @Nullable Integer flag(@Nullable Boolean value) {
        return value == null ? null : value ? 1 : 0;
    }

    void remove(String id) {
        jdbi.useHandle(db -> db.execute("DELETE FROM recordings WHERE id = ?", id));
    }

    private static Entry entry(ResultSet row) throws SQLException {
        try {
            return new Entry(
                    Json.MAPPER.readValue(row.getString("summary"), RecordingSummary.class),
                    Json.MAPPER.readValue(row.getString("annotations"), Annotations.class),
                    row.getString("file"),
                    stamp(row),
                    row.getLong("first_ms"),
                    requireNonNullElse(row.getString("next_id"), ""));
        } catch (JsonProcessingException damaged) {
            throw new SQLException("the catalog is damaged; run hotwash reindex", damaged);
        }
    }

    private static Stamp stamp(ResultSet row) throws SQLException {
        return new Stamp(row.getLong("bytes"), row.getLong("modified"));
    }

    private static String json(Object value) {
        return new String(Json.bytes(value), UTF_8);
    }
}
