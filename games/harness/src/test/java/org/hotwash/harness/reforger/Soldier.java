package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.HashMap;
import java.util.Map;
import org.hotwash.harness.enforce.run.Callback;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;

/** A character, a player's or an AI's. */
final class Soldier extends GameEntity {
    final Map<String, Callback> handlers = new HashMap<>();
    final Invoker onItemUseEnded;
    String name;
    String faction;
    String group = "";
    Life life = Life.ALIVE;
    Pose.Stance stance = Pose.Stance.STANDING;
    boolean leader;

    /** Who controls it now, and who did last. */
    int playerId;

    int lastPlayerId;
    GameVehicle.Place place;
    Instance weapon;

    Soldier(ReforgerGame game, String name, String faction, Vec origin) {
        super(game, "SCR_ChimeraCharacter", origin);
        this.name = name;
        this.faction = faction;
        Instance agent = new Instance("AIAgent").answers("GetParentGroup", call -> playerId > 0 ? null : squad());
        gives("GetAIControlComponent", add("AIControlComponent").gives("GetControlAIAgent", agent));
        onItemUseEnded = new Invoker(game.machine);
        gives(
                "GetCharacterController",
                add("SCR_CharacterControllerComponent")
                        .with("m_OnItemUseEndedInvoker", onItemUseEnded)
                        .answers("GetLifeState", call -> lifeState())
                        .answers("GetStance", call -> stanceValue())
                        .answers("IsSwimming", call -> stance == Pose.Stance.SWIMMING));
        gives(
                "GetCompartmentAccessComponent",
                add("CompartmentAccessComponent").answers("GetCompartment", call -> place));
        gives(
                "GetWeaponManager",
                add("BaseWeaponManagerComponent").answers("GetCurrentWeapon", call -> place == null ? weapon : null));
        answers("GetFaction", call -> game.factions.byKey(this.faction));
        addDamageManager();
        add("SCR_CharacterIdentityComponent")
                .gives("GetIdentity", new Instance("Identity"))
                .does("GetFormattedFullName", call -> call.output(0, "#AR-Name_Format", bytes(this.name), "", ""));
        add("EventHandlerManagerComponent")
                .does("RegisterScriptHandler", call -> handlers.put(call.string(0), call.callback(2)))
                .does("RemoveScriptHandler", call -> handlers.remove(call.string(0), call.callback(2)));
    }

    /** {@code SCR_CharacterIdentityComponent.GetFormattedFullName} does not check for a missing identity. */
    void loseIdentity() {
        component("SCR_CharacterIdentityComponent").gives("GetIdentity", null).does("GetFormattedFullName", call -> {
            throw new GameFault("SCR_CharacterIdentityComponent.GetFormattedFullName");
        });
    }

    private int stanceValue() {
        return switch (stance) {
            case CROUCHING -> constant("ECharacterStance.CROUCH");
            case PRONE -> constant("ECharacterStance.PRONE");
            default -> constant("ECharacterStance.STAND");
        };
    }

    private int lifeState() {
        return switch (life) {
            case ALIVE -> constant("ECharacterLifeState.ALIVE");
            case UNCONSCIOUS -> constant("ECharacterLifeState.INCAPACITATED");
            case DEAD -> constant("ECharacterLifeState.DEAD");
        };
    }

    /** The dead belong to no group. */
    Instance squad() {
        if (life == Life.DEAD) {
            return null;
        }
        return new Instance("SCR_AIGroup")
                .gives("GetMaster", null)
                .gives("GetLeaderID", leader ? playerId : -1)
                .gives("GetLeaderEntity", leader && playerId == 0 ? this : null)
                .gives("GetCustomName", "")
                .does("GetCallsigns", call -> call.output(0, bytes(group), "", "", "", "%1"));
    }
}
