package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** Everyone in a staged operation, and what the game reports of them. */
final class Stage {
    private static final List<String> ROLES = List.of(
            "Squad Leader", "Automatic Rifleman", "Grenadier", "Medic", "Rifleman", "Rifleman (AT)", "Marksman");

    final Dice dice;
    final Recorder recorder;
    final Truth truth = new Truth();
    final List<Actor> cast = truth.cast;
    final List<Event> events = new ArrayList<>();

    private final Set<Side> played;
    private final Map<Side, Integer> squadCounts = new EnumMap<>(Side.class);

    Stage(Dice dice, Recorder recorder, Set<Side> played) {
        this.dice = dice;
        this.recorder = recorder;
        this.played = played;
    }

    /** Both ends count. */
    int count(int least, int most) {
        return least + dice.below(most - least + 1);
    }

    /** A side's first squad is its commander's. */
    Squad squad(Side side, int size, Point at) {
        boolean commands = !squadCounts.containsKey(side);
        return group(
                side,
                size,
                at,
                place -> place == 0 && commands ? Truth.COMMANDER : ROLES.get(place < ROLES.size() ? place : 4));
    }

    Squad crew(Side side, int size, Point at, String role) {
        return group(side, size, at, place -> role);
    }

    private Squad group(Side side, int size, Point at, IntFunction<String> roles) {
        int number = squadCounts.merge(side, 1, Integer::sum) - 1;
        Squad squad = new Squad("Alpha " + (number / 6 + 1) + "-" + (number % 6 + 1), side);
        for (int place = 0; place < size; place++) {
            boolean player = played.contains(side);
            String uid = dice.uid();
            Profile profile = new Profile(
                    "Soldier " + cast.size(),
                    player && recorder == Recorder.MOD ? uid : "",
                    player,
                    side.name(),
                    squad.callsign,
                    roles.apply(place));
            squad.members.add(enter(profile, squad, new Actor.Key(0, dice.near(at, 15), 0, 0)));
        }
        return squad;
    }

    Actor vehicle(String name, String className, Point at) {
        return enter(new Profile(name, "", false, "", "", className), null, new Actor.Key(0, at, 0, 0));
    }

    Actor enter(Profile profile, @Nullable Squad squad, Actor.Key first) {
        Actor actor = new Actor(cast.size(), profile, squad, first);
        cast.add(actor);
        return actor;
    }

    void report(double seconds, Detail detail) {
        events.add(recorder.event(seconds, detail));
    }

    /** What only Hotwash's mods record. */
    void reportByMod(double seconds, Detail detail) {
        if (recorder == Recorder.MOD) {
            report(seconds, detail);
        }
    }

    void shoot(Actor shooter, Actor target, double seconds, String weapon, double miss) {
        Actor.Key from = shooter.at(seconds);
        Actor.Key to = target.at(seconds);
        Position end = recorder.positionOf(dice.near(to.at(), miss), to.height() + 1);
        report(
                seconds,
                recorder == Recorder.MOD
                        ? new Detail.Shot(shooter.id, weapon, recorder.positionOf(from.at(), from.height() + 1), end)
                        : new Detail.Shot(shooter.id, "", null, end));
    }

    void hit(Actor shooter, Actor victim, double seconds, String weapon) {
        shoot(shooter, victim, seconds, weapon, 1);
        reportByMod(seconds, new Detail.Hit(victim.id, shooter.id, weapon, range(shooter, victim, seconds)));
    }

    Actor kill(Actor shooter, Actor victim, double seconds) {
        hit(shooter, victim, seconds, rifleOf(shooter));
        return die(shooter, victim, seconds, rifleOf(shooter), Truth.Blow.BULLET);
    }

    Actor die(Actor blamed, Actor victim, double seconds, String weapon, Truth.Blow blow) {
        victim.dies = seconds;
        report(seconds, new Detail.Killed(victim.id, blamed.id, weapon, range(blamed, victim, seconds)));
        if (victim.squad != null) {
            truth.died(victim, blamed, blow);
        }
        return victim;
    }

    static String rifleOf(Actor man) {
        boolean automatic = man.profile.role().startsWith("Automatic");
        return man.side() == Side.WEST ? (automatic ? "M249" : "M16A2") : (automatic ? "PKM" : "AK-74");
    }

    private static int range(Actor from, Actor to, double seconds) {
        return (int) from.at(seconds).at().distanceTo(to.at(seconds).at());
    }
}
