package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;
import org.hotwash.terrain.survey.PieceRequest;

/** Answers a survey from a {@link GameWorld}, as the mods do from their games. */
public final class SurveyClient {
    private final FeedClient client;
    private final GameWorld land;
    private final ObjectNode identity = Json.MAPPER.createObjectNode();

    public SurveyClient(FeedClient client, String game, String world, GameWorld land) {
        this.client = client;
        this.land = land;
        Fingerprint fingerprint = Fingerprint.of(game, land);
        identity.put("game", game)
                .put("worldName", world)
                .putObject("terrain")
                .putPOJO("bounds", fingerprint.bounds())
                .putPOJO("probes", fingerprint.probes());
    }

    /** Goes on until no more is wanted, and gives the number of pieces sent. A receiver with no such route wants none. */
    public int answerAll() throws IOException {
        return answer(Integer.MAX_VALUE);
    }

    public int answer(int mostPieces) throws IOException {
        int sent = 0;
        for (Optional<PieceRequest> asked = ask(identity); asked.isPresent() && sent < mostPieces; sent++) {
            asked = ask(identity.deepCopy().set("piece", piece(asked.get())));
        }
        return sent;
    }

    private Optional<PieceRequest> ask(ObjectNode request) throws IOException {
        return PieceRequest.read(client.survey(request).path("want"));
    }

    private ObjectNode piece(PieceRequest asked) {
        ObjectNode piece = Json.MAPPER.createObjectNode().put("number", asked.number());
        switch (asked.layer()) {
            case OUTLINE -> outline(piece);
            case HEIGHTS -> heights(piece, asked);
            case FEATURES -> features(piece, asked);
        }
        return piece;
    }

    private void outline(ObjectNode piece) {
        land.seaLevel().ifPresent(level -> piece.put("seaLevel", decimetres(level)));
        ArrayNode places = piece.putArray("places");
        for (PlaceName place : land.places()) {
            add(places.addArray().add(place.name()).add(place.kind()), place.east(), place.north());
        }
        addWays(piece.putArray("rivers"), land.rivers().stream());
    }

    private void heights(ObjectNode piece, PieceRequest asked) {
        int[] heights = new int[asked.size()];
        ArrayNode water = piece.putArray("water");
        for (int index = 0; index < heights.length; index++) {
            int east = asked.west() + index % asked.columns() * asked.step();
            int north = asked.south() + index / asked.columns() * asked.step();
            heights[index] = decimetres(land.heightAt(east, north));
            if (land.isInlandWater(east, north)) {
                water.add(index);
            }
        }
        piece.putPOJO("heights", heights);
    }

    private void features(ObjectNode piece, PieceRequest asked) {
        Bounds box = asked.box();
        int[] trees = new int[asked.size()];
        for (double[] tree : land.treesIn(box)) {
            if (box.contains(tree[0], tree[1])) {
                int column = (int) ((tree[0] - box.west()) / asked.step());
                int row = (int) ((tree[1] - box.south()) / asked.step());
                trees[row * asked.columns() + column]++;
            }
        }
        ArrayNode buildings = piece.putPOJO("trees", trees).putArray("buildings");
        for (Building house : land.buildings()) {
            if (box.contains(house.east(), house.north())) {
                ArrayNode row = add(buildings.addArray(), house.east(), house.north(), house.width(), house.length())
                        .add(Math.round(house.bearing()));
                if (house.height() != null) {
                    add(row, house.height());
                }
            }
        }
        addWays(
                piece.putArray("roads"),
                land.roads().stream().filter(road -> road.extent().touches(box)));
    }

    private static void addWays(ArrayNode rows, Stream<Way> ways) {
        ways.forEach(way -> add(add(rows.addArray(), way.width()), way.points()));
    }

    private static ArrayNode add(ArrayNode row, double... metres) {
        Arrays.stream(metres).forEach(value -> row.add(decimetres(value)));
        return row;
    }

    private static int decimetres(double metres) {
        return (int) Math.round(metres * 10);
    }
}
