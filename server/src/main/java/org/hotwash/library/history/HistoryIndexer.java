package org.hotwash.library.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Participant;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.library.Anonymiser;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.library.PlayerIdentities;
import org.hotwash.library.Query;
import org.hotwash.mission.RecordingId;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.NameHolder;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Redaction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads each recording's players into the catalog, in the background, having first taken out any who are anonymised.
 * It also has a recording's summary worked out again when the rules or its corrections change. What is left to do follows from the catalog, so the work goes on after a restart.
 */
public final class HistoryIndexer implements Closeable {
    static final String UNREAD = """
            FROM recordings r LEFT JOIN histories h ON h.id = r.id
            WHERE (h.id IS NULL OR h.salt <> :salt OR h.anonymised <> :anonymised OR %s)
            """.formatted(Catalog.OUTDATED);

    /** Those of someone just anonymised, then those just corrected or added, and last those that only have older figures. */
    private static final String MOST_URGENT_FIRST =
            "ORDER BY COALESCE(h.anonymised, 0), CASE WHEN r.rules < 0 OR h.id IS NULL THEN 0 ELSE 1 END, r.started_at DESC";

    private static final Logger LOG = LoggerFactory.getLogger(HistoryIndexer.class);
    private static final long RETRY_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final long ROUND_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final List<NameHolder> elsewhere;
    private final Library library;
    private final Jdbi jdbi;
    private final BooleanSupplier serverIsBusy;
    private final Scheduler timer = new Scheduler("history", 1);
    private final LogThrottle throttle = new LogThrottle();
    private final Map<String, Long> failedAt = new HashMap<>();
    private @Nullable Map<String, String> mergesApplied;
    private int sweptAt;
    private boolean catalogHasTraces;

    /** It gives way while the server has more urgent work for its cores. */
    public HistoryIndexer(Library library, Jdbi jdbi, BooleanSupplier serverIsBusy, List<NameHolder> elsewhere) {
        this.elsewhere = elsewhere;
        this.serverIsBusy = serverIsBusy;
        this.library = library;
        this.jdbi = jdbi;
        try {
            announce();
        } catch (IOException failure) {
            complain("who is anonymised", failure);
        }
        timer.every(1000, "read the players' history", this::catchUp);
    }

    static Map<String, Object> stateOf(PlayerIdentities people) {
        return Map.of("salt", people.salt(), "anonymised", people.revision());
    }

    private void catchUp() throws IOException {
        while (workAWhile()) {
            // Each round asks anew what is most urgent.
        }
    }

    /** True if it stopped only because its time was up. */
    private boolean workAWhile() throws IOException {
        if (library.catalog().isEmpty() && library.people().blocklist().isEmpty()) {
            return false;
        }
        PlayerIdentities people = library.people().read();
        applyMerges();
        failedAt.values().removeIf(at -> System.nanoTime() - at > RETRY_NANOS);
        announce();
        List<String> unread = jdbi.withHandle(db -> db.createQuery("SELECT r.id " + UNREAD + MOST_URGENT_FIRST)
                .bindMap(stateOf(people))
                .mapTo(String.class)
                .list());
        long began = System.nanoTime();
        for (String id : unread) {
            if (mustGiveWay() || !library.people().read().equals(people)) {
                return false;
            } else if (System.nanoTime() - began > ROUND_NANOS) {
                return true;
            } else if (!failedAt.containsKey(id)) {
                read(id, people);
            }
        }
        if (!mustGiveWay()) {
            // After the packages, since nobody is shown what these hold.
            finishClearing(people, clearElsewhere(people.blocklist()) && failedAt.isEmpty());
        }
        return false;
    }

    private boolean mustGiveWay() {
        return timer.isClosed() || serverIsBusy.getAsBoolean();
    }

    /** Tells those who show running missions at once. */
    synchronized void announce() throws IOException {
        Blocklist blocklist = library.people().blocklist();
        elsewhere.forEach(holder -> holder.withhold(blocklist));
    }

    private boolean clearElsewhere(Blocklist blocklist) {
        boolean clear = true;
        for (NameHolder holder : blocklist.isEmpty() ? List.<NameHolder>of() : elsewhere) {
            try {
                clear &= holder.clear(blocklist, this::mustGiveWay);
            } catch (IOException | RuntimeException failure) {
                clear = false;
                complain("the journals or the spool, to anonymise them", failure);
            }
        }
        return clear;
    }

    /** What is left once every recording has been searched. */
    private void finishClearing(PlayerIdentities people, boolean restIsClear) throws IOException {
        boolean owed = people.cleared() != people.revision();
        if (owed && sweptAt != people.revision()) {
            new Anonymiser(library).cleanUnlisted(people.blocklist());
            sweptAt = people.revision();
            catalogHasTraces = true;
        }
        catalogHasTraces = catalogHasTraces && !library.catalog().compact();
        if (owed && restIsClear && !catalogHasTraces) {
            library.people().change(current -> current.clearedAt(people.revision()));
        }
    }

    private void read(String id, PlayerIdentities people) {
        try {
            catalogHasTraces |= new Anonymiser(library).clean(id, people.blocklist());
            library.refresh(id);
            Optional<Entry> entry = library.catalog().find(id);
            if (entry.isPresent() && !markRead(id, people)) {
                List<Participant> participants;
                try (PackageReader source = library.open(entry.get(), true)) {
                    participants = Analysis.participantsOf(source);
                }
                store(entry.get(), participants, people);
            }
        } catch (IOException | RuntimeException failure) {
            failedAt.put(id, System.nanoTime());
            complain("the players of " + id, failure);
        }
    }

    /** True if its rows are there, and only had to be checked for the newly anonymised. */
    private boolean markRead(String id, PlayerIdentities people) {
        return jdbi.withHandle(db -> db.execute(
                        "UPDATE histories SET anonymised = ? WHERE id = ? AND salt = ?",
                        people.revision(),
                        id,
                        people.salt()))
                > 0;
    }

    private void store(Entry entry, List<Participant> participants, PlayerIdentities people) throws IOException {
        String operation = firstPartOf(entry);
        library.exclusively(() -> {
            boolean current = library.people().read().equals(people)
                    && library.catalog()
                            .find(entry.id())
                            .filter(now -> now.stamp().equals(entry.stamp())
                                    && now.corrections().equals(entry.corrections()))
                            .isPresent();
            if (current) {
                jdbi.useTransaction(db -> {
                    db.execute("DELETE FROM histories WHERE id = ?", entry.id());
                    db.execute(
                            "INSERT INTO histories (id, operation, salt, anonymised) VALUES (?, ?, ?, ?)",
                            entry.id(),
                            operation,
                            people.salt(),
                            people.revision());
                    Map<String, Integer> bearers = new HashMap<>();
                    participants.forEach(participant -> insert(db, entry.id(), participant, people, bearers));
                });
            }
            return current;
        });
    }

    /** A mission in several parts is one operation. */
    private String firstPartOf(Entry entry) {
        RecordingId first = entry.summary().recording();
        for (int part = first.part(); part > 1 && !first.previous().isEmpty(); part--) {
            Optional<Entry> earlier = library.catalog().find(first.previous());
            if (earlier.isEmpty()) {
                return first.previous();
            }
            first = earlier.get().summary().recording();
        }
        return first.id();
    }

    /** The bearers count how many of the recording's people have had each account so far. */
    private static void insert(
            Handle db, String id, Participant participant, PlayerIdentities people, Map<String, Integer> bearers) {
        Debrief.Player player = participant.player();
        String uid = PackageReader.isWithheldUid(participant.uid()) ? "" : participant.uid();
        if (uid.startsWith(Redaction.ANONYMOUS_UID)) {
            return;
        }
        String account = people.idOf(player.name(), uid);
        int bearer = bearers.merge(account, 1, Integer::sum);
        if (bearer > 1 && uid.isEmpty()) {
            // Two people played under one name at once. No name has a line break, so this is nobody else's account.
            account = people.idOf(player.name() + "\n" + bearer, "");
        }
        Map<String, @Nullable Object> row = new LinkedHashMap<>(Map.of(
                "id", id,
                "account", account,
                "person", people.personOf(account),
                "has_uid", uid.isEmpty() ? 0 : 1,
                "name", player.name(),
                "names", new String(Json.bytes(participant.names()), UTF_8),
                "names_key", participant.names().stream().map(Query::key).collect(Collectors.joining("\n")),
                "side", player.side().name(),
                "squad", participant.squad(),
                "role", player.role()));
        row.put("entity", player.entities().get(0));
        row.put("link_key", player.key());
        for (Measure measure : Measure.values()) {
            Integer figure = measure.of.apply(player.figures());
            if (figure != null) {
                row.put(measure.column(), figure);
            }
        }
        db.createUpdate("INSERT INTO appearances (%s) VALUES (:%s)"
                        .formatted(String.join(", ", row.keySet()), String.join(", :", row.keySet())))
                .bindMap(row)
                .execute();
    }

    /** Brings the catalog into line with {@code people.json}. */
    void applyMerges() throws IOException {
        library.exclusively(() -> {
            Map<String, String> merged = library.people().read().merged();
            if (!merged.equals(mergesApplied)) {
                jdbi.useTransaction(db -> {
                    db.execute("UPDATE appearances SET person = account WHERE person <> account");
                    merged.forEach((account, person) ->
                            db.execute("UPDATE appearances SET person = ? WHERE person = ?", person, account));
                });
                mergesApplied = merged;
            }
            return merged;
        });
    }

    private void complain(String what, Exception failure) {
        if (!timer.isClosed() && throttle.allows(what)) {
            LOG.error("Cannot read {}: {}", what, Failures.describe(failure));
        }
    }

    /** The thread is not interrupted, since it may be replacing a package. */
    @Override
    public void close() {
        timer.close();
    }
}
