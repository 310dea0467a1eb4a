package org.hotwash.harness.reforger;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;

/** An entity in the stand-in's world. */
class GameEntity extends Instance {
    final ReforgerGame game;
    Vec origin;
    int bearing;
    GameEntity parent;
    Invoker onDamage;

    /** Whoever damaged it last, as {@code DamageManagerComponent.GetInstigator} gives it. */
    Instance lastInstigator;

    /** What Game Master calls it: text, or a localisation key. */
    String label = "";

    String prefab = "";

    private final List<Instance> components = new ArrayList<>();

    GameEntity(ReforgerGame game, String className, Vec origin) {
        super(className);
        this.game = game;
        this.origin = origin;
        gives("GetID", new Instance("EntityID"));
        answers(
                "GetPrefabData",
                call -> prefab.isEmpty() ? null : new Instance("EntityPrefabData").gives("GetPrefabName", prefab));
        answers("GetOrigin", call -> this.origin);
        answers("GetParent", call -> parent);
        answers("GetName", call -> EnforceValues.bytes(label));
        // The engine's yaw runs from -180 to 180.
        answers("GetYawPitchRoll", call -> new Vec(bearing > 180 ? bearing - 360f : bearing, 7, -3));
        answers("FindComponent", call -> component(call.string(0)));
    }

    final Instance add(String componentClass) {
        Instance component = new Instance(componentClass).gives("GetOwner", this);
        components.add(component);
        return component;
    }

    final Instance component(String className) {
        for (Instance component : components) {
            if (game.machine.isA(component, className)) {
                return component;
            }
        }
        return null;
    }

    /** Follows {@code SCR_DamageManagerComponent}, whose {@code OnDamage} fires an invoker. */
    final Instance addDamageManager() {
        onDamage = new Invoker(game.machine);
        return add("SCR_DamageManagerComponent").gives("GetOnDamage", onDamage);
    }

    static Instance named(String className, String name) {
        return new Instance(className).gives("GetName", EnforceValues.bytes(name));
    }
}
