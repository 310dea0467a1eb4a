package org.hotwash.mission.verdict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what verdicts rest on, from a recording's rows and events in order of time. A frame's events may come before
 * its rows. Memory follows the entities and what happened to them. Not thread-safe.
 */
public final class Evidence implements RecordingSink {
    private static final long SURVEY_MS = 10_000;

    /** Events wait for their frame's rows, but a recording may have none. */
    private static final int MOST_WAITING = 10_000;

    /** Of one instant, a shot comes before a hit, and that before a death. */
    private static final Comparator<Event> IN_ORDER = Comparator.comparingInt(Event::frame)
            .thenComparingLong(Event::ms)
            .thenComparing(event -> event.detail() instanceof Detail.Killed)
            .thenComparing(event -> event.detail() instanceof Detail.Hit);

    /** The first time that one entity attacked another. */
    record Strike(Loss.Party attacker, int victim) {}

    final Traces traces;
    final Company company = new Company();
    final List<Death> deaths = new ArrayList<>();
    final Map<List<Integer>, Strike> strikes = new LinkedHashMap<>();
    /** When each player left, by name. */
    final Map<String, List<Event>> departures = new HashMap<>();

    /** Relations, phases and outcomes. */
    final List<Event> announcements = new ArrayList<>();

    private final Ordnance ordnance;
    private final Blame blame;
    private final List<Event> waiting = new ArrayList<>();
    private final List<Trace> fallen = new ArrayList<>();
    private long surveyedMs = Trace.LONG_AGO;

    private boolean hasHeights;
    private long onFoot;
    private long onFootAtZero;

    /** The function gives an entity by its id, with at least its profile for the latest frame; or null. */
    public Evidence(IntFunction<@Nullable Entity> entities, DoubleSupplier frameSeconds) {
        traces = new Traces(entities, frameSeconds);
        Attacks attacks = new Attacks(traces);
        ordnance = new Ordnance(traces, attacks);
        blame = new Blame(traces, attacks, ordnance);
    }

    @Override
    public void add(Snapshot snapshot) {
        settle();
        playUpTo(snapshot.frame() - 1);
        fallen.addAll(traces.take(snapshot));
        if (snapshot.ms() - surveyedMs >= SURVEY_MS && !snapshot.samples().isEmpty()) {
            surveyedMs = snapshot.ms();
            company.survey(traces);
            measureHeights(snapshot);
        }
    }

    @Override
    public void add(Event event) {
        waiting.add(event);
        if (waiting.size() >= MOST_WAITING) {
            playUpTo(event.frame());
        }
    }

    /** How many deaths there have been so far. */
    public int countDeaths() {
        settle();
        return deaths.size();
    }

    /** No more rows will come. */
    public void finish() {
        settle();
        playUpTo(Integer.MAX_VALUE);
    }

    /** Plays the latest frame's events, and then the deaths that only its rows show. */
    void settle() {
        playUpTo(traces.frame);
        for (Trace victim : fallen) {
            if (victim.death == null) {
                die(victim, new Event(traces.frame, traces.ms, new Detail.Killed(victim.id, null, "", null)), null);
            }
        }
        fallen.clear();
    }

    private void playUpTo(int frame) {
        waiting.sort(IN_ORDER);
        int due = 0;
        while (due < waiting.size() && waiting.get(due).frame() <= frame) {
            play(waiting.get(due++));
        }
        waiting.subList(0, due).clear();
    }

    private void play(Event event) {
        Detail detail = event.detail();
        if (detail instanceof Detail.Shot shot) {
            with(shot.shooter(), shooter -> blame.shot(event, shooter, shot));
        } else if (detail instanceof Detail.Hit hit) {
            with(hit.victim(), victim -> strike(blame.hit(event, victim, traces.find(hit.attacker()), hit), victim));
        } else if (detail instanceof Detail.Killed killed) {
            with(
                    killed.victim(),
                    victim -> die(
                            victim, event, new Loss.Reported(killed.attacker(), killed.weapon(), killed.distance())));
        } else if (detail instanceof Detail.Explosion explosion) {
            with(explosion.attacker(), attacker -> ordnance.explosion(event, attacker, explosion));
        } else if (detail instanceof Detail.Projectile projectile) {
            with(projectile.owner(), owner -> ordnance.projectile(event, owner, projectile));
        } else if (detail instanceof Detail.GameMaster action && action.action().equals("killed")) {
            with(action.target(), target -> target.gameMasterMs = event.ms());
        } else if (detail instanceof Detail.Disconnected player) {
            departures.computeIfAbsent(player.name(), name -> new ArrayList<>()).add(event);
        } else if (detail instanceof Detail.Relation
                || detail instanceof Detail.Phase
                || detail instanceof Detail.Outcome) {
            announcements.add(event);
        }
    }

    private void with(@Nullable Integer id, Consumer<Trace> use) {
        Trace trace = traces.find(id);
        if (trace != null) {
            use.accept(trace);
        }
    }

    private void strike(@Nullable Blow blow, Trace victim) {
        if (blow != null && !blow.notes().contains(Loss.Note.COLLISION)) {
            victim.wasAttacked = true;
            // Bumping into someone is a hit without a weapon, and makes no civilian a combatant.
            if (!blow.weapon().isBlank()) {
                with(
                        blow.attacker().entity(),
                        attacker -> attacker.fight(blow.attacker().frame()));
            }
            strikes.putIfAbsent(List.of(blow.attacker().entity(), victim.id), new Strike(blow.attacker(), victim.id));
        }
    }

    private void die(Trace victim, Event event, Loss.@Nullable Reported reported) {
        Death earlier = victim.death;
        boolean soon = earlier != null && event.ms() - earlier.ms <= Trace.SAME_DEATH_MS + traces.frameMs();
        Death same = soon || victim.life == Life.DEAD || victim.isVehicle ? earlier : null;
        Trace aboard = same != null ? same.aboard : traces.rideWhenFelled(victim);
        Death death = new Death(event.frame(), event.ms(), victim, victim.isVehicle ? null : aboard, reported);
        blame.explain(death, event);
        deaths.add(death);
        if (same != null && same.reported != null) {
            death.repeated = true;
            if (soon && same.blow == null && death.blow != null) {
                same.blow = death.blow;
                same.blameless = death.blameless;
                same.underFire = death.underFire;
                strike(death.blow, victim);
            }
            return;
        }
        if (same != null) {
            same.superseded = true;
        }
        victim.death = death;
        strike(death.blow, victim);
    }

    private void measureHeights(Snapshot snapshot) {
        for (Sample row : snapshot.samples()) {
            hasHeights |= row.position().up() != 0;
            if (!row.mounted() && row.crew().isEmpty() && row.position().isKnown()) {
                onFoot++;
                onFootAtZero += row.position().up() == 0 ? 1 : 0;
            }
        }
    }

    /** No file says which it has. But real ground is never exactly at sea level under most of what stands on it. */
    Verdicts.Heights heights() {
        if (!hasHeights) {
            return Verdicts.Heights.NONE;
        }
        return onFootAtZero * 2 > onFoot ? Verdicts.Heights.GROUND : Verdicts.Heights.SEA;
    }
}
