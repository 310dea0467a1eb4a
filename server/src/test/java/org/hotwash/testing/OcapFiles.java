package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;

/** Small OCAP v1 recordings. */
public final class OcapFiles {
    private OcapFiles() {}

    /** One player, who walks for this many seconds and kills an enemy. */
    public static String json(String title, String world, String player, int seconds) {
        String rows = IntStream.rangeClosed(0, seconds)
                .mapToObj(frame -> "[[" + frame + ",20,3],90,1,0]")
                .collect(Collectors.joining(","));
        return """
                {"worldName": "%s", "missionName": %s, "captureDelay": 1, "endFrame": %d,
                 "entities": [
                  {"id": 0, "type": "unit", "name": %s, "side": "WEST", "isPlayer": 1, "startFrameNum": 0, "positions": [%s]},
                  {"id": 1, "type": "unit", "name": "Guard", "side": "EAST", "isPlayer": 0, "startFrameNum": 0,
                   "positions": [[[50,50,0],0,1,0], [[50,50,0],0,0,0]]}],
                 "events": [[1, "killed", 1, [0, "Rifle"], 57], [1, "endMission", ["WEST", "Won"]]]}
                """.formatted(world, quote(title), seconds, quote(player), rows);
    }

    public static byte[] gzipped(String title) {
        return Gzip.of(json(title, "Altis", "Able", 5).getBytes(UTF_8));
    }

    private static String quote(String text) {
        return new String(Json.bytes(text), UTF_8);
    }
}
