package org.hotwash.ingest.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Mission.range;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The interval, the delay, pauses and parts. All of them follow the feed's time. */
class PolicyTest extends WithSite {
    private Mission missionWith(String... settings) throws IOException {
        Map<String, String> changed = new HashMap<>();
        for (int i = 0; i < settings.length; i += 2) {
            changed.put("HOTWASH_" + settings[i], settings[i + 1]);
        }
        restartWith(changed);
        return new Mission(game, "session");
    }

    private static List<String> notes(Recorded recorded) {
        return recorded.events().stream()
                .filter(event -> event.detail() instanceof Detail.Note)
                .map(event -> ((Detail.Note) event.detail()).text() + "@" + event.frame())
                .toList();
    }

    private static Map<String, Integer> markersAt(Recorded recorded, int frame) {
        Map<String, Detail.Marker> markers = new HashMap<>();
        for (Event event : recorded.events()) {
            if (event.frame() <= frame && event.detail() instanceof Detail.MarkerChange change) {
                markers.compute(change.id(), (id, marker) -> Detail.Marker.after(marker, change));
            }
        }
        return markers.values().stream()
                .collect(Collectors.toMap(
                        Detail.Marker::id, marker -> marker.position().east() / 100));
    }

    private String stage() throws IOException {
        return admin.json("/api/status").at("/missions/0/stage").asText();
    }

    @Test
    void anIntervalThinsFramesAndKeepsEveryEvent() throws IOException {
        missionWith("CAPTURE_INTERVAL", "5")
                .start("Thin")
                .frames(2)
                .note("early")
                .frame(",[2,700,0,0,0]", "")
                .frames(4)
                .note("late")
                .frames(5)
                .end();
        Recorded recorded = server.awaitPackage();
        assertThat(recorded.easts(1)).containsExactly(0, 5, 10);
        assertThat(recorded.track(2).keySet()).containsExactly(1, 2);
        assertThat(notes(recorded)).containsExactly("early@0", "late@1");
        assertThat(recorded.events()).extracting(Event::ms).containsExactly(1000L, 6000L);
        assertThat(awaitUpload(1).json().get("captureDelay").asInt()).isEqualTo(5);
    }

    @Test
    void anIntervalShorterThanTheFeedsChangesNothing() throws IOException {
        missionWith("CAPTURE_INTERVAL", "250ms").start("All").frames(4).end();
        assertThat(server.awaitPackage().easts(1)).isEqualTo(range(0, 4));
    }

    @Test
    void aDelaySkipsTheFirstMinutesButNotWhatTheyCreated() throws IOException {
        Mission mission =
                missionWith("START_DELAY", "1").everyMs(10_000).start("Late", "'startTime':'2026-03-07T18:00:00Z'");
        mission.declare(2, "Baker")
                .frame(",[2,700,0,0,0]", "")
                .marker("kept", 3)
                .marker("gone", 4)
                .note("briefing")
                .frames(2)
                .event("markerRemoved", "'id':'gone'");
        assertThat(stage()).isEqualTo("awaiting_start");
        mission.frames(5).note("contact").end();

        Recorded recorded = server.awaitPackage();
        assertThat(recorded.easts(1)).containsExactly(6, 7);
        assertThat(recorded.easts(2)).containsExactly(7, 7);
        assertThat(recorded.entity(2).declared().name()).isEqualTo("Baker");
        assertThat(recorded.snapshots()).extracting(Snapshot::ms).containsExactly(0L, 10_000L);
        assertThat(recorded.manifest().mission().startedAt()).isEqualTo("2026-03-07T18:01:00Z");
        assertThat(markersAt(recorded, 0)).isEqualTo(Map.of("kept", 3));
        assertThat(notes(recorded)).containsExactly("contact@1");
    }

    @Test
    void eachMissionWaitsForItsOwnStartCommand() throws IOException {
        missionWith("START_DELAY", "-1")
                .start("First")
                .frames(3)
                .command("start")
                .frames(2)
                .end();
        new Mission(game, "never").start("Never started").frames(3).end();
        new Mission(game, "third")
                .start("Third")
                .frames(1)
                .command("start")
                .frames(1)
                .end();
        server.awaitPackages(2);
        expire();
        assertThat(server.awaitPackages(2))
                .extracting(recorded -> recorded.easts(1))
                .containsExactlyInAnyOrder(List.of(3, 4), List.of(1));
    }

    @Test
    void aStopPausesAndAStartResumesTheSameRecording() throws IOException {
        Mission mission = missionWith()
                .start("Paused")
                .declare(2, "Leaves")
                .frame(",[2,0,0,0,0]", "")
                .marker("moved", 1)
                .frames(1)
                .command("stop");
        mission.declare(3, "Joins")
                .frame(",[3,900,0,0,0]", ",'removed':[2]")
                .marker("new", 2)
                .event("markerMoved", "'id':'moved','position':[800,0,0]")
                .note("unseen")
                .frames(2);
        assertThat(stage()).isEqualTo("paused");
        assertThat(server.packages()).isEmpty();
        restart();
        mission.through(game).command("start").frames(2).end();

        Recorded recorded = server.awaitPackage();
        assertThat(recorded.easts(1)).containsExactly(0, 1, 5, 6);
        assertThat(recorded.track(2).keySet()).containsExactly(0, 1);
        assertThat(recorded.easts(3)).containsExactly(9, 9);
        assertThat(markersAt(recorded, 1)).isEqualTo(Map.of("moved", 1));
        assertThat(markersAt(recorded, 2)).isEqualTo(Map.of("moved", 8, "new", 2));
        assertThat(notes(recorded)).isEmpty();
        assertThat(recorded.manifest().remarks().pauses()).containsExactly(new Remarks.Pause(2, 1000, 5000));
        assertThat(awaitUpload(1).json().get("endFrame").asInt()).isEqualTo(3);
    }

    @Test
    void aLongMissionBecomesLinkedPartsThatAreEachComplete() throws IOException {
        Mission mission = missionWith("MAX_DURATION", "10s").start("Long", "'startTime':'2026-03-07T18:00:00Z'");
        mission.declare(2, "Stands still")
                .frame(",[2,700,0,0,0]", "")
                .marker("base", 3)
                .frames(12)
                .note("middle");
        restart();
        mission.through(game).frames(12).end();
        server.pass(TestServer.QUIET);

        List<Recorded> parts = server.awaitPackages(3);
        assertThat(parts).extracting(part -> part.easts(1)).containsExactly(range(0, 10), range(10, 20), range(20, 25));
        assertThat(parts)
                .extracting(part -> part.manifest().remarks().endReason())
                .containsExactly("continued", "continued", "missionEnd");
        assertThat(parts)
                .extracting(part -> part.manifest().previous())
                .containsExactly(
                        "",
                        parts.get(0).manifest().id(),
                        parts.get(1).manifest().id());
        for (Recorded part : parts) {
            assertThat(part.entity(2).declared().name()).isEqualTo("Stands still");
            assertThat(part.easts(2)).hasSameSizeAs(part.snapshots()).containsOnly(7);
            assertThat(markersAt(part, 0)).isEqualTo(Map.of("base", 3));
            assertThat(part.snapshots().get(0).ms()).isZero();
            assertThat(part.manifest().remarks().gaps()).isEmpty();
        }
        assertThat(notes(parts.get(1))).containsExactly("middle@2");
        assertThat(parts.get(2).manifest().mission().startedAt()).isEqualTo("2026-03-07T18:00:20Z");
        awaitUpload(3);
    }

    @Test
    void aClosedPartIsWithheldWhileItsMissionGoesOn() throws IOException {
        Mission mission = missionWith("MAX_DURATION", "10s").start("Secret").frames(12);
        server.pass(TestServer.QUIET);
        String first = server.awaitPackage().manifest().id();
        awaitReady(first);
        assertThat(admin.json(at(first)).path("next").asText()).isEqualTo(liveId());
        assertThat(visitor.get(at(first)).status()).isNotEqualTo(200);
        assertThat(ocap.uploads).isEmpty();

        mission.end();
        awaitUpload(2);
        Eventually.until("the first part to open", () -> visitor.get(at(first)).status() == 200);
    }

    @Test
    void aBaselineFrameThatWasOvertakenAtTheCutIsNotLost() throws IOException {
        missionWith("MAX_DURATION", "3s");
        game.start();
        for (int frame : List.of(0, 1, 3, 2, 4)) {
            game.frame(frame, Game.unit(1, frame));
        }
        game.end();
        server.pass(TestServer.QUIET);
        assertThat(server.awaitPackages(2)).extracting(part -> part.easts(1)).containsExactly(range(0, 3), range(3, 5));
    }

    @Test
    void aPauseHoldsAcrossPartsAndAPartWithNothingInItGivesNoPackage() throws IOException {
        missionWith("MAX_DURATION", "5s")
                .start("Idle")
                .frames(2)
                .command("stop")
                .frames(20)
                .command("start")
                .frames(2)
                .end();
        server.pass(TestServer.QUIET);
        assertThat(server.awaitPackages(2))
                .extracting(part -> part.easts(1))
                .containsExactly(range(0, 2), range(22, 24));
    }

    @Test
    void aWeekOnOneMissionNeedsNoAttention() throws IOException {
        missionWith().everyMs(3_600_000).start("Week").frames(7 * 24).end();
        server.pass(TestServer.QUIET);
        assertThat(server.awaitPackages(42).stream().flatMap(part -> part.easts(1).stream()))
                .isEqualTo(range(0, 7 * 24));
        awaitUpload(42);
        expire();
    }

    @Test
    void aNewTempFolderTakesOverRunningMissions(@TempDir Path other) throws IOException {
        Mission mission = missionWith().start("Moved").frames(2);
        restartWith(Map.of("HOTWASH_TEMP_DIR", other.toString()));
        mission.through(game).frames(2).end();
        assertThat(server.awaitPackage().easts(1)).isEqualTo(range(0, 4));
        assertThat(server.journals()).isEmpty();
    }
}
