package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.ArrayList;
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

    private final ReforgerGame game;
    private final List<Callback> blastListeners = new ArrayList<>();
    private Vec impact = Vec.ZERO;

    ReforgerCombat(ReforgerGame game) {
        this.game = game;
        Instance invoker = new Instance("ScriptInvokerBase")
                .does("Insert", call -> blastListeners.add(call.callback(0)))
                .does("Remove", call -> blastListeners.remove(call.callback(0)));
        game.machine.answers("SCR_ExplosionAmmoEffect.GetOnExplosionAmmoEffect", call -> invoker);
    }

    static Instance weapon(String name, String type) {
        return new Instance("BaseWeaponComponent")
                .gives("GetUIInfo", GameEntity.named("UIInfo", name))
                .gives("GetWeaponType", constant("EWeaponType." + type));
    }

    /** Gives the bullet, which lasts until the next frame. By then the shooter holds something else. */
    GameEntity shoot(Soldier shooter, Instance weapon, Vec from, Vec to, Report report) {
        impact = to;
        Vec line = to.minus(from);
        GameEntity bullet = projectile(shooter, from, line.times(MUZZLE_SPEED / line.length()));
        shooter.weapon = weapon;
        game.timers.after(1, () -> {
            bullet.delete();
            shooter.weapon = weapon("Binoculars", "WT_NONE");
        });
        if (report == Report.CHARACTER) {
            tell(shooter, "OnProjectileShot", weapon, bullet);
        } else {
            game.machine.call(new Instance("SCR_MuzzleEffectComponent"), "OnFired", null, null, bullet);
            game.machine.call(new Instance("SCR_OptimizedMuzzleEffectComponent"), "OnFired", null, null, bullet);
        }
        if (report == Report.BOTH) {
            game.timers.after(1, () -> tell(shooter, "OnProjectileShot", weapon, null));
        }
        return bullet;
    }

    /** Gives the grenade, for the caller to move and delete. */
    GameEntity lob(Soldier thrower, Instance weapon) {
        GameEntity grenade = projectile(thrower, thrower.origin, new Vec(10, 10, 0));
        tell(thrower, "OnGrenadeThrown", weapon, grenade);
        return grenade;
    }

    private GameEntity projectile(Soldier shooter, Vec from, Vec velocity) {
        GameEntity projectile = new GameEntity(game, "GenericEntity", from);
        projectile.add("ProjectileMoveComponent").gives("GetVelocity", velocity).gives("GetInstigator", by(shooter));
        return projectile;
    }

    private void tell(Soldier shooter, String event, Instance weapon, GameEntity projectile) {
        game.machine.call(shooter.handlers.get(event), shooter.playerId, weapon, projectile);
    }

    /** The only obstacle in the world is where the last shot really ended. */
    float trace(Instance line) {
        Vec start = (Vec) line.field("Start");
        return Math.min(
                1,
                impact.minus(start).length()
                        / ((Vec) line.field("End")).minus(start).length());
    }

    void explode(GameEntity attacker, GameEntity source, Vec at) {
        ScriptArray transform = ScriptArray.of(Arrays.asList(at, Vec.ZERO, Vec.ZERO));
        blastListeners.forEach(listener -> game.machine.call(listener, null, transform, source, by(attacker), "", 0f));
    }

    /** Reported twice, as for two hit zones. */
    void damage(GameEntity victim, String type, GameEntity attacker, GameEntity source) {
        Instance context = new Instance("BaseDamageContext")
                .with("damageType", constant("EDamageType." + type))
                .with("damageValue", 30f)
                .with("damageSource", source)
                .with("instigator", by(attacker));
        game.machine.call(victim.component("DamageManagerComponent"), "OnDamage", context);
        game.machine.call(victim.component("DamageManagerComponent"), "OnDamage", context);
    }

    void kill(GameEntity victim, GameEntity killer) {
        game.raise(
                "OnControllableDestroyedEx",
                new Instance("SCR_InstigatorContextData")
                        .gives("GetVictimEntity", victim)
                        .gives("GetKillerEntity", blamed(killer))
                        .gives("GetKillerPlayerID", playerOf(killer)));
    }

    private static Instance by(GameEntity attacker) {
        return new Instance("Instigator")
                .gives("GetInstigatorEntity", blamed(attacker))
                .gives("GetInstigatorPlayerID", playerOf(attacker));
    }

    /** For a gunner the stand-in names the turret, which is the harder case for the addon. */
    private static GameEntity blamed(GameEntity attacker) {
        return attacker instanceof Soldier soldier && soldier.place != null && soldier.place.role == Seat.Role.GUNNER
                ? soldier.place.vehicle.turret
                : attacker;
    }

    private static int playerOf(GameEntity attacker) {
        return attacker instanceof Soldier soldier ? soldier.playerId : 0;
    }
}
