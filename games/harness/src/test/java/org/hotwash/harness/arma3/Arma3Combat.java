package org.hotwash.harness.arma3;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Position;

/** Raises what the game does when someone shoots, is hit, dies or respawns, on the machines that hear of it. */
final class Arma3Combat {
    private final Arma3Game game;
    private final Map<GameObject, GameObject> shooters = new HashMap<>();
    private int shots;

    Arma3Combat(Arma3Game game) {
        this.game = game;
    }

    /** A projectile that a script has made, on the unit's machine. */
    GameObject create(GameObject unit, String ammo, Position at) {
        GameObject projectile =
                game.world.addProjectile(game.config.root.get("CfgAmmo").get(ammo));
        projectile.position = at;
        projectile.owner = unit.owner;
        shooters.put(projectile, unit);
        return projectile;
    }

    /**
     * Gives the projectile, which is still in flight. The weapon, muzzle and magazine are classes. Other machines hear only
     * the shots near their camera, for which every third one stands, and they have their own copy of the projectile.
     */
    GameObject fire(GameObject unit, String weapon, String muzzle, String magazine, Position from) {
        String ammo =
                game.config.root.get("CfgMagazines").get(magazine).get("ammo").text();
        GameObject projectile = create(unit, ammo, from);
        GameObject vehicle = game.world.vehicleOf(unit);
        GameObject mount = vehicle == unit ? game.world.nothing : vehicle;
        GameObject body = unit.controller == null ? unit : unit.controller;
        boolean nearCameras = ++shots % 3 == 0;
        for (Machine machine : game.network.machines) {
            boolean local = body.isLocalTo(machine);
            if (local || nearCameras) {
                GameObject seen = local ? projectile : new GameObject(projectile.type);
                body.raise(machine, "FiredMan", body, weapon, muzzle, "Single", ammo, magazine, seen, mount);
            }
        }
        return projectile;
    }

    GameObject fire(GameObject unit, String weaponName, String magazine) {
        String weapon = game.config.weapon(weaponName);
        return fire(unit, weapon, weapon, magazine, unit.position);
    }

    private void raiseAtOwner(GameObject thing, String event, Object... arguments) {
        thing.raise(thing.owner == null ? game.host : thing.owner, event, arguments);
    }

    void land(GameObject projectile, Position at) {
        projectile.position = at;
        raiseAtOwner(projectile, "Deleted", projectile);
        game.world.delete(projectile);
        shooters.remove(projectile);
    }

    void explode(GameObject projectile, Position at, GameObject... victims) {
        projectile.position = at;
        raiseAtOwner(projectile, "Explode", projectile, GameObject.metres(at), List.of(0, 0, 0));
        for (GameObject victim : victims) {
            GameObject shooter = shooters.get(projectile);
            raiseAtOwner(projectile, "HitExplosion", projectile, victim, shooter, List.of(), shooter);
            hurt(victim, shooter);
        }
    }

    /** The carrier ends here, and the one that this gives flies on. */
    GameObject split(GameObject carrier, String ammo, Position at) {
        GameObject part = create(shooters.get(carrier), ammo, at);
        raiseAtOwner(carrier, "SubmunitionCreated", carrier, part, GameObject.metres(at), List.of(0, 0, 0));
        land(carrier, at);
        return part;
    }

    /** The selection is the model's name for the place. */
    void strike(GameObject projectile, GameObject victim, Position at, String selection) {
        GameObject shooter = shooters.get(projectile);
        List<Integer> none = List.of(0, 0, 0);
        raiseAtOwner(
                projectile,
                "HitPart",
                projectile,
                victim,
                shooter,
                GameObject.metres(at),
                none,
                none,
                List.of(selection),
                0.1,
                "",
                shooter);
        hurt(victim, shooter);
    }

    private void hurt(GameObject victim, GameObject instigator) {
        for (Machine machine : victim.alive ? game.network.machines : List.<Machine>of()) {
            victim.everywhere.raise(
                    machine.scripts, "MPHit", victim, game.world.vehicleOf(instigator), 0.4, instigator);
        }
    }

    void shoot(GameObject unit, String weaponName, Position from, Position to) {
        String weapon = game.config.weapon(weaponName);
        land(fire(unit, weapon, weapon, "Bullets", from), to);
    }

    /** With one bullet from an MX. */
    void hit(GameObject victim, GameObject shooter) {
        GameObject bullet = fire(shooter, "MX", "Bullets");
        strike(bullet, victim, victim.position, "spine2");
        land(bullet, victim.position);
    }

    /** Under ACE, the game names the last attacker even if the victim bleeds out minutes later. */
    void kill(GameObject victim, GameObject attacker) {
        killWith(victim, game.world.vehicleOf(attacker), attacker.controller == null ? attacker : attacker.controller);
    }

    /** By a fall or by bleeding, for which the game names the victim as the killer. */
    void perish(GameObject victim) {
        killWith(victim, victim, game.world.nothing);
    }

    void killWith(GameObject victim, GameObject killer, GameObject instigator) {
        victim.alive = false;
        game.network.machines.forEach(machine -> machine.raise("EntityKilled", victim, killer, instigator, true));
    }

    /** The new unit takes over the player, the variables and the handlers of the corpse. */
    void respawn(GameObject corpse, GameObject fresh) {
        fresh.inherit(corpse);
        corpse.uid = "";
        game.network.machines.stream()
                .filter(machine -> machine.player == corpse)
                .forEach(machine -> machine.player = fresh);
    }

    /** ACE makes the grenade by script, so the game reports no shot. */
    GameObject throwWithAce(GameObject unit, String magazine) {
        String ammo =
                game.config.root.get("CfgMagazines").get(magazine).get("ammo").text();
        GameObject grenade = create(unit, ammo, unit.position);
        game.network.machines.forEach(machine -> machine.raiseCba(
                "ace_advanced_throwing_throwFiredXEH",
                unit,
                "Throw",
                "Muzzle",
                "Muzzle",
                ammo,
                magazine,
                grenade,
                unit));
        return grenade;
    }

    GameObject placeWithAce(GameObject unit, String ammo) {
        GameObject mine = create(unit, ammo, unit.position);
        game.network.machines.forEach(machine -> machine.raiseCba("ace_explosives_place", mine, 0, 0, unit));
        return mine;
    }
}
