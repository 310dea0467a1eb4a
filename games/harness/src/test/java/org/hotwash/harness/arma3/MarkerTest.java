package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hotwash.harness.battle.RecordingQueries.all;

import java.io.IOException;
import java.util.List;
import org.hotwash.mission.Detail;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MarkerTest extends WithGameServer {
    private GameObject player;

    @BeforeEach
    void brief() throws IOException {
        load();
        player = soldier("Able", 0);
    }

    @Test
    void anAreaFromTheEditorIsThereFromTheStart() throws IOException {
        MapMarkers.Marker zone = game.board.place("Zone_1");
        zone.shape = "RECTANGLE";
        zone.brush = "DiagGrid";
        zone.colour = "ColorEAST";
        zone.size = List.of(50f, 20f);
        zone.bearing = -30;
        zone.alpha = 0.5f;
        zone.position = east(70);

        assertThat(all(finish(), Detail.Marker.class))
                .containsExactly(new Detail.Marker(
                        "zone_1",
                        "rectangle",
                        "",
                        "",
                        "#800000",
                        "diaggrid",
                        east(70),
                        List.of(),
                        330,
                        5000,
                        2000,
                        50,
                        "",
                        null));
    }

    @Test
    void aColourMayComeFromTheIconOrBeWrittenOut() throws IOException {
        game.board.place("icon").type = "b_inf";
        game.board.place("written").colour = "#(1,0.2,0,1)";

        assertThat(all(finish(), Detail.Marker.class))
                .extracting(Detail.Marker::id, Detail.Marker::colour)
                .containsExactlyInAnyOrder(tuple("icon", "#004D99"), tuple("written", "#FF3300"));
    }

    @Test
    void aMarkerInTheGlobalChannelHasAnAuthorAndNoSide() throws IOException {
        game.run(1);
        game.board.create("_USER_DEFINED #2/0/0", MapMarkers.GLOBAL_CHANNEL, player);
        game.run(1);
        game.board.create("_USER_DEFINED #3/0/0", MapMarkers.GLOBAL_CHANNEL, vehicle("Logic", "Zeus"));

        assertThat(all(finish(), Detail.Marker.class))
                .extracting(Detail.Marker::author, Detail.Marker::faction)
                .containsExactly(tuple(1, ""), tuple(null, ""));
    }

    @Test
    void eachChangeIsToldOnceWhateverTheLetterCaseOfTheName() throws IOException {
        game.run(1);
        game.board.create("Цель_A", MapMarkers.SCRIPTED, game.world.nothing);
        game.board.update("Цель_a", marker -> marker.text = "Target");
        game.run(2);
        game.board.update("Цель_A", marker -> marker.position = east(40));
        game.run(2);
        game.board.delete("Цель_a");
        game.run(2);

        assertThat(all(finish(), Detail.MarkerChange.class))
                .satisfiesExactly(
                        first -> assertThat(first).hasFieldOrPropertyWithValue("text", "Target"),
                        second -> assertThat(second).isEqualTo(new Detail.MarkerMoved("цель_a", east(40), 0)),
                        third -> assertThat(third).isEqualTo(new Detail.MarkerRemoved("цель_a")));
    }

    @Test
    void aChangeThatRaisesNoEventIsFoundInTime() throws IOException {
        for (int i = 0; i < 12; i++) {
            game.board.place("m" + i);
        }
        game.run(1);
        game.board.get("m11").position = east(5);
        game.run(2);

        assertThat(all(finish(), Detail.MarkerMoved.class)).containsExactly(new Detail.MarkerMoved("m11", east(5), 0));
    }
}
