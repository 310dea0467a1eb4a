package org.hotwash.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AcmiTest extends WithSkirmish {
    /** A line with the time that it falls under. */
    private record Line(double seconds, String text) {}

    private List<Line> read(String... options) throws IOException {
        List<String> all = Files.readAllLines(export("acmi", options));
        assertThat(all)
                .startsWith("FileType=text/acmi/tacview", "FileVersion=2.2")
                .noneMatch(line -> line.endsWith("\\"));
        List<Line> lines = new ArrayList<>();
        double seconds = -1;
        for (String line : all.subList(2, all.size())) {
            if (line.startsWith("#")) {
                assertThat(Double.parseDouble(line.substring(1))).isGreaterThan(seconds);
                seconds = Double.parseDouble(line.substring(1));
            } else {
                assertThat(line).matches("-[0-9a-f]+|[0-9a-f]+(,\\w+=(\\\\,|[^,\\\\])*+)+");
                lines.add(new Line(seconds, line));
            }
        }
        return lines;
    }

    private static List<String> at(List<Line> lines, double seconds) {
        return lines.stream()
                .filter(line -> line.seconds() == seconds)
                .map(Line::text)
                .toList();
    }

    @Test
    void objectsAreDescribedOnceAndThenOnlyChange() throws IOException {
        List<Line> lines = read();
        assertThat(at(lines, -1)).contains("0,ReferenceTime=2026-03-01T19:00:05Z", "0,DataSource=Arma 3");
        assertThat(at(lines, 0))
                .contains(
                        "1,T=0.0089832|0.0179663|12|||90|1000|2000|90,Type=Ground+Light+Human+Infantry,Name=Rifleman,"
                                + "Pilot==Иван\\, \"<b>\" | /,Group=Alpha;@SUM(1),Coalition=BLUFOR,Color=Blue",
                        "4,T=0.0107798|0.0188646|12|||0|1200|2100|0,Type=Ground+Heavy+Armor+Vehicle+Tank,Name=T-72");
        assertThat(at(lines, 1)).containsExactly("1,T=0.0089921||||||1001||");
        assertThat(at(lines, 50))
                .contains("4,Coalition=OPFOR,Color=Red")
                .anyMatch(line -> line.matches(".*Pilot=Driver.*Visible=0"));
    }

    @Test
    void theEndOfARestIsWrittenSoThatNobodyDriftsThroughIt() throws IOException {
        List<Line> lines = read();
        assertThat(lines)
                .noneMatch(line -> line.seconds() > 10
                        && line.seconds() < 20
                        && line.text().startsWith("1,"));
        assertThat(at(lines, 20)).contains("1,T=0.0090730|0.0179663|12|||90|1010|2000|90");
    }

    @Test
    void aDeathIsToldApartFromLeavingAndShotsFly() throws IOException {
        List<Line> lines = read();
        assertThat(at(lines, 30))
                .containsSubsequence(
                        "0,Event=Message|2|Guard Two killed by =Иван\\, \"<b>\" ¦ / with Rifle at 80 m",
                        "0,Event=Destroyed|2|",
                        "-2")
                .anyMatch(line ->
                        line.matches("2d,T=.*\\|12\\|1020\\|2000,Type=Projectile\\+Bullet,Parent=1,Name=Rifle"));
        assertThat(at(lines, 22)).anyMatch(line -> line.startsWith("0,Event=Bookmark|"));
        assertThat(at(lines, 30.101)).containsExactly("2d,T=0.0098815|0.0179663|12|1100|2000", "-2d");
        assertThat(at(lines, 40)).containsSubsequence("0,Event=LeftArea|3|", "-3");
        assertThat(at(lines, 60)).anyMatch(line -> line.endsWith("Type=Misc+Explosion,Radius=5"));
        assertThat(at(lines, 62)).contains("-2f");
    }

    @Test
    void aVehicleTiltsOnceItsRollAndPitchAreKnown() throws IOException {
        assertThat(at(read(), 70)).contains("4,T=|||-3|7||||");
    }

    @Test
    void hiddenKillsNameNoKiller() throws IOException {
        assertThat(at(read("--hide-kills", "true"), 30))
                .anyMatch(line -> line.startsWith("0,Event=Message|2|Guard Two killed"))
                .noneMatch(line -> line.contains("Иван"));
    }
}
