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
        int channel = SCRIPTED;
        GameObject.Side side = GameObject.Side.UNKNOWN;

        /** A dedicated server has no side, so it gets no side's markers. */
        private boolean reaches(Machine machine) {
            return channel <= GLOBAL_CHANNEL || machine.player.group.side() == side;
        }
    }

    private final Arma3Game game;
    private final Map<String, Marker> markers = new LinkedHashMap<>();
    private int drawn;

    MapMarkers(Arma3Game game) {
        this.game = game;
    }

    void install(Machine machine) {
        Commands commands = machine.scripts.commands;
        commands.nular(
                "allMapMarkers",
                () -> markers.values().stream()
                        .filter(is -> is.reaches(machine))
                        .map(is -> is.name)
                        .toList());

        reads(machine, "markerChannel", -1, is -> is.channel);
        reads(machine, "markerShape", "", is -> is.shape);
        reads(machine, "markerType", "", is -> is.type);
        reads(machine, "markerText", "", is -> is.text);
        reads(machine, "markerColor", "", is -> is.colour);
        reads(machine, "markerBrush", "", is -> is.brush);
        reads(machine, "markerAlpha", 0, is -> is.alpha);
        reads(machine, "markerDir", 0, is -> is.bearing);
        reads(machine, "markerSize", List.of(0, 0), is -> is.size);
        reads(
                machine,
                "markerPos",
                List.of(0, 0, 0),
                is -> List.of(flat(is.position).get(0), flat(is.position).get(1), 0));
        reads(
                machine,
                "markerPolyline",
                List.of(),
                is -> is.path.stream().flatMap(point -> flat(point).stream()).toList());
    }

    private void reads(Machine machine, String command, Object ifAbsent, Function<Marker, Object> property) {
        machine.scripts.commands.unary(
                command,
                String.class,
                name -> has(name) && get(name).reaches(machine) ? property.apply(get(name)) : ifAbsent);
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
        Marker marker = place(name);
        marker.channel = channel;
        marker.side = owner.group.side();
        tell(marker, "MarkerCreated", name, channel, owner, owner.deleted);
    }

    /** As a player does on the map. Gives the marker's name. */
    String draw(Machine author, int channel, String text) {
        String name = "_USER_DEFINED #%s/%d/%d".formatted(author.playerId(), drawn++, channel);
        create(name, channel, author.player);
        update(name, marker -> marker.text = text);
        return name;
    }

    private void tell(Marker marker, String event, Object... arguments) {
        game.network.machines.stream().filter(marker::reaches).forEach(machine -> machine.raise(event, arguments));
    }

    void update(String name, Consumer<Marker> change) {
        change.accept(get(name));
        tell(get(name), "MarkerUpdated", name, true);
    }

    void delete(String name) {
        tell(get(name), "MarkerDeleted", name, true, game.world.nothing);
        markers.remove(caseless(name));
    }
}
