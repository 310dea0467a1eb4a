package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.Arrays;
import java.util.List;
import org.hotwash.harness.enforce.run.Callback;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Seat;

/** Raises the game's events for shots, blasts, damage and deaths, with the gaps and repeats that it is said to have. */
final class ReforgerCombat {
    /** Which of the game's two sources report a shot. */
    enum Report {
        MUZZLE,
        CHARACTER,
        /** The muzzle at once, and the character a frame later, when the projectile is gone. */
        BOTH
    }

    private static final float MUZZLE_SPEED = 800;

    /** As in {@code CRF_Gamemode.OnControllableDestroyed}. */
    private static final int SPECTATE_AFTER_MS = 2000;

    /** What the last shot's line was traced with. */
    Instance lastTrace;

    private final ReforgerGame game;
    private final Invoker onBlast;
    private final Invoker onItemPlaced;
    private Vec impact = Vec.ZERO;

    ReforgerCombat(ReforgerGame game) {
        this.game = game;
        onBlast = new Invoker(game.machine);
        onItemPlaced = new Invoker(game.machine);
        game.machine.answers("SCR_ExplosionAmmoEffect.GetOnExplosionAmmoEffect", call -> onBlast);
        game.machine.answers("SCR_PlaceableInventoryItemComponent.GetOnPlacementDoneInvoker", call -> onItemPlaced);
    }

    /** A weapon's entity, with one muzzle. */
    GameEntity weapon(String name, String type) {
        return weapon(name, type, "BaseMuzzleComponent", "MT_BaseMuzzle");
    }

    GameEntity weapon(String name, String type, String muzzleClass, String muzzleType) {
        GameEntity weapon = new GameEntity(game, "GenericEntity", Vec.ZERO);
        Instance muzzle = weapon.add(muzzleClass)
                .gives("GetMuzzleType", constant("EMuzzleType." + muzzleType))
                .gives("GetUIInfo", GameEntity.named("UIInfo", ""));
        weapon.add("BaseWeaponComponent")
                .gives("GetUIInfo", GameEntity.named("UIInfo", name))
                .gives("GetWeaponType", constant("EWeaponType." + type))
                .gives("GetCurrentMuzzle", muzzle);
        return weapon;
    }

    void arm(Soldier soldier, GameEntity weapon) {
        soldier.weapon = weapon.component("BaseWeaponComponent");
    }

    /** Gives the bullet, which lasts until the next frame. By then the shooter holds something else. */
    GameEntity shoot(Soldier shooter, GameEntity weapon, Vec from, Vec to, Report report) {
        impact = to;
        Vec line = to.minus(from);
        GameEntity bullet = projectile(shooter, from, line.times(MUZZLE_SPEED / line.length()), "");
        arm(shooter, weapon);
        game.timers.after(1, () -> {
            bullet.delete();
            arm(shooter, weapon("Binoculars", "WT_NONE"));
        });
        if (report == Report.CHARACTER) {
            tell(shooter, "OnProjectileShot", weapon, bullet);
        } else {
            flash(weapon, bullet);
        }
        if (report == Report.BOTH) {
            game.timers.after(1, () -> tell(shooter, "OnProjectileShot", weapon, null));
        }
        return bullet;
    }

    /**
     * Fires a round from a weapon that need not be in hand, as {@code SCR_MortarMuzzleComponent.OnWeaponFired} blames a
     * shell on its loader. Gives the round, for the caller to move and delete.
     */
    GameEntity launch(Soldier blamed, GameEntity weapon, String prefab, Vec from) {
        GameEntity round = projectile(blamed, from, new Vec(0, 150, 100), prefab);
        flash(weapon, round);
        return round;
    }

    /** Gives the grenade, for the caller to move and delete. */
    GameEntity lob(Soldier thrower, GameEntity weapon, String prefab) {
        GameEntity grenade = projectile(thrower, thrower.origin, new Vec(10, 10, 0), prefab);
        tell(thrower, "OnGrenadeThrown", weapon, grenade);
        return grenade;
    }

    /** Follows {@code SCR_MineInventoryItemComponent.PlacementDone}. */
    GameEntity layMine(Soldier sapper, String name, Vec at) {
        GameEntity mine = new GameEntity(game, "GenericEntity", at);
        mine.label = name;
        Instance item = mine.add("SCR_MineInventoryItemComponent");
        game.handlers.raise(item, "PlacementDone", onItemPlaced, sapper, item);
        return mine;
    }

    /**
     * Follows {@code SCR_CharacterControllerComponent.OnItemUseEnded}, after which the game applies the item and deletes
     * it. An item that is used on oneself has no target.
     */
    void useItem(Soldier user, Soldier target, String type, String prefab, boolean finished) {
        GameEntity item = new GameEntity(game, "GenericEntity", user.origin);
        item.prefab = prefab;
        item.add("SCR_ConsumableItemComponent")
                .gives("GetTargetCharacter", target == user ? null : target)
                .gives("GetConsumableType", constant("SCR_EConsumableType." + type));
        game.handlers.raise(item, "OnItemUseEnded", user.onItemUseEnded, item, finished, null);
        item.delete();
    }

    private GameEntity projectile(Soldier shooter, Vec from, Vec velocity, String prefab) {
        GameEntity projectile = new GameEntity(game, "GenericEntity", from);
        projectile.prefab = prefab;
        projectile.add("ProjectileMoveComponent").gives("GetVelocity", velocity).gives("GetInstigator", by(shooter));
        return projectile;
    }

    private void flash(GameEntity weapon, GameEntity projectile) {
        for (String effect : List.of("SCR_MuzzleEffectComponent", "SCR_OptimizedMuzzleEffectComponent")) {
            Instance muzzle = weapon.component("BaseMuzzleComponent");
            game.handlers.raise(new Instance(effect), "OnFired", () -> {}, null, muzzle, projectile);
        }
    }

    private void tell(Soldier shooter, String event, GameEntity weapon, GameEntity projectile) {
        Callback handler = shooter.handlers.get(event);
        if (handler != null) {
            game.machine.call(handler, shooter.playerId, weapon.component("BaseWeaponComponent"), projectile);
        }
    }

    /** The only obstacle in the world is where the last shot really ended. */
    float trace(Instance line) {
        lastTrace = line;
        game.machine.heap().retain(line.field("ExcludeArray"));
        Vec start = (Vec) line.field("Start");
        return Math.min(
                1,
                impact.minus(start).length()
                        / ((Vec) line.field("End")).minus(start).length());
    }

    void explode(GameEntity attacker, GameEntity source, Vec at) {
        ScriptArray transform = ScriptArray.of(Arrays.asList(at, Vec.ZERO, Vec.ZERO));
        game.handlers.raise(
                new Instance("SCR_ExplosionAmmoEffect"),
                "OnEffect",
                onBlast,
                null,
                transform,
                source,
                by(attacker),
                "",
                0f);
    }

    void damage(GameEntity victim, String type, GameEntity attacker, GameEntity source) {
        damage(victim, type, attacker, source, "EHitZoneGroup.VIRTUAL");
    }

    /** Reported twice: for the whole, which belongs to no group, and for the zone that was struck. */
    void damage(GameEntity victim, String type, GameEntity attacker, GameEntity source, String zoneGroup) {
        victim.lastInstigator = by(attacker);
        report(victim, type, source, "EHitZoneGroup.VIRTUAL");
        report(victim, type, source, zoneGroup);
    }

    void bleed(GameEntity victim) {
        report(victim, "BLEEDING", null, "EHitZoneGroup.VIRTUAL");
    }

    private void report(GameEntity victim, String type, GameEntity source, String zoneGroup) {
        Instance context = new Instance("BaseDamageContext")
                .with("damageType", constant("EDamageType." + type))
                .with("damageValue", 30f)
                .with("damageSource", source)
                .with("struckHitZone", new Instance("SCR_HitZone").gives("GetHitZoneGroup", constant(zoneGroup)))
                .with("instigator", instigatorOf(victim));
        game.handlers.raise(victim.component("DamageManagerComponent"), "OnDamage", victim.onDamage, context);
    }

    /**
     * Follows {@code SCR_DamageManagerComponent.Kill}: TRUE damage with no source, from the last instigator. It ends a
     * life in {@code SCR_CharacterDamageManagerComponent.UpdateConsciousness}, and in ACE's {@code
     * SCR_CharacterBloodHitZone} and {@code ACE_Medical_SecondChanceSystem}.
     */
    void kill(GameEntity victim) {
        report(victim, "TRUE", null, "EHitZoneGroup.VIRTUAL");
        die(victim);
    }

    /** Follows {@code BaseCompartmentSlot.KillOccupant}, which hands on the instigator. */
    void kill(GameEntity victim, GameEntity killer) {
        victim.lastInstigator = by(killer);
        kill(victim);
    }

    /** The death alone, as when a wound destroys a vital zone. Follows {@code SCR_InstigatorContextData}. */
    void die(GameEntity victim) {
        Instance instigator = instigatorOf(victim);
        game.mode.destroy(new Instance("SCR_InstigatorContextData")
                .gives("GetVictimEntity", victim)
                .gives("GetInstigator", instigator)
                .answers("GetKillerEntity", call -> game.machine.call(instigator, "GetInstigatorEntity"))
                .answers("GetKillerPlayerID", call -> game.machine.call(instigator, "GetInstigatorPlayerID")));
        if (victim instanceof Soldier soldier && soldier.playerId > 0) {
            int playerId = soldier.playerId;
            game.timers.after(SPECTATE_AFTER_MS, () -> {
                if (game.lobby.controlledBy(playerId) == soldier) {
                    game.lobby.spectate(playerId);
                }
            });
        }
    }

    private Instance instigatorOf(GameEntity victim) {
        return victim.lastInstigator == null ? by(null) : victim.lastInstigator;
    }

    private Instance by(GameEntity attacker) {
        int playerId = attacker instanceof Soldier soldier ? soldier.lastPlayerId : 0;
        if (playerId > 0 && game.lobby.controlledBy(playerId) != null) {
            return instigator("PLAYER", playerId, null);
        }
        return instigator(attacker == null ? "NONE" : "AI", 0, blamed(attacker));
    }

    /** Follows {@code Instigator}: for a player, its entity is whatever they control when it is asked. */
    Instance instigator(String type, int playerId, GameEntity entity) {
        return new Instance("Instigator")
                .gives("GetInstigatorType", constant("InstigatorType.INSTIGATOR_" + type))
                .gives("GetInstigatorPlayerID", playerId)
                .answers("GetInstigatorEntity", call -> playerId > 0 ? game.lobby.controlledBy(playerId) : entity);
    }

    /** For a gunner the stand-in names the turret, which is the harder case for the addon. */
    private static GameEntity blamed(GameEntity attacker) {
        return attacker instanceof Soldier soldier && soldier.place != null && soldier.place.role == Seat.Role.GUNNER
                ? soldier.place.vehicle.turret
                : attacker;
    }
}
