package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** One attack on one objective, from the approach until it is taken or the attackers give up. */
final class Assault {
    private static final double LONGEST_APPROACH = 300;
    private static final double LONGEST_ATTACK = 360;
    private static final double SECONDS_TO_CAPTURE = 15;
    private static final double CONTESTED_WITHIN = 110;
    private static final double OVERRUN_WITHIN = 45;
    /** A commander sketches the route, and does not trace every bend. */
    private static final double PENCIL_STROKE = 150;

    /**
     * @param fallback where beaten defenders go
     * @param delay how long the attackers wait once they are ready
     * @param attackersNerve the share of their strength that the attackers will lose before they give up
     * @param defendersNerve the same for the defenders
     */
    record Plan(NamedSpot objective, Point fallback, double delay, double attackersNerve, double defendersNerve) {}

    private enum Stage {
        APPROACH,
        READY,
        ATTACK,
        /** The defenders have broken, and the attackers are moving in. */
        CLEARING,
        CAPTURING,
        TAKEN,
        REPULSED
    }

    final NamedSpot objective;
    private final Plan plan;
    private final Force attackers;
    private final Force defenders;
    private final AttackPositions positions;
    private final Battlefield field;
    private final BattleMarkers map;
    private final ChatLines chat;
    private Stage stage = Stage.APPROACH;
    private double stageBegan;
    private long attackersEarlierLosses;
    private long defendersEarlierLosses;
    private boolean contested;
    private @Nullable Detail mineLifted;

    Assault(Plan plan, Force attackers, Force defenders, Battlefield field, BattleMarkers map, ChatLines chat) {
        this.plan = plan;
        this.field = field;
        this.map = map;
        this.chat = chat;
        objective = plan.objective();
        this.attackers = attackers.seenFrom(objective.centre());
        this.defenders = defenders;
        double approach = objective.centre().bearingTo(attackers.centre()) + field.dice.between(-20, 20);
        positions = new AttackPositions(field.ground, objective.centre(), approach);
    }

    void sendDefenders() {
        defenders.command((index, count) -> positions.hold(Order.Task.DEFEND, index, count));
    }

    void sendAttackers() {
        enter(Stage.APPROACH);
        attackers.command(positions::assembly);
        List<Point> axis = new ArrayList<>(List.of(field.ground.nearestLand(attackers.centre())));
        List<Point> route = field.routeFor(
                attackers.army(), axis.get(0), positions.assembly(0, 1).destination());
        for (Point point : route) {
            if (point.distanceTo(axis.get(axis.size() - 1)) > PENCIL_STROKE) {
                axis.add(point);
            }
        }
        axis.add(objective.centre());
        map.showPlan(objective, attackers.squads().get(0), axis);
        map.showTasks(objective, attackers.army(), "assigned", "assigned");
        chat.announce(attackers.squads(), "Moving out for " + objective.name() + ". Form up short of it and wait.");
    }

    boolean isOver() {
        return stage == Stage.TAKEN || stage == Stage.REPULSED;
    }

    boolean isTaken() {
        return stage == Stage.TAKEN;
    }

    void step() {
        double elapsed = field.now() - stageBegan;
        switch (stage) {
            case APPROACH -> {
                if ((attackers.isInPosition() && defenders.isInPosition()) || elapsed > LONGEST_APPROACH) {
                    enter(Stage.READY);
                }
            }
            case READY -> {
                if (elapsed >= plan.delay()) {
                    attack();
                }
            }
            case ATTACK -> fight(elapsed);
            case CLEARING -> {
                if (attackersAreWithin(0)) {
                    contest();
                    enter(Stage.CAPTURING);
                } else if (elapsed > LONGEST_ATTACK) {
                    callOff();
                }
            }
            case CAPTURING -> {
                if (elapsed >= SECONDS_TO_CAPTURE) {
                    capture();
                }
            }
            case TAKEN, REPULSED -> {}
        }
    }

    private void attack() {
        enter(Stage.ATTACK);
        attackersEarlierLosses = attackers.losses();
        defendersEarlierLosses = defenders.losses();
        attackers.command(positions::assault);
        Point front = objective.centre().ahead(positions.approach(), 70);
        attackers.anyoneOnFoot().ifPresent(observer -> field.ordnance.screen(observer, attackers.centre(), front));
        defenders
                .anyoneOnFoot()
                .ifPresent(sapper -> mineLifted = field.ordnance.layMine(sapper, sapper.position.towards(front, 10)));
        chat.announce(attackers.squads(), "All squads, go on " + objective.name() + ".");
    }

    private void fight(double elapsed) {
        if (attackersAreWithin(CONTESTED_WITHIN)) {
            contest();
        }
        boolean defendersBreak =
                defenders.losses() - defendersEarlierLosses >= plan.defendersNerve() * defenders.strength();
        boolean attackersBreak =
                attackers.losses() - attackersEarlierLosses >= plan.attackersNerve() * attackers.strength();
        if (defendersBreak || attackersAreWithin(OVERRUN_WITHIN)) {
            enter(Stage.CLEARING);
            withdraw(defenders, plan.fallback());
            chat.announce(defenders.squads(), "We can't hold " + objective.name() + ". Fall back!");
        } else if (attackersBreak || elapsed > LONGEST_ATTACK) {
            callOff();
        }
    }

    private void contest() {
        if (!contested) {
            contested = true;
            map.showContest(objective, attackers.army());
            map.moveEnemy(objective, defenders.centre());
        }
    }

    private void capture() {
        enter(Stage.TAKEN);
        attackers.command((index, count) -> positions.hold(Order.Task.REGROUP, index, count));
        map.showCapture(objective, attackers.army());
        clearUp("succeeded", "failed");
        chat.announce(attackers.squads(), objective.name() + " is ours. Patch up and bring the vehicles in.");
    }

    private void callOff() {
        enter(Stage.REPULSED);
        withdraw(attackers, objective.centre().ahead(positions.approach(), 700));
        if (contested) {
            map.showOwner(objective, defenders.army());
        }
        clearUp("failed", "succeeded");
        chat.announce(attackers.squads(), "Too many down. Break contact!");
        chat.announce(defenders.squads(), "They're pulling back. " + objective.name() + " holds.");
    }

    private void clearUp(String attackersTask, String defendersTask) {
        map.erasePlan(objective);
        map.showTasks(objective, attackers.army(), attackersTask, defendersTask);
        if (mineLifted != null) {
            field.report(mineLifted);
        }
    }

    private void withdraw(Force force, Point refuge) {
        Point enemy = (force.equals(attackers) ? defenders : attackers).centre();
        force.anyoneOnFoot().ifPresent(thrower -> field.ordnance.throwSmoke(thrower, enemy));
        AttackPositions there = new AttackPositions(field.ground, refuge, refuge.bearingTo(objective.centre()));
        force.command((index, count) -> there.hold(Order.Task.WITHDRAW, index, count));
    }

    /** Measured from the edge of the position, which is wider the more squads there are. */
    private boolean attackersAreWithin(double distance) {
        double radius = AttackPositions.radiusFor(Math.max(attackers.size(), defenders.size()));
        return attackers.isWithin(radius + distance, objective.centre());
    }

    private void enter(Stage next) {
        stage = next;
        stageBegan = field.now();
    }
}
