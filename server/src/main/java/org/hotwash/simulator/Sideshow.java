package org.hotwash.simulator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/**
 * Five scripted minutes in a corner of the island, far from the battle. They have what real matches have and the battle
 * lacks: a briefing, empty slots, spectators, allies, civilians, a drone, a crash, a mine, and a player who leaves.
 */
final class Sideshow {
    /** When the briefing ends. */
    static final int START_SECONDS = 30;

    private static final String US = Army.US.key();
    private static final String USSR = Army.USSR.key();
    private static final Faction PARTISANS = new Faction("FIA", "Partisans", "#2E9E55", Side.GUER);
    private static final Faction MUTINEERS = new Faction("MUTINY", "Mutineers", "#C9822B", Side.EAST);
    static final List<Faction> FACTIONS = List.of(PARTISANS, MUTINEERS);

    private static final int CORNER_METRES = 100;

    /** Each has an id of its own, above any that a battle uses. */
    private enum Extra {
        SLOT_1,
        SLOT_2,
        SLOT_3,
        ZEUS,
        SCOUT,
        SCOUTS_LOBBY_BODY,
        SCOUTS_OLD_BODY,
        WARM_UP_VICTIM,
        PARACHUTE,
        LEAVER,
        PARTISAN,
        TURNCOAT,
        FARMER,
        SENTRY,
        MUTINEER,
        DRONE,
        DRONE_PILOT,
        HELICOPTER,
        PILOT,
        PASSENGER,
        SAPPER,
        WALKER,
        LATE_VICTIM;

        @SuppressWarnings("EnumOrdinal")
        int id() {
            return 1_000_000_000 + ordinal();
        }
    }

    private record Step(int second, Consumer<FrameReport> action) {}

    private final Consumer<QuirkyBattle.TrueLoss> truth;
    private final Map<Extra, Sample> rows = new EnumMap<>(Extra.class);
    private final Deque<Step> script = new ArrayDeque<>();

    Sideshow(Consumer<QuirkyBattle.TrueLoss> truth) {
        this.truth = truth;
        at(0, this::setUp);
        at(10, report -> kill(report, Extra.SCOUT, Extra.WARM_UP_VICTIM, Cause.FRIENDLY));
        at(20, report -> remove(report, Extra.SLOT_1, Extra.SLOT_2, Extra.SLOT_3));
        at(START_SECONDS, report -> report.add(new Detail.Phase(Detail.Phase.GAME)));
        at(40, report -> die(report, Extra.PARACHUTE, Extra.SCOUT, "Parachute"));
        at(50, report -> {
            report.add(new Detail.Disconnected(nameOf(Extra.LEAVER), uidOf(Extra.LEAVER)));
            die(report, Extra.LEAVER, null, "");
        });
        at(60, report -> kill(report, Extra.SCOUT, Extra.PARTISAN, Cause.FRIENDLY));
        at(70, report -> kill(report, Extra.SCOUT, Extra.FARMER, Cause.CIVILIAN));
        at(80, report -> report.add(new Detail.Relation(US, PARTISANS.key(), false)));
        at(90, report -> kill(report, Extra.SCOUT, Extra.TURNCOAT, Cause.ENEMY));
        at(100, report -> kill(report, Extra.SENTRY, Extra.MUTINEER, Cause.ENEMY));
        at(110, report -> {
            kill(report, Extra.SENTRY, Extra.DRONE, Cause.ENEMY);
            die(report, Extra.DRONE_PILOT, null, "");
        });
        at(
                120,
                report -> Stream.of(Extra.HELICOPTER, Extra.PILOT, Extra.PASSENGER)
                        .forEach(lost -> {
                            die(report, lost, Extra.PILOT, "Huey");
                            truth.accept(
                                    new QuirkyBattle.TrueLoss(report.ms, lost.id(), Cause.MISHAP, null, "Huey", null));
                        }));
        at(130, report -> kill(report, Extra.SENTRY, Extra.SAPPER, Cause.ENEMY));
        at(290, report -> {
            die(report, Extra.WALKER, Extra.SAPPER, "AP Mine");
            truth.accept(new QuirkyBattle.TrueLoss(
                    report.ms, Extra.WALKER.id(), Cause.ENEMY, Extra.SAPPER.id(), "AP Mine", null));
        });
    }

    /** Rows come before events, so what a step changes shows in the next frame. */
    void addTo(FrameReport report, boolean last) {
        if (rows.isEmpty()) {
            script.remove().action().accept(report);
        }
        Map<Extra, Sample> before = new EnumMap<>(rows);
        while (!last && !script.isEmpty() && script.element().second() * 1000L <= report.ms) {
            script.remove().action().accept(report);
        }
        before.keySet().retainAll(rows.keySet());
        report.rows.addAll(before.values());
        if (last) {
            report.events.add(new Event(
                    report.frame,
                    report.ms + 3_000,
                    new Detail.Killed(Extra.LATE_VICTIM.id(), Extra.SENTRY.id(), "Rifle", null)));
        }
    }

    private void at(int second, Consumer<FrameReport> action) {
        script.add(new Step(second, action));
    }

    private void setUp(FrameReport report) {
        report.add(new Detail.Phase("briefing"));
        List<String> armies = List.of(US, PARTISANS.key(), USSR, MUTINEERS.key());
        for (int one = 0; one < armies.size(); one++) {
            for (int other = one + 1; other < armies.size(); other++) {
                report.add(new Detail.Relation(armies.get(one), armies.get(other), other == 1));
            }
        }
        for (Extra player : List.of(
                Extra.SCOUT,
                Extra.WARM_UP_VICTIM,
                Extra.LEAVER,
                Extra.PILOT,
                Extra.PASSENGER,
                Extra.SAPPER,
                Extra.LATE_VICTIM)) {
            unit(report, player, US, player);
        }
        unit(report, Extra.SCOUTS_LOBBY_BODY, US, Extra.SCOUT);
        rows.computeIfPresent(Extra.SCOUTS_LOBBY_BODY, (body, row) -> row.at(Position.ofMetres(10, 10, 100_000)));
        unit(report, Extra.SCOUTS_OLD_BODY, US, Extra.SCOUT);
        unit(report, Extra.ZEUS, "VIRTUAL", Extra.ZEUS);
        Stream.of(Extra.SLOT_1, Extra.SLOT_2, Extra.SLOT_3, Extra.DRONE_PILOT)
                .forEach(extra -> unit(report, extra, US, null));
        Stream.of(Extra.PARTISAN, Extra.TURNCOAT).forEach(extra -> unit(report, extra, PARTISANS.key(), null));
        Stream.of(Extra.SENTRY, Extra.WALKER).forEach(extra -> unit(report, extra, USSR, null));
        unit(report, Extra.MUTINEER, MUTINEERS.key(), null);
        unit(report, Extra.FARMER, "CIV", null);
        vehicle(report, Extra.PARACHUTE, "Parachute", "parachute");
        vehicle(report, Extra.DRONE, "Light UAV", "heli", Extra.DRONE_PILOT);
        vehicle(report, Extra.HELICOPTER, "Huey", "heli", Extra.PILOT, Extra.PASSENGER);
    }

    private void unit(FrameReport report, Extra extra, String faction, @Nullable Extra player) {
        Profile profile = player == null
                ? new Profile(nameOf(extra), "", false, faction, "Outpost", "Rifleman")
                : new Profile(nameOf(player), uidOf(player), true, faction, "Outpost", "Rifleman");
        report.declared.add(ProfileChange.of(extra.id(), Kind.UNIT, profile));
        rows.put(extra, new Sample(extra.id(), placeOf(extra), 0, Life.ALIVE, false, List.of()));
    }

    private void vehicle(FrameReport report, Extra extra, String name, String role, Extra... crew) {
        report.declared.add(ProfileChange.of(extra.id(), Kind.VEHICLE, new Profile(name, "", false, "", "", role)));
        List<Seat> seats = Stream.of(crew)
                .map(member -> new Seat(member.id(), Seat.Role.UNKNOWN))
                .toList();
        rows.put(extra, new Sample(extra.id(), placeOf(extra), 0, Life.ALIVE, false, seats));
    }

    private void kill(FrameReport report, Extra attacker, Extra victim, Cause cause) {
        report.add(new Detail.Shot(attacker.id(), "Rifle", placeOf(attacker), placeOf(victim)));
        die(report, victim, attacker, "Rifle");
        int range = (int) Math.round(placeOf(attacker).distanceTo(placeOf(victim)));
        truth.accept(new QuirkyBattle.TrueLoss(report.ms, victim.id(), cause, attacker.id(), "Rifle", range));
    }

    private void die(FrameReport report, Extra victim, @Nullable Extra blamed, String weapon) {
        report.add(new Detail.Killed(victim.id(), blamed == null ? null : blamed.id(), weapon, null));
        rows.computeIfPresent(
                victim, (dead, row) -> new Sample(row.id(), row.position(), 0, Life.DEAD, false, row.crew()));
    }

    private void remove(FrameReport report, Extra... gone) {
        for (Extra extra : gone) {
            rows.remove(extra);
            report.removed.add(extra.id());
        }
    }

    private static Position placeOf(Extra extra) {
        return Position.ofMetres(CORNER_METRES + 5.0 * (extra.id() % 100), CORNER_METRES, 1);
    }

    private static String nameOf(Extra extra) {
        return extra.name().charAt(0)
                + extra.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String uidOf(Extra extra) {
        return "extra-" + extra.id();
    }
}
