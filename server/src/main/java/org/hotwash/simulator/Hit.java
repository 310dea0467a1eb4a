package org.hotwash.simulator;

import org.hotwash.mission.Detail;

/** Who struck with what and from how far. It outlives the attacker, so that a bleed-out is credited to him. */
record Hit(int attacker, String weapon, int centimetres) {

    static Hit of(Soldier attacker, Weapon weapon, Combatant victim) {
        int centimetres = (int) Math.round(100 * attacker.position.distanceTo(victim.position));
        return new Hit(attacker.id, weapon.nameIn(attacker.army), centimetres);
    }

    Detail.Hit asHitOn(Combatant victim) {
        return new Detail.Hit(victim.id, attacker, weapon, centimetres);
    }

    Detail.Killed asKillOf(Combatant victim) {
        return new Detail.Killed(victim.id, attacker, weapon, centimetres);
    }
}
