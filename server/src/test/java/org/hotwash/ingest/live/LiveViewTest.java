package org.hotwash.ingest.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.hotwash.testing.BrowserSocket;
import org.hotwash.testing.Game;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LiveViewTest extends WithSite {
    private void frames(int from, int to) throws IOException {
        for (int frame = from; frame <= to; frame++) {
            game.frame(frame, Game.unit(1, frame));
        }
    }

    private String begin() throws IOException {
        game.start();
        frames(0, 2);
        return liveId();
    }

    @Test
    void aViewerGetsThePastThenTheNewsThenTheEnd() throws IOException {
        String id = begin();
        try (LiveClient viewer = admin.watch(id)) {
            String entry = viewer.awaitMessage("state")
                    .at("/manifest/blocks/tracks/0/entry")
                    .asText();
            assertThat(Zips.gunzip(
                            admin.get(at(id) + "/package/" + entry).expect(200).body()))
                    .isNotEmpty();
            admin.get(at(id) + "/download").problem(409);
            frames(3, 4);
            assertThat(viewer.awaitMessage("more")
                            .at("/blocks/tracks/0/firstFrame")
                            .asInt())
                    .isEqualTo(3);
            frames(5, 300);
            viewer.awaitFrame(300);
            game.end();
            viewer.awaitMessage("ended");
            assertThat(visitor.json(at(id)).get("status").asText()).isEqualTo("ready");
        }
    }

    @Test
    void aBrowserThatAsksForCompressionGetsTheSameMessages() throws IOException {
        restartWith(Map.of("HOTWASH_LIVE_OPEN", "true"));
        String id = begin();
        try (BrowserSocket browser = new BrowserSocket(visitor, at(id) + "/live");
                LiveClient plain = visitor.watch(id)) {
            assertThat(browser.receive()).isEqualTo(plain.awaitMessage("state"));
            frames(3, 3);
            assertThat(browser.receive()).isEqualTo(plain.awaitMessage("more"));
            game.end();
            assertThat(browser.receive()).isEqualTo(plain.awaitMessage("ended"));
        }
    }

    @Test
    void itIsForAdminsUntilOpenedAndAViewerIsDroppedWhenItCloses() throws IOException {
        String id = begin();
        assertThat(visitor.titles("")).isEmpty();
        visitor.get(at(id)).problem(403);
        assertThat(visitor.watch(id).status()).isEqualTo(403);
        admin.patch(id, "'liveOpen':true").expect(200);
        assertThat(visitor.titles("")).containsExactly("Test");
        try (LiveClient viewer = visitor.watch(id)) {
            viewer.awaitFrame(2);
            admin.patch(id, "'liveOpen':false").expect(200);
            viewer.awaitClose();
        }
    }

    @Test
    void theDelayHoldsEverythingBackFromViewersAlone() throws IOException {
        restartWith(Map.of("HOTWASH_LIVE_OPEN", "true", "HOTWASH_LIVE_DELAY", "1h"));
        String id = begin();
        try (LiveClient overseer = admin.watch(id);
                LiveClient viewer = visitor.watch(id)) {
            overseer.awaitFrame(2);
            assertThat(viewer.awaitMessage("state").get("entities")).isEmpty();
            assertThat(viewer.lastFrame()).isEqualTo(-1);
            visitor.get(at(id) + "/package/"
                            + overseer.awaitMessage("state")
                                    .at("/manifest/blocks/tracks/0/entry")
                                    .asText())
                    .problem(404);
        }
        admin.patch(id, "'liveDelaySeconds':1").expect(200);
        try (LiveClient viewer = visitor.watch(id)) {
            viewer.awaitFrame(2);
        }
    }

    @Test
    void viewersGetNoChatAndNobodyUids() throws IOException {
        restartWith(Map.of("HOTWASH_LIVE_OPEN", "true"));
        game.as("chatty")
                .batch(
                        "{'seq':1,'kind':'entities','entities':[{'id':1,'type':'unit','name':'Able','uid':'account-1'}]}",
                        "{'seq':2,'kind':'frames','frameNum':0,'ms':0,'rows':[[1,100,200,0,90]]}",
                        "{'seq':3,'kind':'events','events':[{'frame':0,'ms':0,'type':'chat','name':'Able','uid':'account-1','text':'whisper'}]}");
        try (LiveClient overseer = admin.watch(liveId());
                LiveClient viewer = visitor.watch(liveId())) {
            assertThat(overseer.awaitMessage("state").toString())
                    .contains("private/chat")
                    .doesNotContain("account-1");
            assertThat(viewer.awaitMessage("state").toString())
                    .contains("Able")
                    .doesNotContain("private/chat", "account-1");
        }
    }

    @Test
    void thePartBeforeARunningOneIsCoveredByTheLiveRule() throws IOException {
        String first = begin();
        expire();
        visitor.get(at(first)).expect(200);
        frames(3, 4);
        String second = liveId();
        visitor.get(at(first) + "/download").problem(403);
        assertThat(visitor.titles("")).isEmpty();
        assertThat(visitor.json("/api/v1/operations")).isEmpty();
        admin.patch(first, "'liveOpen':true").expect(200);
        assertThat(visitor.titles("")).hasSize(2);
        admin.patch(second, "'liveDelaySeconds':60").expect(200);
        visitor.get(at(first)).problem(403);
        game.end();
        awaitReady(second);
        assertThat(visitor.json(at(first)).get("next").asText()).isEqualTo(second);
    }

    @Test
    void aMissionHiddenWhileItRunsStaysHiddenAndIsNotUploaded() throws IOException {
        String id = begin();
        admin.patch(id, "'hidden':true").expect(200);
        finish();
        expire();
        visitor.get(at(id)).problem(404);
        assertThat(admin.json(at(id)).get("upload").asText()).isEqualTo("none");
    }
}
