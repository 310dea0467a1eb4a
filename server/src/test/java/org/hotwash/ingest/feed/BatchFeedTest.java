package org.hotwash.ingest.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BatchFeedTest extends WithServer {
    private static final String START = "{'seq':1,'kind':'start','missionName':'Numbered','captureDelay':1}";

    private static String frame(int sequence, int frame, String keys) {
        return "{'seq':" + sequence + ",'kind':'frames','frameNum':" + frame + ",'ms':" + frame * 1000 + "," + keys
                + "}";
    }

    private static String end(int sequence) {
        return "{'seq':" + sequence + ",'kind':'end','endReason':'missionEnd'}";
    }

    @BeforeEach
    void chooseSessionId() {
        game.as("chosen-by-the-game");
    }

    @Test
    void aBatchIsAcknowledgedByItsHighestNumber() throws IOException {
        assertThat(game.attempt("batch", "'messages':[" + frame(2, 0, "'rows':[]") + "," + START + "]")
                        .body())
                .isEqualTo("{\"ack\":2,\"retry\":false}");
    }

    @Test
    void anEntityKeepsItsRowUntilItIsRemoved() throws IOException {
        game.batch(
                START,
                frame(2, 0, "'scale':10,'rows':[[5,10,0,0,0]]"),
                frame(3, 1, "'rows':[]"),
                frame(4, 2, "'removed':[5]"));
        game.batch(frame(5, 3, "'rows':[[5,700,0,0,0,0]]"), frame(6, 4, "'rows':[]"), end(7));
        Recorded recorded = server.awaitPackage();
        assertThat(recorded.track(5)).containsOnlyKeys(0, 1, 3, 4);
        assertThat(recorded.easts(5)).containsExactly(1, 1, 7, 7);
    }

    @Test
    void aWholeFeedIsUploadedWithoutTheQuietWait() throws IOException {
        game.batch(end(3)).batch(START, frame(2, 0, "'rows':[[5,0,0,0,0]]"));
        assertThat(ocap.awaitUpload(1).json().get("entities")).hasSize(1);
    }

    @Test
    void aHoleInTheNumbersIsAGapUntilItIsFilled() throws IOException {
        game.batch(START, frame(2, 0, "'rows':[]"), frame(5, 3, "'rows':[]"), end(6));
        assertThat(server.awaitPackage().manifest().remarks().gaps()).containsExactly(new Remarks.Gap(0, 3000, 2));
        game.batch(frame(3, 1, "'rows':[]"), frame(4, 2, "'rows':[]"));
        assertThat(server.awaitPackage(filled -> filled.snapshots().size() == 4)
                        .manifest()
                        .remarks()
                        .gaps())
                .isEmpty();
    }

    @Test
    void aMessageThatCannotBeUnderstoodCostsItsNeighboursNothing() throws IOException {
        game.batch(
                START,
                "{'seq':2,'kind':'hologram'}",
                "{'seq':3,'kind':'frames','rows':[]}",
                "{'seq':4,'kind':'events','events':[7,{'frame':0,'ms':0,'type':'killed'},{'frame':0,'ms':0,'type':'rain','mm':3}]}",
                frame(5, 0, "'rows':[[5,100,0,0,0],[6,nan,0,0,0]]"),
                end(6));
        Recorded recorded = server.awaitPackage();
        assertThat(recorded.easts(5)).containsExactly(1);
        assertThat(recorded.details())
                .extracting(detail -> ((Detail.Other) detail).name())
                .containsExactly("killed", "rain");
        assertThat(recorded.manifest().remarks().gaps()).isEmpty();
        assertThat(recorded.manifest().remarks().warnings().toString())
                .contains("hologram", "frameNum", "victim", FrameReader.DROPPED);
    }

    @Test
    void aBatchWithoutNumbersIsRefusedForGood() throws IOException {
        assertThat(game.attempt("batch", "'messages':[{'kind':'end'}]").body())
                .contains("seq")
                .contains("\"retry\":false");
    }

    @Test
    void heartbeatsKeepAnIdleMissionInOnePiece() throws IOException {
        game.batch(START, frame(2, 0, "'rows':[[5,0,0,0,0]]"));
        for (int i = 0; i < 3; i++) {
            server.pass(TestServer.TIMEOUT.minusSeconds(1));
            game.batch();
        }
        game.batch(frame(3, 1, "'rows':[]"), end(4));
        assertThat(server.awaitPackage().snapshots()).hasSize(2);
    }

    @Test
    void aSpoolThatComesLongAfterTheTimeoutGoesOnAsTheNextPart() throws IOException {
        String marker =
                "{'seq':4,'kind':'events','events':[{'frame':0,'ms':0,'type':'marker','id':'a','position':[1,2,3]}]}";
        game.batch(
                START,
                "{'seq':2,'kind':'entities','entities':[{'id':5,'type':'unit','name':'Able'}]}",
                frame(3, 0, "'rows':[[5,300,0,0,0]]"),
                marker);
        expire();
        restart();
        game.batch(marker, frame(5, 60, "'rows':[]"), end(6));
        Recorded second = server.awaitPackages(2).get(1);
        assertThat(second.manifest().mission().title()).isEqualTo("Numbered");
        assertThat(second.entity(5).declared().name()).isEqualTo("Able");
        assertThat(second.snapshots()).extracting(Snapshot::frame, Snapshot::ms).containsExactly(tuple(0, 0L));
        assertThat(second.manifest().mission().startedAt())
                .isEqualTo(server.awaitPackages(2)
                        .get(0)
                        .manifest()
                        .mission()
                        .startedAt()
                        .plusSeconds(60));
        assertThat(second.easts(5)).containsExactly(3);
        assertThat(second.details()).singleElement().isInstanceOf(Detail.Marker.class);
        assertThat(second.manifest().remarks().gaps()).isEmpty();
    }

    @Test
    void aBatchRepeatedLongAfterTheEndChangesNothing() throws IOException {
        String[] mission = {START, frame(2, 0, "'rows':[[5,0,0,0,0]]"), end(3)};
        game.batch(mission);
        ocap.awaitUpload(1);
        expire();
        List<Path> journals = server.journals();
        long length = Files.size(journals.get(0));
        game.batch(mission);
        assertThat(server.journals()).isEqualTo(journals);
        assertThat(journals.get(0)).hasSize(length);
    }
}
