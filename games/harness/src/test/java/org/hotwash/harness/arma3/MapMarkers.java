package org.hotwash.harness.arma3;

import static org.hotwash.harness.sqf.SqfValues.caseless;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.mission.Position;

/** The map's markers, and the commands that read them. */
final class MapMarkers {
    static final int SCRIPTED = -1;
    static final int GLOBAL_CHANNEL = 0;
    static final int SIDE_CHANNEL = 1;

    /** It starts as {@code createMarker} leaves it. */
    static final class Marker {
        String name = "";
        String shape = "ICON";
        String type = "";
        String text = "";
        String colour = "Default";
        String brush = "Solid";
        float alpha = 1;
        float bearing;
        List<Float> size = List.of(1f, 1f);
        Position position = Position.ORIGIN;
        List<Position> path = List.of();
    }

    private final Arma3Game game;
    private final Map<String, Marker> markers = new LinkedHashMap<>();

    MapMarkers(Arma3Game game) {
        this.game = game;
        Commands commands = game.machine.commands;
        commands.nular(
                "allMapMarkers",
                () -> markers.values().stream().map(is -> is.name).toList());

        reads("markerShape", "", is -> is.shape);
        reads("markerType", "", is -> is.type);
        reads("markerText", "", is -> is.text);
        reads("markerColor", "", is -> is.colour);
        reads("markerBrush", "", is -> is.brush);
        reads("markerAlpha", 0, is -> is.alpha);
        reads("markerDir", 0, is -> is.bearing);
        reads("markerSize", List.of(0, 0), is -> is.size);
        reads(
                "markerPos",
                List.of(0, 0, 0),
                is -> List.of(flat(is.position).get(0), flat(is.position).get(1), 0));
        reads(
                "markerPolyline",
                List.of(),
                is -> is.path.stream().flatMap(point -> flat(point).stream()).toList());
    }

    private void reads(String command, Object ifAbsent, Function<Marker, Object> property) {
        game.machine.commands.unary(command, String.class, name -> has(name) ? property.apply(get(name)) : ifAbsent);
    }

    private List<Float> flat(Position place) {
        List<Float> metres = GameObject.metres(place);
        game.ground.spotHeights.put(metres.subList(0, 2), metres.get(2));
        return metres.subList(0, 2);
    }

    boolean has(String name) {
        return get(name) != null;
    }

    Marker get(String name) {
        return markers.get(caseless(name));
    }

    /** As one from the editor, which is there before any script and raises no event. */
    Marker place(String name) {
        Marker marker = new Marker();
        marker.name = name;
        markers.put(caseless(name), marker);
        return marker;
    }

    void create(String name, int channel, GameObject owner) {
        place(name);
        game.raise("MarkerCreated", name, channel, owner, owner.deleted);
    }

    void update(String name, Consumer<Marker> change) {
        change.accept(get(name));
        game.raise("MarkerUpdated", name, true);
    }

    void delete(String name) {
        game.raise("MarkerDeleted", name, true, game.world.nothing);
        markers.remove(caseless(name));
    }
}
