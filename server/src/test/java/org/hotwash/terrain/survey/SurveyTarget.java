package org.hotwash.terrain.survey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.hotwash.fuzz.Target;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.Terrains;
import org.hotwash.testing.Game;

/** A request on each line. A survey that they finish must be a terrain that can be read. */
public final class SurveyTarget implements Target {
    private static final List<String> PIECES = List.of(
            "{'number':0,'seaLevel':0,'grid':[0,50,1],'places':[['Peak','hill',20,20]],'rivers':[[60,0,0,50,50]]}",
            "{'number':1,'heights':[0,10,20,30],'water':[1]}",
            "{'number':2,'trees':[3],'roads':[[80,0,0,20,0],[80,21,0,50,0]],'buildings':[[10,10,20,30,90]]}");

    @Override
    public List<byte[]> seeds(Path scratch) {
        String head = "{'game':'arma3','worldName':'Isle','terrain':{'bounds':[0,0,5,5],'probes':[1]},'piece':";
        String lines = PIECES.stream().map(piece -> head + piece + "}").collect(Collectors.joining("\n"));
        return List.of(Game.json(lines).getBytes(UTF_8));
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        Terrains terrains = new Terrains(scratch);
        Surveyor surveyor = new Surveyor(terrains, scratch, true);
        try {
            for (String line : new String(input, UTF_8).split("\n", -1)) {
                JsonNode request = new FeedBody(line.getBytes(UTF_8)).tree();
                if (surveyor.take(request).isEmpty()) {
                    assertThat(terrains.read(
                                    Fingerprint.read(request).orElseThrow().id()))
                            .isPresent();
                    return true;
                }
            }
            return false;
        } catch (Refusal | BadSurveyException refusal) {
            return false;
        }
    }
}
