package org.hotwash.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;

/** What an admin says of a running mission holds for all that is yet to come of it. */
class PartEditsTest extends WithSite {
    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.put("HOTWASH_MAX_DURATION", "10s");
        return settings;
    }

    private Mission begin() throws IOException {
        return new Mission(game, "raid").start("Raid").frames(3);
    }

    private void finish(Mission mission, int parts) throws IOException {
        mission.end();
        server.pass(TestServer.QUIET);
        server.awaitPackages(parts);
        expire();
        Eventually.until(
                "the outbox to empty",
                () -> admin.json("/api/status").get("outbox").isEmpty());
    }

    @Test
    void laterPartsKeepTheEditsAndStayHidden() throws IOException {
        restartWith(Map.of("HOTWASH_LIVE_OPEN", "true"));
        Mission raid = begin();
        admin.patch(liveId(), "'hidden':true,'title':'Rehearsal','tag':'Staff','pinned':true,'hideKills':true")
                .expect(200);
        raid.frames(30);
        assertThat(visitor.titles("")).isEmpty();
        visitor.get(at(liveId())).problem(404);

        restartWith(Map.of());
        finish(raid.through(game), 4);
        assertThat(visitor.titles("")).isEmpty();
        assertThat(ocap.attempts).hasValue(0);
        JsonNode parts = admin.json("/api/recordings").get("items");
        assertThat(parts).hasSize(4).allSatisfy(part -> {
            assertThat(part.get("title").asText()).isEqualTo("Rehearsal");
            assertThat(part.get("tag").asText()).isEqualTo("Staff");
            assertThat(part.get("pinned").asBoolean()).isTrue();
            assertThat(part.get("hideKills").asBoolean()).isTrue();
        });
    }

    @Test
    void hidingTheRunningPartAlsoHidesTheOneThatNobodyHasSeenYet() throws IOException {
        Mission raid = begin().frames(10);
        server.pass(TestServer.QUIET);
        awaitReady(server.awaitPackage().manifest().id());
        admin.patch(liveId(), "'hidden':true").expect(200);
        finish(raid, 2);
        assertThat(visitor.titles("")).isEmpty();
        assertThat(ocap.attempts).hasValue(0);
    }

    @Test
    void aLaterPartCanBeShownAndUnpinnedAgain() throws IOException {
        Mission raid = begin();
        admin.patch(liveId(), "'hidden':true,'pinned':true").expect(200);
        raid.frames(10);
        server.pass(TestServer.QUIET);
        awaitReady(server.awaitPackage().manifest().id());
        String second = liveId();
        admin.patch(second, "'hidden':false,'pinned':false").expect(200);
        finish(raid, 2);
        assertThat(visitor.titles("")).hasSize(1);
        assertThat(visitor.json(at(second)).get("pinned").asBoolean()).isFalse();
        assertThat(ocap.uploads).hasSize(1);
    }

    @Test
    void aHiddenMissionThatComesBackAfterItsTimeoutStaysHidden() throws IOException {
        Mission raid = begin();
        admin.patch(liveId(), "'hidden':true").expect(200);
        expire();
        finish(raid.frames(3), 2);
        assertThat(visitor.titles("")).isEmpty();
    }

    @Test
    void aDeletedMissionDoesNotComeBackInPublicWhenItsGameSendsTheRest() throws IOException {
        Mission raid = begin();
        String id = liveId();
        expire();
        admin.send("DELETE", at(id)).expect(204);
        finish(raid.frames(3), 2);
        assertThat(visitor.titles("")).isEmpty();
        assertThat(admin.titles("")).containsExactly("Raid");
    }
}
