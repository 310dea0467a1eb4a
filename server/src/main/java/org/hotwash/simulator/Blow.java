package org.hotwash.simulator;

import org.hotwash.mission.Detail;

/** Who struck with what and from how far. It outlives the attacker, so that a bleed-out is credited to him. */
record Blow(int attacker, String weapon, int centimetres) {

    static Blow of(Soldier attacker, Weapon weapon, Actor victim) {
        int centimetres = (int) Math.round(100 * attacker.position.distanceTo(victim.position));
        return new Blow(attacker.id, weapon.nameIn(attacker.army), centimetres);
    }

    Detail.Hit hit(Actor victim) {
        return new Detail.Hit(victim.id, attacker, weapon, centimetres);
    }

    Detail.Killed killed(Actor victim) {
        return new Detail.Killed(victim.id, attacker, weapon, centimetres);
    }
}
