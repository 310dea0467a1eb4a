package org.hotwash.harness.arma3;

import org.hotwash.harness.sqf.Config;
import org.hotwash.mission.Position;

/** Raises what the game does when someone shoots, is hit, dies or respawns. */
record Arma3Combat(Arma3Game game) {

    /** Gives the projectile, which is still in flight. The weapon, muzzle and magazine are classes. */
    GameObject fire(GameObject unit, String weapon, String muzzle, String magazine, Position from) {
        GameObject projectile = new GameObject(Config.parse(""));
        projectile.position = from;
        GameObject vehicle = game.world.vehicleOf(unit);
        GameObject mount = vehicle == unit ? game.world.nothing : vehicle;
        unit.handlers.raise(game.machine, "FiredMan", unit, weapon, muzzle, "Single", "", magazine, projectile, mount);
        return projectile;
    }

    void land(GameObject projectile, Position at) {
        projectile.position = at;
        projectile.handlers.raise(game.machine, "Deleted", projectile);
        game.world.delete(projectile);
    }

    void shoot(GameObject unit, String weaponName, Position from, Position to) {
        String weapon = game.config.weapon(weaponName);
        land(fire(unit, weapon, weapon, "", from), to);
    }

    void hit(GameObject victim, GameObject instigator) {
        victim.handlers.raise(game.machine, "MPHit", victim, game.world.vehicleOf(instigator), 0.4, instigator);
    }

    void kill(GameObject victim, GameObject instigator) {
        killWith(victim, game.world.vehicleOf(instigator), instigator);
    }

    /** By a fall or by bleeding, for which the game names the victim as the killer. */
    void perish(GameObject victim) {
        killWith(victim, victim, game.world.nothing);
    }

    void killWith(GameObject victim, GameObject killer, GameObject instigator) {
        victim.alive = false;
        game.raise("EntityKilled", victim, killer, instigator, true);
    }

    /** The new unit takes over the variables and the handlers of the corpse. */
    void respawn(GameObject corpse, GameObject fresh) {
        fresh.variables.putAll(corpse.variables);
        fresh.handlers.inherit(corpse.handlers);
        corpse.uid = "";
    }
}
