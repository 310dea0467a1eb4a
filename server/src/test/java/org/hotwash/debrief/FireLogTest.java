package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.debrief.FireLog.Exchange;
import org.hotwash.debrief.FireLog.Kind;
import org.hotwash.debrief.FireLog.Line;
import org.hotwash.debrief.FireLog.Opening;
import org.hotwash.mission.Detail;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ann is 200 m south of Bob. There is a frame a second. */
class FireLogTest {
    @TempDir
    Path folder;

    private Scene scene;

    @BeforeEach
    void deploy() {
        scene = new Scene(folder)
                .player(1, "Ann", "WEST Alpha", 1_000, 1_000)
                .player(2, "Bob", "EAST Red", 1_000, 1_200)
                .until(30);
    }

    @Test
    void whoFiredFirstIsToldOnlyIfAWholeFrameLiesBetween() throws IOException {
        scene.shoots(2, 1_000, 1_000).until(33).shoots(1, 1_000, 1_200).until(200);
        scene.shoots(1, 1_000, 1_200).until(201).shoots(2, 1_000, 1_000).until(210);

        List<Exchange> exchanges = between("s1.0", "p2.0", false);
        assertThat(exchanges).extracting(Exchange::opening).containsExactly(Opening.FIRST, Opening.TOO_CLOSE);
        assertThat(exchanges.get(0).leadSeconds()).isEqualTo(3);
        assertThat(exchanges.get(0).lines()).extracting(Line::attackerName).containsExactly("Bob", "Ann");
        assertThat(exchanges.get(0).lines()).noneMatch(Line::orderUnknown);
        assertThat(exchanges.get(1).lines()).allMatch(Line::orderUnknown);
    }

    @Test
    void aWildShotJustBeforeLeavesItOpen() throws IOException {
        scene.shoots(1, 1_500, 1_000).until(35).shoots(2, 1_000, 1_000).until(40);

        assertThat(between("p1.0", "p2.0", false)).extracting(Exchange::opening).containsExactly(Opening.OTHER_FIRE);
    }

    @Test
    void soDoShotsThatTheGameMissed() throws IOException {
        scene.event(new Detail.Unheard(1)).shoots(2, 1_000, 1_000).until(40);

        assertThat(between("p1.0", "p2.0", false)).extracting(Exchange::opening).containsExactly(Opening.UNRECORDED);
    }

    @Test
    void hiddenKillsAreToldAsHits() throws IOException {
        scene.kills(1, 2).until(40);

        assertThat(between("p1.0", "p2.0", true).get(0).lines())
                .extracting(Line::kind)
                .containsExactly(Kind.SHOT, Kind.HIT);
    }

    @Test
    void aPersonCanBeSetAgainstTheirOwnSquad() throws IOException {
        scene.player(3, "Cy", "WEST Alpha", 1_020, 1_000).until(35).kills(1, 3).until(40);

        assertThat(between("s1.0", "p1.0", false).get(0).lines())
                .extracting(Line::kind, Line::party)
                .containsExactly(tuple(Kind.KILL, 1));
    }

    @Test
    void aKeyThatNamesNobodyHasNoLog() throws IOException {
        FireLog log = scene.analyse(false).fire();

        assertThat(log.between("p1.0", "p9.0")).isEmpty();
        assertThat(log.between("Ann", "p2.0")).isEmpty();
    }

    private List<Exchange> between(String one, String other, boolean hideKills) throws IOException {
        return scene.analyse(hideKills).fire().between(one, other).orElseThrow().exchanges();
    }
}
