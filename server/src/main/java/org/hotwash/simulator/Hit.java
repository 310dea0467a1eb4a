package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Detail;

/** Who struck with what and from how far. It outlives the attacker, so that a bleed-out is credited to him. */
record Hit(int attacker, String weapon, int centimetres) {
    private static final List<String> BODY = List.of("torso", "leg", "arm", "torso", "head");
    private static final List<String> MACHINE = List.of("hull", "engine", "wheel", "hull", "fuel");

    static Hit of(Soldier attacker, Weapon weapon, Combatant victim) {
        int centimetres = (int) Math.round(100 * attacker.position.distanceTo(victim.position));
        return new Hit(attacker.id, weapon.nameIn(attacker.army), centimetres);
    }

    Detail.Hit asHitOn(Combatant victim) {
        List<String> parts = victim instanceof Vehicle ? MACHINE : BODY;
        // The range's last digit is as good as a throw of the dice.
        return new Detail.Hit(victim.id, attacker, weapon, centimetres, parts.get(centimetres % parts.size()));
    }

    Detail.Killed asKillOf(Combatant victim) {
        return new Detail.Killed(victim.id, attacker, weapon, centimetres);
    }
}
