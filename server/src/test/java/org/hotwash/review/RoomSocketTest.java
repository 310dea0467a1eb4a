package org.hotwash.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Api;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.RoomClient;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Rooms on a real server: who is let in, and what reaches them. RoomsTest has the rules that need no socket. */
@Tag("slow")
class RoomSocketTest extends WithSite {
    private static final String ARROW =
            "{'id':'a','shape':'arrow','colour':'red','points':[[0,0],[5,5]],'fromMs':0,'toMs':9}";

    private final List<RoomClient> clients = new ArrayList<>();
    private String id;

    private RoomClient connect(Api caller) {
        RoomClient client = new RoomClient().connect(caller, id);
        clients.add(client);
        return client;
    }

    private RoomClient join(Api caller, String name, String room) {
        return connect(caller).hello(name, room, false);
    }

    private Api.Reply draw(Api caller) throws IOException {
        return caller.with("Content-Type", "application/json")
                .send("PUT", at(id) + "/notes/drawings/a", Game.json(ARROW).getBytes(UTF_8));
    }

    @AfterEach
    void hangUp() {
        clients.forEach(RoomClient::close);
    }

    @Test
    void aRoomFollowsItsPresenterOverARestartAndEndsWithItsMembersRights() throws IOException {
        id = admin.upload(OcapFiles.gzipped("Raid"));
        RoomClient able = join(visitor, "Able", "");
        String room = able.room();
        RoomClient baker = join(visitor, "Baker", room);
        able.show(5000);
        baker.awaitView(5000);
        assertThat(baker.latest("view").get("link").asText()).isEqualTo("?t=5&later=1");
        assertThat(baker.await("people", list -> list.get("people").size() == 2).toString())
                .doesNotContain(RoomClient.keyOf("Able"));

        draw(visitor.with("X-Hotwash-Key", RoomClient.keyOf("Able"))).problem(401);
        draw(admin).expect(204);
        baker.await("note", change -> change.at("/note/shape").asText().equals("arrow"));
        admin.send("DELETE", at(id) + "/notes/a").expect(204);
        baker.await("note", change -> !change.has("note"));

        restartWith(Map.of("HOTWASH_VIEWER_PASSWORD", "viewing"));
        assertThat(visitor.open(at(id) + "/room").status()).isEqualTo(401);
        Api member = visitor.signIn("viewing");
        baker = join(member, "Baker", room);
        RoomClient overseer = join(admin, "Zero", room);
        connect(member).hello("Able", room, true).show(6000);
        baker.awaitView(6000);

        admin.patch(id, "'hidden':true").expect(200);
        assertThat(baker.awaitClose()).isEqualTo("4000 You may no longer see this recording.");
        assertThat(member.open(at(id) + "/room").status()).isEqualTo(404);
        overseer.await("people", list -> list.get("people").size() == 1);
    }

    @Test
    void afterARestartTheLeadGoesBackToWhoeverHadItAndToNobodyElse() throws IOException {
        id = admin.upload(OcapFiles.gzipped("Raid"));
        RoomClient host = join(visitor, "Host", "");
        String room = host.room();
        for (String deputy : List.of("Earlier", "Last")) {
            host.say("'type':'take'");
            host.awaitLead("Host");
            host.say("'type':'hand','to':"
                    + join(visitor, deputy, room).latest("seat").get("you"));
            host.awaitLead(deputy);
        }

        restartWith(Map.of());
        for (String claimant : List.of("Stranger", "Earlier", "Host")) {
            JsonNode seat = connect(visitor).hello(claimant, room, true).latest("seat");
            assertThat(seat.has("lead")).as(claimant).isFalse();
        }
        connect(visitor).hello("Last", room, true).awaitLead("Last");
    }

    @Test
    void aDelayHoldsBackWhatAnAdminShowsAndWrites() throws IOException {
        restartWith(Map.of("HOTWASH_VIEWERS_WRITE", "true"));
        game.start();
        for (int frame = 0; frame <= 20; frame++) {
            game.frame(frame, Game.unit(1, frame));
        }
        id = liveId();
        assertThat(visitor.open(at(id) + "/room").status()).isEqualTo(403);
        visitor.get(at(id) + "/notes").problem(403);

        admin.patch(id, "'liveOpen':true,'liveDelaySeconds':10").expect(200);
        RoomClient zero = join(admin, "Zero", "");
        RoomClient viewer = join(visitor, "Able", zero.room());
        draw(admin).expect(204);
        zero.show(19_000);
        zero.say("'type':'pointer','at':[7,7],'stroke':" + ARROW);
        zero.say("'type':'sketches','drawings':[" + ARROW + "]");
        zero.show(3000);
        viewer.awaitView(3000);
        assertThat(viewer.all("view")).hasSize(1);
        assertThat(List.of("pointer", "sketches", "note"))
                .allMatch(type -> viewer.all(type).isEmpty());
        assertThat(visitor.json(at(id) + "/notes").get("drawings")).isEmpty();
        assertThat(draw(visitor).problem(403)).contains("delay");

        zero.show(18_000);
        viewer.await("ahead", ahead -> true);
        game.end();
        viewer.awaitView(18_000);
        assertThat(visitor.json(at(id) + "/notes").get("drawings")).hasSize(1);
    }

    @Test
    void whatTheRoomCannotReadIsRefusedByName() throws IOException {
        id = admin.upload(OcapFiles.gzipped("Raid"));
        Map<String, String> faults = Map.of(
                "'type':'view','link':'?t=1','ms':0,'centre':[0,0]",
                "reach must be two lengths",
                "'type':'view','link':'javascript:0','centre':[0,0],'reach':[1,1]",
                "link must be a link's query",
                "'type':'view','centre':[0,0],'reach':[1,1],'choices':{'search':'" + "x".repeat(8000) + "'}",
                "choices is past the limit of 8000",
                "'type':'pointer','at':[1e99,0]",
                "within 10,000 km",
                "'type':'sketches','drawings':[null]",
                "drawings",
                "'type':'shout'",
                "type is missing or unknown",
                "'type':",
                "cannot read",
                "'type':'name','name':'" + "x".repeat(41) + "'",
                "limit of 40");
        faults.forEach((message, reason) -> {
            RoomClient client = join(visitor, "Able", "");
            client.say(message);
            assertThat(client.awaitClose()).contains(reason);
        });
        RoomClient wordy = join(visitor, "Able", "");
        wordy.say("'type':'pong','padding':'" + "x".repeat(RoomSession.MAX_MESSAGE_BYTES) + "'");
        // The reset of a connection with unread bytes may overtake the close code.
        assertThat(wordy.awaitClose()).matches("100[69] .*|broken");
        RoomClient rude = connect(visitor);
        rude.show(0);
        assertThat(rude.awaitClose()).contains("hello first");
        RoomClient lost = connect(visitor);
        lost.say("'type':'hello','key':'" + RoomClient.keyOf("Lost") + "','room':'12ab'");
        assertThat(lost.awaitClose()).contains("cut short");
    }
}
