package org.hotwash.harness.battle;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Recorded;

/** Holds what a mod recorded of a staged battle to the simulator's ground truth, allowing only for rounding. */
public record TruthComparison(Recorded recorded, GroundTruth truth, StagedBattle stage) {
    /** Half of a row's step, and a little for 32-bit floats. */
    private static final int ROW_CENTIMETRES = 6;

    /** Reforger keeps players' markers in whole metres. */
    private static final int MARKER_CENTIMETRES = 51;

    /** A change of group reaches the recording within this many frames, or a second if that is longer. */
    private static final int PROFILE_LAG = 5;

    /** Something that must match exactly, at places that must be near. */
    private record Fact(String what, List<Position> places) {
        Fact(String what, Position... places) {
            this(what, List.of(places));
        }
    }

    public void assertWhole() {
        int frames = truth.snapshots().size();
        assertFrames(0, frames);
        assertEvents(frames);
        Event outcome = truth.events().get(truth.events().size() - 1);
        assertThat(recorded.details()).contains(stage.witnessed(outcome).detail());
        assertThat(recorded.manifest().remarks().endReason()).isEqualTo("missionEnd");
    }

    private List<Event> witnessedEvents() {
        return truth.events().stream()
                .map(stage::witnessed)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Everyone's rows and profiles, and the markers, from one frame up to another. */
    public void assertFrames(int from, int to) {
        Map<Integer, Snapshot> snapshots =
                recorded.snapshots().stream().collect(toMap(Snapshot::frame, snapshot -> snapshot));
        Map<Integer, Entity> entities =
                recorded.entities().stream().collect(toMap(entity -> stage.simulatedId(entity.id()), entity -> entity));
        Map<Integer, Entity> trueEntities = truth.entities().stream().collect(toMap(Entity::id, entity -> entity));
        List<Event> markers = markerEvents(recorded.events());
        List<Event> trueMarkers = markerEvents(witnessedEvents());
        for (Snapshot expected : truth.snapshots().subList(from, to)) {
            int frame = expected.frame();
            assertThat(snapshots.get(frame)).as("frame %d", frame).isNotNull();
            assertThat(snapshots.get(frame).ms()).isEqualTo(expected.ms());
            assertFacts(
                    "rows in frame " + frame,
                    rows(snapshots.get(frame), stage::simulatedId),
                    rows(expected, id -> id),
                    ROW_CENTIMETRES);
            assertFacts(
                    "markers in frame " + frame, board(markers, frame), board(trueMarkers, frame), MARKER_CENTIMETRES);
            for (Sample sample : expected.samples()) {
                if (sample.life() != Life.DEAD) {
                    assertProfile(entities.get(sample.id()), trueEntities.get(sample.id()), frame);
                }
            }
        }
    }

    private static Stream<Fact> rows(Snapshot snapshot, IntUnaryOperator ids) {
        return snapshot.samples().stream().map(is -> {
            List<String> crew = is.crew().stream()
                    .map(seat -> ids.applyAsInt(seat.unit()) + " " + seat.role())
                    .sorted()
                    .toList();
            boolean driverFirst = !is.crew().isEmpty() && is.crew().get(0).role() == Seat.Role.DRIVER;
            return new Fact(
                    List.of(ids.applyAsInt(is.id()), is.bearing(), is.life(), is.mounted(), crew, driverFirst)
                            .toString(),
                    is.position());
        });
    }

    private void assertProfile(Entity actual, Entity expected, int frame) {
        Profile was = actual.profileAt(frame);
        int lag = Math.max(PROFILE_LAG, (int) Math.ceil(1 / truth.info().frameSeconds()));
        boolean matches = IntStream.rangeClosed(frame - lag, frame + 1)
                .anyMatch(near -> isSame(was, stage.witnessed(expected.kind(), expected.profileAt(near))));
        if (!matches || actual.kind() != expected.kind()) {
            fail("entity %d in frame %d is %s, not %s", expected.id(), frame, was, expected.profileAt(frame));
        }
    }

    /** A game has no UID for a unit that no player has controlled. */
    private boolean isSame(Profile was, Profile is) {
        boolean player = is.player() && stage.humans.contains(is.uid());
        String uid = player || !was.uid().isEmpty() ? is.uid() : "";
        return was.equals(new Profile(is.name(), uid, player, is.faction(), is.group(), is.role()));
    }

    private static List<Event> markerEvents(List<Event> events) {
        return events.stream()
                .filter(event -> event.detail() instanceof Detail.MarkerChange)
                .toList();
    }

    private static Stream<Fact> board(List<Event> changes, int frame) {
        Map<String, Detail.Marker> shown = new HashMap<>();
        changes.stream().filter(event -> event.frame() <= frame).forEach(event -> {
            if (event.detail() instanceof Detail.Marker marker) {
                shown.put(marker.id(), marker);
            } else if (event.detail() instanceof Detail.MarkerMoved move) {
                shown.computeIfPresent(move.id(), (id, marker) -> marker.after(move));
            } else {
                shown.remove(((Detail.MarkerChange) event.detail()).id());
            }
        });
        return shown.values().stream().map(is -> {
            String size = is.shape().equals("ellipse") ? is.width() + "x" + is.height() : "";
            List<Position> places = new ArrayList<>(List.of(is.position()));
            places.addAll(is.points());
            return new Fact(
                    List.of(is.text(), is.shape(), is.icon(), is.colour(), is.faction(), is.alpha(), size)
                            .toString(),
                    places);
        });
    }

    /** All events before this frame, and that the recording admits to no loss. */
    public void assertEvents(int frames) {
        assertThat(recorded.manifest().remarks().gaps()).isEmpty();
        boolean crashed = recorded.manifest().remarks().endReason().equals("superseded");
        assertThat(recorded.manifest().remarks().warnings())
                .isEqualTo(crashed ? List.of(Remarks.Warning.of("warning.noEnd", 1)) : List.of());
        List<Event> actual = before(recorded.events(), frames);
        List<Event> expected = before(witnessedEvents(), frames);
        assertFacts("events", facts(actual, stage::simulatedId), facts(expected, id -> id), ROW_CENTIMETRES);

        Map<String, Integer> distances = distances(actual, stage::simulatedId);
        // The simulator measures on the map, and the mods through the air.
        distances(expected, id -> id)
                .forEach((attack, flat) ->
                        assertThat(distances.get(attack)).as(attack).isBetween(flat - 5, flat + flat / 10 + 100));

        Set<String> greeted = actual.stream()
                .filter(event -> event.ms() == 0)
                .flatMap(
                        event -> event.detail() instanceof Detail.Connected who ? Stream.of(who.uid()) : Stream.empty())
                .collect(Collectors.toSet());
        assertThat(greeted).isEqualTo(stage.humans);
    }

    private static List<Event> before(List<Event> events, int frame) {
        return events.stream().filter(event -> event.frame() < frame).toList();
    }

    private Stream<Fact> facts(List<Event> events, IntUnaryOperator ids) {
        return events.stream().flatMap(event -> Stream.ofNullable(factOf(event, ids)));
    }

    private Fact factOf(Event event, IntUnaryOperator ids) {
        String when = event.frame() + " " + event.ms() + " ";
        Detail detail = event.detail();
        if (detail instanceof Detail.Attack) {
            return new Fact(attackOf(event, ids));
        } else if (detail instanceof Detail.Shot is) {
            return new Fact(when + ids.applyAsInt(is.shooter()) + " fired " + is.weapon(), is.origin(), is.target());
        } else if (detail instanceof Detail.Explosion is) {
            return new Fact(when + ids.applyAsInt(is.attacker()) + " set off " + is.weapon(), is.position());
        } else if (detail instanceof Detail.Objective is) {
            return new Fact(when + List.of(is.name(), is.faction(), is.colour(), is.contested()), is.position());
        } else if (detail instanceof Detail.Personal is && stage.humans.contains(is.uid())) {
            // A connection is announced with the next frame, and at the start for everyone.
            boolean arrival = is instanceof Detail.Connected;
            return arrival && event.ms() == 0 ? null : new Fact((arrival ? "" : when) + is);
        }
        return null;
    }

    private static String attackOf(Event event, IntUnaryOperator ids) {
        Detail.Attack is = (Detail.Attack) event.detail();
        return "%d ms: %d %s by %s with %s"
                .formatted(
                        event.ms(),
                        ids.applyAsInt(is.victim()),
                        is.getClass().getSimpleName(),
                        is.attacker() == null ? "nobody" : ids.applyAsInt(is.attacker()),
                        is.weapon());
    }

    private static Map<String, Integer> distances(List<Event> events, IntUnaryOperator ids) {
        return events.stream()
                .filter(event -> event.detail() instanceof Detail.Attack is && is.distance() != null)
                .collect(toMap(event -> attackOf(event, ids), event -> ((Detail.Attack) event.detail()).distance()));
    }

    private static void assertFacts(String subject, Stream<Fact> found, Stream<Fact> wanted, int tolerance) {
        Comparator<Fact> order = Comparator.comparing(Fact::what)
                .thenComparing(fact ->
                        fact.places().isEmpty() ? 0 : fact.places().get(0).north());
        List<Fact> actual = found.sorted(order).toList();
        List<Fact> expected = wanted.sorted(order).toList();
        for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
            if (!isNear(actual.get(i), expected.get(i), tolerance)) {
                assertThat(actual.get(i)).as(subject).isEqualTo(expected.get(i));
            }
        }
        assertThat(actual.size()).as("the number of " + subject).isEqualTo(expected.size());
    }

    private static boolean isNear(Fact one, Fact other, int tolerance) {
        return one.what().equals(other.what())
                && one.places().size() == other.places().size()
                && IntStream.range(0, one.places().size()).allMatch(i -> {
                    Position a = one.places().get(i);
                    Position b = other.places().get(i);
                    return Math.abs(a.east() - b.east()) <= tolerance
                            && Math.abs(a.north() - b.north()) <= tolerance
                            && Math.abs(a.up() - b.up()) <= tolerance;
                });
    }
}
