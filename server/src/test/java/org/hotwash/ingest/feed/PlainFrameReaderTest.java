package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hotwash.mission.Update;
import org.hotwash.testing.Game;
import org.junit.jupiter.api.Test;

class PlainFrameReaderTest {
    private static final String BODY =
            Game.json("{'sessionId':'s', 'frameNum':12,'units':[[1,[-1.255,20,3],90.5,1,4,'Жук',1,'Medic'],"
                    + "[2,[0.5,0,0],-10,2,0,'',0,'']],'vehicles':[[4,[1,2,3],359,0,[1,-1,2]]]}");

    private static List<Update> lenient(byte[] body) throws Refusal {
        return new FeedBody(body).readWhole(parser -> new LenientFrameReader(parser, Update.Start.UNKNOWN).read());
    }

    @Test
    void anOrdinaryBodyTakesTheFastPath() throws Refusal {
        byte[] body = BODY.getBytes(UTF_8);
        assertThat(PlainFrameReader.read(body, Update.Start.UNKNOWN))
                .isNotNull()
                .isEqualTo(lenient(body));
    }

    @Property(tries = 5000)
    void whateverItAcceptsReadsAsTheFullParserReadsIt(@ForAll long seed) throws Refusal {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder(BODY);
        String alphabet = "0123456789-+.eE ,:[]{}\"\\\n\0é";
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(2),
                    random.nextInt(4) == 0 ? "" : "" + alphabet.charAt(random.nextInt(alphabet.length())));
        }
        byte[] body = text.toString().getBytes(UTF_8);
        List<Update> plain = PlainFrameReader.read(body, Update.Start.UNKNOWN);
        if (plain != null) {
            assertThat(plain).as(text.toString()).isEqualTo(lenient(body));
        }
    }
}
