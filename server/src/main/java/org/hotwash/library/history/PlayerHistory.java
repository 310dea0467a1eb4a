package org.hotwash.library.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.io.json.Json;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.library.PlayerIdentities;
import org.hotwash.library.Query;
import org.hotwash.library.QuerySql;
import org.hotwash.mission.MissionInfo;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Players across the recordings that a query lets a caller see, and an admin's changes to them. Thread-safe. */
public record PlayerHistory(Library library, Jdbi jdbi, HistoryIndexer indexer, boolean hideKills) {
    private static final String VISIBLE =
            " FROM appearances a JOIN histories h ON h.id = a.id JOIN recordings r ON r.id = a.id WHERE ";

    /** A row from an earlier release has no key until its recording has been read again. */
    private static final String KEY = "COALESCE(a.link_key, CAST(a.entity AS TEXT))";

    /**
     * A player, in all.
     *
     * @param name the last that they used
     * @param lastSeenDateOnly whether that recording has only a date
     */
    public record Career(
            String id,
            String name,
            int operations,
            Instant firstSeen,
            Instant lastSeen,
            boolean lastSeenDateOnly,
            Map<String, Long> figures) {}

    /**
     * A page of players.
     *
     * @param operations how many there were in all
     * @param unread how many recordings are still to be counted, or searched for someone who was anonymised
     * @param anonymising whether someone who was anonymised may still be somewhere, a running mission's journal aside
     */
    public record Listing(List<Career> items, int total, int operations, int unread, boolean anonymising) {}

    /** A UID or else a name, with the names seen under it. All but one of a player's were merged into them. */
    public record Account(String id, boolean hasUid, Set<String> names) {}

    /** A player in one recording. The entity is one of their lives, and the key stands for them in a link. */
    public record Appearance(
            String recording,
            String title,
            String world,
            Instant startedAt,
            boolean dateOnly,
            String side,
            String squad,
            String role,
            int entity,
            String key,
            Map<String, Long> figures) {}

    /**
     * One player, in detail.
     *
     * @param operationsSince how many there have been from their first on
     * @param appearances the latest first
     */
    public record Page(
            @JsonUnwrapped Career career,
            int operationsSince,
            List<Account> accounts,
            List<Appearance> appearances,
            @JsonUnwrapped Form form) {}

    /** The most regular first. The text is part of any name that they have used. */
    public Listing list(Query visible, String text) throws IOException {
        PlayerIdentities people = library.people().read();
        QuerySql sql = QuerySql.of(visible);
        return jdbi.withHandle(db -> {
            // First, so that no answer says that all is read and yet lacks the last recording.
            int unread = db.createQuery("SELECT COUNT(*) " + HistoryIndexer.UNREAD + "AND " + sql.where())
                    .bindMap(sql.values())
                    .bindMap(HistoryIndexer.stateOf(people))
                    .mapTo(Integer.class)
                    .one();
            List<Career> all = careers(db, sql, "", QuerySql.anywhere(text));
            List<Career> page = all.stream()
                    .skip(visible.offset)
                    .limit(visible.limit)
                    .map(career -> named(db, sql, career))
                    .toList();
            return new Listing(
                    page,
                    all.size(),
                    operationsSince(db, sql, Long.MIN_VALUE),
                    unread,
                    people.cleared() != people.revision());
        });
    }

    public Optional<Page> page(Query visible, String id) throws IOException {
        String person = library.people().read().personOf(id);
        QuerySql sql = QuerySql.of(visible);
        return jdbi.withHandle(db -> careers(db, sql, person, "%").stream()
                .findFirst()
                .map(career -> {
                    List<Appearance> appearances = appearances(db, sql, person);
                    return new Page(
                            named(db, sql, career),
                            operationsSince(db, sql, career.firstSeen().toEpochMilli()),
                            accounts(db, sql, person),
                            appearances,
                            Form.of(appearances));
                }));
    }

    /** The id of each player of a recording, by what stands for them in a link. */
    public Map<String, String> playersOf(Query visible, String recording) {
        QuerySql sql = QuerySql.of(visible);
        return jdbi.withHandle(db -> db.createQuery(
                        "SELECT " + KEY + " AS link_key, a.person" + VISIBLE + sql.where() + " AND a.id = :recording")
                .bindMap(sql.values())
                .bind("recording", recording)
                .map((row, context) -> Map.entry(row.getString("link_key"), row.getString("person")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, other) -> first)));
    }

    private List<Career> careers(Handle db, QuerySql sql, String person, String pattern) {
        return db.createQuery(
                        "SELECT a.person, COUNT(DISTINCT h.operation) AS operations, MIN(r.started_at) AS first_seen, MAX(r.started_at) AS last_seen, "
                                + Measure.totals() + VISIBLE + sql.where()
                                + (person.isEmpty() ? "" : " AND a.person = :person")
                                + " GROUP BY a.person HAVING MAX(CASE WHEN a.names_key LIKE :pattern ESCAPE '!' THEN 1 ELSE 0 END) = 1"
                                + " ORDER BY operations DESC, MIN(a.names_key), a.person")
                .bindMap(sql.values())
                .bindMap(Map.of("person", person, "pattern", pattern, "hideKills", hideKills ? 1 : 0))
                .map((row, context) -> new Career(
                        row.getString("person"),
                        "",
                        row.getInt("operations"),
                        Instant.ofEpochMilli(row.getLong("first_seen")),
                        Instant.ofEpochMilli(row.getLong("last_seen")),
                        false,
                        Measure.read(row)))
                .list();
    }

    private static Career named(Handle db, QuerySql sql, Career career) {
        return about(db, sql, career.id(), "a.name, a.id", "ORDER BY r.started_at DESC, a.id LIMIT 1")
                .map((row, context) -> new Career(
                        career.id(),
                        row.getString("name"),
                        career.operations(),
                        career.firstSeen(),
                        career.lastSeen(),
                        Catalog.find(db, row.getString("id"))
                                .filter(entry -> entry.mission().dateOnly())
                                .isPresent(),
                        career.figures()))
                .findFirst()
                .orElse(career);
    }

    private static org.jdbi.v3.core.statement.Query about(
            Handle db, QuerySql sql, String person, String columns, String rest) {
        return db.createQuery("SELECT " + columns + VISIBLE + sql.where() + " AND a.person = :person " + rest)
                .bindMap(sql.values())
                .bind("person", person);
    }

    private static int operationsSince(Handle db, QuerySql sql, long ms) {
        return db.createQuery(
                        "SELECT COUNT(DISTINCT h.operation) FROM histories h JOIN recordings r ON r.id = h.id WHERE r.started_at >= :since AND "
                                + sql.where())
                .bindMap(sql.values())
                .bind("since", ms)
                .mapTo(Integer.class)
                .one();
    }

    private static List<Account> accounts(Handle db, QuerySql sql, String person) {
        Map<String, Account> accounts = new LinkedHashMap<>();
        about(db, sql, person, "a.account, a.has_uid, a.names", "ORDER BY r.started_at DESC")
                .map((row, context) -> new Account(
                        row.getString("account"), row.getInt("has_uid") == 1, names(row.getString("names"))))
                .forEach(seen ->
                        accounts.computeIfAbsent(seen.id(), id -> seen).names().addAll(List.copyOf(seen.names())));
        return List.copyOf(accounts.values());
    }

    private static Set<String> names(String json) throws SQLException {
        try {
            return new LinkedHashSet<>(List.of(Json.MAPPER.readValue(json, String[].class)));
        } catch (JsonProcessingException damaged) {
            throw new SQLException("the catalog is damaged; run hotwash reindex", damaged);
        }
    }

    private List<Appearance> appearances(Handle db, QuerySql sql, String person) {
        String columns =
                "a.id, MIN(a.side) AS side, MIN(a.squad) AS squad, MIN(a.role) AS role, MIN(a.entity) AS entity, "
                        + "MIN(" + KEY + ") AS link_key, "
                        + Measure.totals();
        return about(db, sql, person, columns, "GROUP BY a.id ORDER BY MAX(r.started_at) DESC, a.id")
                .bind("hideKills", hideKills ? 1 : 0)
                .map((row, context) -> {
                    MissionInfo mission = Catalog.find(db, row.getString("id"))
                            .map(Entry::mission)
                            .orElse(MissionInfo.unknown(Instant.EPOCH));
                    return new Appearance(
                            row.getString("id"),
                            mission.title(),
                            mission.world(),
                            mission.startedAt(),
                            mission.dateOnly(),
                            row.getString("side"),
                            row.getString("squad"),
                            row.getString("role"),
                            row.getInt("entity"),
                            row.getString("link_key"),
                            Measure.read(row));
                })
                .list();
    }

    public HistoryScope scope() throws IOException {
        return HistoryScope.read(library.archive());
    }

    public void setScope(HistoryScope scope) throws IOException {
        library.exclusively(() -> {
            library.archive().write(HistoryScope.FILE, Json.bytes(scope));
            return scope;
        });
    }

    /** Whether any recording has them, hidden and trashed ones included. */
    public boolean knows(String id) throws IOException {
        String person = library.people().read().personOf(id);
        return jdbi.withHandle(db -> db.select("SELECT 1 FROM appearances WHERE person = ? LIMIT 1", person)
                .mapTo(Integer.class)
                .findFirst()
                .isPresent());
    }

    public void merge(String id, String into) throws IOException {
        library.people().change(people -> people.merging(id, into));
        indexer.applyMerges();
    }

    public void separate(String account) throws IOException {
        library.people().change(people -> people.separating(account));
        indexer.applyMerges();
    }

    /** They leave the history at once. Their recordings are rewritten in the background, and so are any that come later. */
    public void anonymise(String id) throws IOException {
        library.exclusively(() -> {
            PlayerIdentities people = library.people().read();
            String person = people.personOf(id);
            Set<String> ids = new HashSet<>(Set.of(person));
            Set<String> names = new HashSet<>();
            people.merged().keySet().stream()
                    .filter(account -> people.personOf(account).equals(person))
                    .forEach(ids::add);
            jdbi.useHandle(db -> db.select(
                            "SELECT DISTINCT account, has_uid, names FROM appearances WHERE person = ?", person)
                    .map((row, context) -> new Account(
                            row.getString("account"), row.getInt("has_uid") == 1, names(row.getString("names"))))
                    .forEach(account -> {
                        ids.add(account.id());
                        names.addAll(account.names());
                        if (!account.hasUid()) {
                            // A namesake has an account of their own here, but a recording knows them only by the name.
                            account.names().forEach(name -> ids.add(people.idOf(name, "")));
                        }
                    }));
            library.people().change(current -> current.anonymising(ids, names));
            indexer.announce();
            return jdbi.inTransaction(db -> {
                // Which puts those recordings first in the indexer's queue.
                db.execute(
                        "UPDATE histories SET anonymised = -1 WHERE id IN (SELECT id FROM appearances WHERE person = ?)",
                        person);
                return db.execute("DELETE FROM appearances WHERE person = ?", person);
            });
        });
    }
}
