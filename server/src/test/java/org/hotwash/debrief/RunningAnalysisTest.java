package org.hotwash.debrief;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.mission.verdict.Evidence;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.GrowingPackage;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.Playable;
import org.hotwash.recording.Series;
import org.hotwash.recording.TrackChunk;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.QuirkyBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunningAnalysisTest {
    private int blocksRead;

    @Test
    void goingOnGivesWhatStartingAgainWouldAndReadsFarLess(@TempDir Path scratch) throws IOException {
        QuirkyBattle battle = new QuirkyBattle(new BattleOptions(5, 120, 8, 1_500, 1, Instant.EPOCH), loss -> {});
        RunningAnalysis running = new RunningAnalysis();
        int goingOn = 0;
        int startingAgain = 0;
        try (GrowingPackage growing = new GrowingPackage(scratch, false)) {
            Evidence[] evidence = new Evidence[1];
            Assembler assembler = new Assembler(
                    new RecordingSink() {
                        @Override
                        public void add(Snapshot snapshot) throws IOException {
                            growing.add(snapshot);
                            evidence[0].add(snapshot);
                        }

                        @Override
                        public void add(Event event) throws IOException {
                            growing.add(event);
                            evidence[0].add(event);
                        }
                    },
                    Assembler.Numbering.FIRST_PART);
            evidence[0] = new Evidence(assembler::current, assembler::frameSeconds);
            MissionInfo mission = null;
            for (int frame = 1; battle.hasNext(); frame++) {
                List<Update> updates = battle.next();
                updates.forEach(assembler::preview);
                for (Update update : updates) {
                    mission = update instanceof Update.Start start ? start.info() : mission;
                    assembler.accept(update);
                }
                if (frame % 97 == 0) {
                    Remarks remarks = assembler.finish("", List.of());
                    Verdicts verdicts = Verdicts.of(evidence[0], mission, assembler.entities(), Corrections.NONE);
                    Playable soFar = counting(growing.soFar(
                            RecordingId.first(), mission, remarks, assembler.entities(), growing::stored));

                    blocksRead = 0;
                    Analysis resumed = running.of(soFar, verdicts, Gazetteer.EMPTY, false);
                    goingOn += blocksRead;
                    blocksRead = 0;
                    Analysis fresh = new RunningAnalysis().of(soFar, verdicts, Gazetteer.EMPTY, false);
                    startingAgain += blocksRead;

                    assertThat(new String(Json.bytes(resumed), UTF_8))
                            .as("frame %d", frame)
                            .isEqualTo(new String(Json.bytes(fresh), UTF_8));
                    StoryTruth.check(PersonTruth.check(resumed).debrief());
                    assertThat(resumed.debrief().result().toString()).startsWith("So far, ");
                }
            }
        }
        assertThat(goingOn).isLessThan(startingAgain * 3 / 4);
    }

    private Playable counting(Playable source) {
        return new Playable() {
            @Override
            public Manifest manifest() {
                return source.manifest();
            }

            @Override
            public List<Entity> entities() throws IOException {
                return source.entities();
            }

            @Override
            public TrackChunk tracks(Manifest.Block block) throws IOException {
                blocksRead++;
                return source.tracks(block);
            }

            @Override
            public List<Event> events(Series series, Manifest.Block block) throws IOException {
                return source.events(series, block);
            }
        };
    }
}
