package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.Movement;
import org.hotwash.mission.Side;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** One part of an operation, far from the others: attackers travel to it, and come face to face with its defenders. */
final class Sector {
    /** How the attackers get to where their march begins. */
    enum Arrival {
        PARACHUTE,
        HELICOPTER,
        BOAT,
        CONVOY,
        TELEPORT
    }

    /** The defenders hold the post. The attackers are briefed at home, and march from the start. */
    record Site(Point post, Point start, Point home) {
        /** Throws dice until it finds dry ground that is clear of the other sites. */
        static Site find(Arrival arrival, List<Site> taken, Dice dice) {
            while (true) {
                Point post = new Point(dice.between(0, Land.SIZE), dice.between(0, Land.SIZE));
                double back = dice.between(0, 360);
                Point start = post.ahead(back, dice.between(1200, 2000));
                Point home = start.ahead(
                        back + dice.between(-50, 50), dice.between(1500, arrival == Arrival.HELICOPTER ? 6000 : 4000));
                boolean fits = IntStream.range(0, 8).allMatch(i -> Land.isDry(post, post.ahead(45 * i, 800)))
                        && taken.stream()
                                .allMatch(site -> Stream.of(site.post(), site.start(), site.home())
                                        .allMatch(used -> used.distanceTo(post) > 2200
                                                && used.distanceTo(start) > 1500
                                                && used.distanceTo(home) > 1000))
                        && (arrival == Arrival.BOAT
                                ? Land.isDry(post, start.towards(post, 250)) && Land.isSea(start, home)
                                : Land.isDry(post, start) && Land.contains(home));
                if (fits) {
                    return new Site(post, start, home);
                }
            }
        }
    }

    final Stage stage;
    final Dice dice;
    final Travel travel;
    final Site site;
    final List<Squad> attackers;
    final List<Squad> defenders;
    /** How far its script has got. */
    double now;

    Sector(Stage stage, Site site, Side attacker, int squads) {
        this.stage = stage;
        this.site = site;
        dice = stage.dice;
        travel = new Travel(stage, dice);
        attackers = raise(attacker, squads, site.home());
        defenders = raise(attacker == Side.WEST ? Side.EAST : Side.WEST, squads, site.post());
    }

    private List<Squad> raise(Side side, int squads, Point at) {
        return Stream.generate(() -> stage.squad(side, stage.count(6, 10), at))
                .limit(squads)
                .toList();
    }

    /** From the briefing to the first shots. */
    void approach(Arrival arrival, double briefingEnds) {
        travel.mill(
                Squad.unhurt(attackers),
                site.home(),
                arrival == Arrival.BOAT ? 15 : dice.between(20, 90),
                briefingEnds);
        travel.mill(Squad.unhurt(defenders), site.post(), dice.between(20, 90), briefingEnds);
        now = briefingEnds + dice.between(0, 120);
        double axis = site.start().bearingTo(site.post());
        travel.abreast(defenders, axis + 180).forEach((man, place) -> {
            man.run(now + 60, site.post().plus(place));
            man.look(axis + 180);
        });
        switch (arrival) {
            case PARACHUTE -> shootUnderCanopy(arrive(travel.drop(attackers, now, site.start())));
            case HELICOPTER -> arrive(travel.fly(attackers, now, site.start()));
            case BOAT -> arrive(travel.sail(attackers, now, site.start()));
            case CONVOY -> arrive(travel.drive(attackers, now, Land.route(site.home(), site.start())));
            case TELEPORT ->
                Squad.unhurt(attackers)
                        .forEach(man -> man.teleport(now + dice.between(0, 15), dice.near(site.start(), 30)));
        }
        now += dice.between(20, 120);
        Point line = site.post().ahead(axis, -dice.between(180, 400));
        Point bend = site.start().partWayTo(line, 0.5).offset(axis, 0, dice.between(-200, 200));
        Journey march = travel.walk(attackers, now, List.of(bend, line), axis);
        if (attackers.size() > 1) {
            stage.truth.movements.add(march);
        }
        now = march.end();
        fight(20, 90);
    }

    private Journey arrive(Journey journey) {
        stage.truth.movements.add(journey);
        now = journey.end();
        return journey;
    }

    private void shootUnderCanopy(Journey drop) {
        for (Actor man : drop.men().subList(1, 1 + dice.below(1 + drop.men().size() / 6))) {
            stage.kill(anyOf(defenders), man, man.last().seconds() - dice.between(2, 9));
        }
    }

    Actor anyOf(List<Squad> squads) {
        return dice.oneOf(Squad.unhurt(squads));
    }

    /** Everyone fires and misses for so many seconds. */
    void fight(double least, double most) {
        exchange(attackers, defenders, now + dice.between(least, most));
    }

    void exchange(List<Squad> these, List<Squad> those, double until) {
        fire(these, those, until);
        fire(those, these, until);
        now = until;
    }

    /** Between bursts a man shifts his place, and looks about him. */
    void fire(List<Squad> squads, List<Squad> enemy, double until) {
        List<Actor> targets = Squad.unhurt(enemy);
        for (Actor man : Squad.unhurt(squads)) {
            man.waitUntil(now);
            for (double seconds = now + dice.between(3, 40); seconds < until; seconds += dice.between(5, 40)) {
                man.look(man.squad.front + dice.between(-1, 1) * (dice.chance(0.2) ? 180 : 35));
                man.waitUntil(seconds - 2);
                man.run(0, dice.near(man.last().at(), 3));
                if (!targets.isEmpty() && dice.chance(0.5)) {
                    Actor target = dice.oneOf(targets);
                    man.look(man.last().at().bearingTo(target.last().at()));
                    man.waitUntil(seconds);
                    for (int round = stage.count(1, 4); round > 0; round--) {
                        stage.shoot(man, target, seconds, Stage.rifleOf(man), 12);
                    }
                }
            }
        }
    }

    /** The fight goes on, and so many of these fall to those, each after the given seconds at most. */
    List<Actor> lose(List<Squad> these, List<Squad> those, int count, double gap) {
        List<Actor> dead = new ArrayList<>();
        while (dead.size() < count) {
            fight(3, gap);
            dead.add(stage.kill(anyOf(those), anyOf(these), now));
        }
        return dead;
    }

    /** They break off, and go back the way that they came while the enemy still fires. */
    void withdraw(List<Squad> these, List<Squad> those) {
        double away = Squad.centreOf(those).bearingTo(Squad.centreOf(these)) + dice.between(-35, 35);
        Journey journey =
                travel.walk(these, now, List.of(Squad.centreOf(these).ahead(away, dice.between(400, 900))), away + 180);
        fire(those, these, now + 40);
        manoeuvre(journey, Movement.Manoeuvre.WITHDRAWAL);
    }

    void manoeuvre(Journey journey, Movement.Manoeuvre manoeuvre) {
        stage.truth.manoeuvres.put(journey, manoeuvre);
        now = journey.end();
    }
}
