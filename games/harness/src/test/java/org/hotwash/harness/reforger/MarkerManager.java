package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Vec;

/** Follows {@code SCR_MapMarkerManagerComponent}. */
final class MarkerManager extends Instance {
    /** A marker as a player places it. An empty faction means everyone. */
    record Pin(String text, String icon, String colour, String faction, Vec at, int playerId) {}

    /** {@code EMilitarySymbolIcon}'s first flags. */
    private static final List<String> ICONS = List.of("INFANTRY", "MOTORIZED", "ARMOR", "ANTITANK", "MORTAR");

    /** A scenario lists these in an order of its own, which is not the enums'. */
    private static final List<String> IDENTITIES = List.of("OPFOR", "ASSUMED_OPFOR", "BLUFOR");

    private static final List<String> DIMENSIONS = List.of("AIR", "LAND");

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
        Instance military = militaryStyles();
        gives(
                "GetMarkerConfig",
                new Instance("SCR_MapMarkerConfig")
                        .answers(
                                "GetMarkerEntryConfigByType",
                                call -> call.whole(0) == constant("SCR_EMapMarkerType.PLACED_MILITARY")
                                        ? military
                                        : styles));
        answers("GetStaticMarkers", call -> ScriptArray.of(shown.values()));
        answers("GetDisabledMarkers", call -> ScriptArray.of(List.of()));
        game.machine.answers("SCR_MapMarkerManagerComponent.GetInstance", call -> this);
    }

    /** Follows {@code SCR_MapMarkerEntryMilitary}. */
    private static Instance militaryStyles() {
        List<Instance> identities = IDENTITIES.stream()
                .map(name -> new Instance("SCR_MarkerMilitaryFactionEntry")
                        .gives("GetFactionIdentity", constant("EMilitarySymbolIdentity." + name))
                        .gives("GetColor", FactionManager.colour("#FF0000")))
                .toList();
        List<Instance> dimensions = DIMENSIONS.stream()
                .map(name -> new Instance("SCR_MarkerMilitaryDimension")
                        .gives("GetDimension", constant("EMilitarySymbolDimension." + name)))
                .toList();
        return new Instance("SCR_MapMarkerEntryMilitary")
                .gives("GetMilitaryFactionEntries", ScriptArray.of(identities))
                .gives("GetMilitaryDimensions", ScriptArray.of(dimensions));
    }

    static String iconName(int flag) {
        return ICONS.get(Integer.numberOfTrailingZeros(flag));
    }

    /** Follows {@code PrepareMilitaryMarker}. */
    void placeMilitary(Pin pin, String identity, String dimension, String... icons) {
        shown.get(place(pin))
                .gives("GetType", constant("SCR_EMapMarkerType.PLACED_MILITARY"))
                .gives("GetMarkerConfigID", DIMENSIONS.indexOf(dimension) * 100 + IDENTITIES.indexOf(identity))
                .gives(
                        "GetFlags",
                        Stream.of(icons)
                                .mapToInt(icon -> 1 << ICONS.indexOf(icon))
                                .sum());
    }

    /** The only ground that the stand-in knows is that under its markers. */
    float surfaceHeight(float east, float north) {
        return pins.stream()
                .filter(pin ->
                        Math.round(pin.at().x()) == east && Math.round(pin.at().z()) == north)
                .reduce((first, last) -> last)
                .orElseThrow()
                .at()
                .y();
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
        game.handlers.raise(this, "OnAddSynchedMarker", () -> {}, marker);
        return id;
    }

    void erase(int id) {
        shown.remove(id);
        game.handlers.raise(this, "OnRemoveSynchedMarker", () -> {}, id);
    }
}
