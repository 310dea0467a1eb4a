package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.testing.Game;
import org.hotwash.testing.WithServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class FeedLimitsTest extends WithServer {

    private void assertRefused(String route, String keys, Object limit) throws IOException {
        Game.Reply reply = game.attempt(route, keys);
        assertThat(reply.status()).as(reply.body()).isEqualTo(413);
        assertThat(reply.body()).contains("limit").contains(limit.toString());
    }

    @Test
    void aRequestPastALimitIsNamedAndLeavesTheSessionSound() throws IOException {
        game.start().frame(0, unit(1, 0));
        assertRefused("frames", "'frameNum':2147483647", FeedLimits.FRAME);
        assertRefused("events", "'events':[[1e15,'x']]", FeedLimits.FRAME);
        assertRefused("events", "'events':" + "[".repeat(5000), FeedLimits.DEPTH);
        assertRefused("events", "'events':[[0,'x'" + ",0".repeat(FeedLimits.TOKENS) + "]]", FeedLimits.TOKENS);
        assertRefused(
                "entities",
                "'entities':[{'id':1,'name':'" + "x".repeat(FeedLimits.TEXT_CHARACTERS + 1) + "'}]",
                FeedLimits.TEXT_CHARACTERS);
        assertRefused(
                "frames",
                "'frameNum':1,'vehicles':[[9,[0,0,0],0,1,[1" + ",1".repeat(FeedLimits.CREW) + "]]]",
                FeedLimits.CREW);
        assertRefused("end", "'endReason':''" + " ".repeat(FeedLimits.BODY_BYTES), "8 MiB");
        game.frame(1, unit(1, 1));
        assertThat(finish().easts(1)).containsExactly(0, 1);
    }

    @Test
    void oneMessageWithMoreEntitiesThanAPartHoldsIsRefusedAlone() throws IOException {
        String all = IntStream.rangeClosed(0, FeedLimits.ENTITIES)
                .mapToObj(id -> "{'id':" + id * 7 + "}")
                .collect(Collectors.joining(","));
        game.start();
        assertRefused("entities", "'entities':[" + all + "]", FeedLimits.ENTITIES);
        game.frame(0, unit(7, 0));
        assertThat(finish().entities()).hasSize(1);
    }

    @Test
    void sessionsPastTheLimitAreToldToRetryWhileTheOthersGoOn() throws IOException {
        String first = game.start().session();
        for (int open = 1; open < FeedLimits.SESSIONS; open++) {
            game.start();
        }
        Game.Reply reply = game.post("/api/session/start", "{}".getBytes(UTF_8));
        assertThat(reply.status()).isEqualTo(429);
        assertThat(reply.body()).contains("limit of " + FeedLimits.SESSIONS).contains("\"retry\":true");
        game.as(first).frame(0, unit(1, 4));
        assertThat(finish().easts(1)).containsExactly(4);
    }
}
