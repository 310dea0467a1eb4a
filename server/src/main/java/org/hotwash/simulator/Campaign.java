package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.simulator.math.Point;

/**
 * Gives the battle its shape: rounds of assaults, with a lull after each.
 *
 * <p>The Americans drive in the outposts, storm what lies behind them, and are counter-attacked. On their day they
 * take it and push on; on the Soviets' they are thrown back. From then on the initiative goes back and forth for as
 * long as the battle lasts.
 */
final class Campaign {

    private static final double STAGING_SECONDS = 30;
    private static final double LULL_SECONDS = 95;
    /** With less time left than this a new round would not come to a fight, so the battle ends in the lull. */
    private static final double SHORTEST_ROUND = 180;

    private static final double SECONDS_BETWEEN_PRONGS = 100;
    private static final long TICKETS_A_SOLDIER = 10;
    private static final double RALLY_DEPTH = 600;
    /** A battle shorter than this would be over before the trucks arrived, so it starts where they would stop. */
    private static final double SHORT_BATTLE_SECONDS = 600;

    private final Battlefield field;
    private final BattleMarkers map;
    private final ChatLines chat;

    private final List<Assault> assaults = new ArrayList<>();

    private int round;
    private Army attacker = Army.US;
    private boolean underWay;
    private boolean gainedGround;
    private double moveOutAt;

    Campaign(Battlefield field, ChatLines chat) {
        this.field = field;
        this.chat = chat;
        map = new BattleMarkers(field);
    }

    /** Plans the first round and puts the squads where the first frame finds them. */
    void open() {
        List.of(Army.values()).forEach(map::showBase);
        field.ground.objectives().forEach(objective -> map.showOwner(objective, Army.USSR));
        planRound();
        if (isShort()) {
            moveOut();
            Deployment.skipAhead(field, field.squads);
        } else {
            moveOutAt = STAGING_SECONDS;
            Deployment.skipAhead(field, outpostGarrison());
        }
    }

    void step() {
        if (!underWay) {
            if (field.now() >= moveOutAt && field.duration - field.now() > SHORTEST_ROUND) {
                if (assaults.isEmpty()) {
                    planRound();
                }
                moveOut();
            }
            return;
        }
        for (Assault assault : assaults) {
            assault.step();
            if (assault.isOver()) {
                field.objectives.settle(assault.objective, assault.isTaken() ? attacker : attacker.enemy());
                gainedGround |= assault.isTaken();
            }
        }
        assaults.removeIf(Assault::isOver);
        if (assaults.isEmpty()) {
            underWay = false;
            round++;
            moveOutAt = field.now() + LULL_SECONDS;
        }
    }

    private void moveOut() {
        assaults.forEach(Assault::sendAttackers);
        underWay = true;
        gainedGround = false;
    }

    private void planRound() {
        attacker = nextAttacker();
        Force attackers = new Force(field.squadsOf(attacker));
        Force defenders = new Force(round == 0 ? outpostGarrison() : field.squadsOf(attacker.enemy()));
        List<NamedSpot> belt = field.objectives.targetsOf(attacker);
        int prongs = Math.max(1, Math.min(belt.size(), Math.min(attackers.size() / 2, defenders.size())));
        List<NamedSpot> targets = new ArrayList<>(belt.subList(0, prongs));
        Point middle = Point.meanOf(targets.stream().map(NamedSpot::centre).toList());

        // Squads and objectives are paired from left to right, so that the prongs do not cross.
        Point rear = middle.ahead(middle.bearingTo(field.baseOf(attacker)), 2 * Ground.SIZE);
        double axis = rear.bearingTo(middle);
        targets.sort(Comparator.comparingDouble(place -> Steering.turnBetween(axis, rear.bearingTo(place.centre()))));
        int leadingProng = field.dice.below(prongs);
        for (int i = 0; i < prongs; i++) {
            Assault assault = new Assault(
                    planFor(targets.get(i), Math.floorMod(i - leadingProng, prongs)),
                    attackers.seenFrom(rear).part(i, prongs),
                    defenders.seenFrom(rear).part(i, prongs),
                    field,
                    map,
                    chat);
            assault.sendDefenders();
            assaults.add(assault);
        }
        if (round == 0) {
            sendReserve(defenders, targets.get(0), middle);
        }
        placeRallyPoints(middle);
        reportTickets();
    }

    private Army nextAttacker() {
        Army next = gainedGround && field.dice.chance(0.7) ? attacker : attacker.enemy();
        List<Army> opening = List.of(Army.US, Army.US, Army.USSR, field.favoured);
        if (round < opening.size()) {
            next = opening.get(round);
        }
        return field.objectives.targetsOf(next).isEmpty() ? next.enemy() : next;
    }

    private Assault.Plan planFor(NamedSpot objective, int turn) {
        return new Assault.Plan(
                objective,
                field.objectives.fallbackFrom(objective, attacker.enemy()),
                isShort() ? 20.0 * turn : 10 + SECONDS_BETWEEN_PRONGS * turn,
                attackersNerve(),
                field.dice.between(0.45, 0.7));
    }

    /** The first round is pressed home at any cost, so every battle has a capture. The next two decide the day. */
    private double attackersNerve() {
        if (round > 2) {
            return field.dice.between(0.35, 0.7);
        }
        return round == 0 || attacker == field.favoured ? Double.POSITIVE_INFINITY : field.dice.between(0.1, 0.22);
    }

    /** The last three fifths of the Soviet squads. The first ones have the trucks, and start at the base. */
    private List<Squad> outpostGarrison() {
        List<Squad> squads = field.squadsOf(Army.USSR);
        return squads.subList(squads.size() * 2 / 5, squads.size());
    }

    private void sendReserve(Force garrison, NamedSpot outpost, Point threat) {
        List<Squad> all = field.squadsOf(Army.USSR);
        List<Squad> reserve = all.subList(0, all.size() - garrison.size());
        Point depth = field.objectives.fallbackFrom(outpost, Army.USSR);
        AttackPositions positions = new AttackPositions(field.ground, depth, depth.bearingTo(threat));
        if (!reserve.isEmpty()) {
            new Force(reserve).command((index, count) -> positions.hold(Order.Task.DEFEND, index, count));
        }
    }

    private void placeRallyPoints(Point fighting) {
        for (Army army : Army.values()) {
            Point rally = field.ground.nearestLand(fighting.towards(field.baseOf(army), RALLY_DEPTH));
            map.showRallyPoint(army, rally, field.rallyPoints.put(army, rally) == null);
            if (round == 1 && army == attacker) {
                field.report(new Detail.GameMaster(
                        "Umpire", "", "placed", null, "Ammunition crate", field.ground.positionOf(rally, 0)));
            }
        }
    }

    private void reportTickets() {
        for (Army army : Army.values()) {
            Force all = new Force(field.squadsOf(army));
            field.report(new Detail.Counter(
                    "tickets", army.key(), (int) Math.max(0, TICKETS_A_SOLDIER * all.strength() - all.losses())));
        }
    }

    private boolean isShort() {
        return field.duration < SHORT_BATTLE_SECONDS;
    }
}
