package org.hotwash.simulator;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;

/** Looks things up in a finished battle. */
record Review(BattleOptions options, GroundTruth truth, List<Firefight> firefights) {

    static Review of(BattleOptions options) {
        FirefightLog log = new FirefightLog();
        return new Review(options, GroundTruth.of(options, log), log.firefights());
    }

    static BattleOptions sized(int units, int vehicles, int frames, double frameSeconds) {
        return new BattleOptions(7, units, vehicles, frames, frameSeconds, Instant.EPOCH);
    }

    static double metresBetween(Position a, Position b) {
        return Math.hypot(a.east() - b.east(), a.north() - b.north()) / 100;
    }

    List<Event> events(Class<?> type) {
        return truth.events().stream()
                .filter(event -> type.isInstance(event.detail()))
                .toList();
    }

    <T> List<T> details(Class<T> type) {
        return events(type).stream().map(event -> type.cast(event.detail())).toList();
    }

    List<Sample> rows(int frame) {
        return truth.snapshots().get(frame).samples();
    }

    Optional<Sample> row(int id, int frame) {
        return rows(frame).stream().filter(sample -> sample.id() == id).findFirst();
    }

    List<Sample> track(int id) {
        return truth.snapshots().stream()
                .flatMap(snapshot -> row(id, snapshot.frame()).stream())
                .toList();
    }

    Profile declared(int id) {
        return truth.entities().get(id).declared();
    }

    boolean isUnit(int id) {
        return truth.entities().get(id).kind() == Kind.UNIT;
    }

    @Override
    public String toString() {
        return options.toString();
    }
}
