package org.hotwash.harness.arma3;

import org.hotwash.harness.sqf.Config;
import org.hotwash.mission.Position;

/** Raises what the game does when someone shoots, is hit, dies or respawns. */
record Combat(StandInGame game) {

    /** Gives the projectile, which is still in flight. The weapon, muzzle and magazine are classes. */
    Thing fire(Thing unit, String weapon, String muzzle, String magazine, Position from) {
        Thing projectile = new Thing(Config.parse(""));
        projectile.position = from;
        Thing vehicle = game.world.vehicleOf(unit);
        Thing mount = vehicle == unit ? game.world.nothing : vehicle;
        unit.handlers.raise(game.machine, "FiredMan", unit, weapon, muzzle, "Single", "", magazine, projectile, mount);
        return projectile;
    }

    void land(Thing projectile, Position at) {
        projectile.position = at;
        projectile.handlers.raise(game.machine, "Deleted", projectile);
        game.world.delete(projectile);
    }

    void shoot(Thing unit, String weaponName, Position from, Position to) {
        String weapon = game.config.weapon(weaponName);
        land(fire(unit, weapon, weapon, "", from), to);
    }

    void hit(Thing victim, Thing instigator) {
        victim.handlers.raise(game.machine, "MPHit", victim, game.world.vehicleOf(instigator), 0.4, instigator);
    }

    void kill(Thing victim, Thing instigator) {
        killWith(victim, game.world.vehicleOf(instigator), instigator);
    }

    /** By a fall or by bleeding, for which the game names the victim as the killer. */
    void perish(Thing victim) {
        killWith(victim, victim, game.world.nothing);
    }

    void killWith(Thing victim, Thing killer, Thing instigator) {
        victim.alive = false;
        game.raise("EntityKilled", victim, killer, instigator, true);
    }

    /** The new unit takes over the variables and the handlers of the corpse. */
    void respawn(Thing corpse, Thing fresh) {
        fresh.variables.putAll(corpse.variables);
        fresh.handlers.inherit(corpse.handlers);
        corpse.uid = "";
    }
}
