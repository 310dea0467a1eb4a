package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/** Tells each group which enemy it can see. Hills hide him, but woods and houses do not. */
final class Spotting {
    static final double SIGHT = 240;

    /** A group is spread out, so some of it stands higher than a man at its centre would. */
    private static final double LOOKOUT_HEIGHT = 2.5;

    private static final double SECONDS_BETWEEN_LOOKS = 2;
    /** A squad stays wary for this long after it loses sight of the enemy. */
    private static final double SECONDS_WARY = 8;

    private final Battlefield field;
    private final ChatLines chat;
    private double nextLook;

    Spotting(Battlefield field, ChatLines chat) {
        this.field = field;
        this.chat = chat;
    }

    void step() {
        if (field.now() < nextLook) {
            return;
        }
        nextLook = field.now() + SECONDS_BETWEEN_LOOKS;
        GroupIndex<Squad> infantry = new GroupIndex<>(field.squads, SIGHT);
        GroupIndex<Crew> vehicles = new GroupIndex<>(field.crews, SIGHT);
        for (Crew crew : field.crews) {
            crew.enemyInfantry = infantry.nearestEnemyOf(crew, this::isInSight);
            crew.enemyVehicle = vehicles.nearestEnemyOf(crew, this::isInSight);
        }
        for (Squad squad : field.squads) {
            squad.enemyInfantry = infantry.nearestEnemyOf(squad, this::isInSight);
            squad.enemyVehicle = vehicles.nearestEnemyOf(squad, this::isInSight);
            if (squad.enemyInfantry != null) {
                noteContact(squad, squad.enemyInfantry);
            }
        }
    }

    private boolean isInSight(Point from, Point to) {
        return field.ground.isInSight(from, to, LOOKOUT_HEIGHT);
    }

    private void noteContact(Squad squad, Squad enemy) {
        if (!squad.inContact(field.now())) {
            squad.contactBegan = field.now();
            chat.reportContact(squad, enemy.anchor);
        }
        squad.contactEnds = field.now() + SECONDS_WARY;
    }
}
