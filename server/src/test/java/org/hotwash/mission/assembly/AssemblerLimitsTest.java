package org.hotwash.mission.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.junit.jupiter.api.Test;

/** Past these limits a mission is still recorded, with less. */
class AssemblerLimitsTest {
    private final Assembler assembler = new Assembler(RecordingSink.DISCARD, Assembler.Numbering.FIRST_PART);

    private Remarks assemble(List<Update> updates) throws IOException {
        updates.forEach(assembler::preview);
        for (Update update : updates) {
            assembler.accept(update);
        }
        return assembler.finish("", List.of());
    }

    private static ProfileChange named(int id, String name) {
        return new ProfileChange(id, Kind.UNIT, name, null, null, null, null, null);
    }

    private void assertRenamesKept(int count, List<String> names) throws IOException {
        List<Sample> row = List.of(new Sample(1, Position.ORIGIN, 0, Life.ALIVE, false, List.of()));
        Remarks remarks = assemble(IntStream.rangeClosed(0, count)
                .<Update>mapToObj(frame ->
                        new Update.Frame(frame, frame, true, row, List.of(named(1, names.get(frame % 2))), List.of()))
                .toList());

        assertThat(assembler.entities().get(0).profiles()).hasSize(1 + count);
        assertThat(remarks.warnings())
                .map(Wording.ENGLISH::text)
                .singleElement()
                .asString()
                .contains("past the limit");
    }

    @Test
    void changesAreKeptUpToTheirNumber() throws IOException {
        assertRenamesKept(EntityTracker.MAX_PROFILE_CHANGES, List.of("Able", "Baker"));
    }

    @Test
    void changesAreKeptUpToTheirLength() throws IOException {
        assertRenamesKept(EntityTracker.MAX_CHARACTERS >> 16, List.of("a".repeat(1 << 16), "b".repeat(1 << 16)));
    }

    @Test
    void declarationsPastTheirLengthKeepTheEntityAndLoseTheName() throws IOException {
        String name = "n".repeat(1 << 16);
        int fitting = EntityTracker.MAX_CHARACTERS / name.length();

        Remarks remarks = assemble(List.of(new Update.Declare(
                0,
                IntStream.rangeClosed(0, fitting)
                        .mapToObj(id -> named(id, name))
                        .toList())));

        assertThat(assembler.entities().get(fitting - 1).declared().name()).isEqualTo(name);
        assertThat(assembler.entities().get(fitting).declared().name()).isEqualTo("Unit " + fitting);
        assertThat(remarks.warnings())
                .map(Wording.ENGLISH::text)
                .singleElement()
                .asString()
                .contains("limit of " + EntityTracker.MAX_CHARACTERS);
    }

    @Test
    void theNextPartGetsTheNewestMarkers() throws IOException {
        List<Event> markers = IntStream.rangeClosed(0, Assembler.MOST_CARRIED_MARKERS)
                .mapToObj(id -> new Event(
                        0,
                        0,
                        new Detail.Marker(
                                "m" + id,
                                "icon",
                                "",
                                "",
                                "",
                                "",
                                Position.ORIGIN,
                                List.of(),
                                0,
                                null,
                                null,
                                null,
                                "",
                                null)))
                .toList();

        assemble(List.of(new Update.Events(0, markers)));

        assertThat(assembler.carry()).contains(new Update.Events(0, markers.subList(1, markers.size())));
    }
}
