package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Vec;

/** The marker manager, and the game's bases and sectors. */
final class MarkerManager extends Instance {
    /** A marker as a player places it. An empty faction means everyone. */
    record Pin(String text, String icon, String colour, String faction, Vec at, int playerId) {}

    private final ReforgerGame game;
    private final List<Pin> pins = new ArrayList<>();
    private final Map<Integer, Instance> shown = new LinkedHashMap<>();

    MarkerManager(ReforgerGame game) {
        super("SCR_MapMarkerManagerComponent");
        this.game = game;
        Instance styles = new Instance("SCR_MapMarkerEntryPlaced")
                .answers(
                        "GetColorEntry",
                        call -> FactionManager.colour(pins.get(call.whole(0)).colour()))
                .does(
                        "GetIconEntry",
                        call -> call.output(3, pins.get(call.whole(0)).icon()));
        gives("GetMarkerConfig", new Instance("SCR_MapMarkerConfig").gives("GetMarkerEntryConfigByType", styles));
        answers("GetStaticMarkers", call -> ScriptArray.of(List.of()));
        // A dedicated server disables every marker, having no map to draw it on.
        answers("GetDisabledMarkers", call -> ScriptArray.of(shown.values()));
        game.machine.answers("SCR_MapMarkerManagerComponent.GetInstance", call -> this);
    }

    /** The only ground that the stand-in knows is that under the last marker. */
    float surfaceHeight() {
        return pins.get(pins.size() - 1).at().y();
    }

    int place(Pin pin) {
        int id = pins.size();
        pins.add(pin);
        List<Integer> spot =
                List.of(Math.round(pin.at().x()), Math.round(pin.at().z()));
        Instance marker = new Instance("SCR_MapMarkerBase")
                .gives("GetMarkerID", id)
                .gives("GetType", constant("SCR_EMapMarkerType.PLACED_CUSTOM"))
                .gives("GetCustomText", bytes(pin.text()))
                .gives("GetRotation", 0)
                .gives("GetIconEntry", id)
                .gives("GetColorEntry", id)
                .gives("GetMarkerOwnerID", pin.playerId())
                .gives("GetMarkerFactionFlags", pin.faction().isEmpty() ? 0 : 1 << game.factions.indexOf(pin.faction()))
                .does("GetWorldPos", call -> call.array(0).fill(spot));
        shown.put(id, marker);
        game.machine.call(this, "OnAddSynchedMarker", marker);
        return id;
    }

    void erase(int id) {
        shown.remove(id);
        game.machine.call(this, "OnRemoveSynchedMarker", id);
    }

    Instance base(String name, Vec at) {
        return new GameEntity(game, "GenericEntity", at)
                .add("SCR_CampaignMilitaryBaseComponent")
                .gives("GetBaseName", bytes(name))
                .gives("IsInitialized", true)
                .gives("GetCapturingFaction", null);
    }

    void contest(Instance base, String faction) {
        base.gives("GetCapturingFaction", game.factions.byKey(faction));
        game.machine.call(base, "OnCapturingFactionChanged");
    }

    void handOver(Instance base, String from, String to) {
        game.machine.call(base, "OnFactionChanged", null, game.factions.byKey(from), game.factions.byKey(to));
    }

    void takeSector(String name, Vec at, String faction) {
        GameEntity area = new GameEntity(game, "SCR_CaptureArea", at);
        area.label = name;
        game.machine.call(area, "OnOwningFactionChanged", null, game.factions.byKey(faction));
    }
}
