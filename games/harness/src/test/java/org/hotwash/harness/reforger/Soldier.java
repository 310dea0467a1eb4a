package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.HashMap;
import java.util.Map;
import org.hotwash.harness.enforce.run.Callback;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Life;

/** A character, a player's or an AI's. */
final class Soldier extends GameEntity {
    final Map<String, Callback> handlers = new HashMap<>();
    String name;
    String faction;
    String group = "";
    Life life = Life.ALIVE;
    int playerId;
    GameVehicle.Place place;
    Instance weapon;

    Soldier(ReforgerGame game, String name, String faction, Vec origin) {
        super(game, "SCR_ChimeraCharacter", origin);
        this.name = name;
        this.faction = faction;
        Instance agent = new Instance("AIAgent").answers("GetParentGroup", call -> playerId > 0 ? null : squad());
        gives("GetAIControlComponent", add("AIControlComponent").gives("GetControlAIAgent", agent));
        gives(
                "GetCharacterController",
                add("CharacterControllerComponent").answers("GetLifeState", call -> lifeState()));
        gives(
                "GetCompartmentAccessComponent",
                add("CompartmentAccessComponent").answers("GetCompartment", call -> place));
        gives(
                "GetWeaponManager",
                add("BaseWeaponManagerComponent").answers("GetCurrentWeapon", call -> place == null ? weapon : null));
        answers("GetFaction", call -> game.factions.byKey(this.faction));
        add("SCR_CharacterDamageManagerComponent");
        add("SCR_CharacterIdentityComponent")
                .does("GetFormattedFullName", call -> call.output(0, "#AR-Name_Format", bytes(this.name), "", ""));
        add("EventHandlerManagerComponent")
                .does("RegisterScriptHandler", call -> handlers.put(call.string(0), call.callback(2)));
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
                .gives("GetCustomName", "")
                .does("GetCallsigns", call -> call.output(0, bytes(group), "", "", "", "%1"));
    }
}
