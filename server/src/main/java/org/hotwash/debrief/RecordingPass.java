package org.hotwash.debrief;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hotwash.formats.ocap.OcapOutcome;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.recording.EventCursor;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.hotwash.recording.Track;
import org.hotwash.recording.TrackChunk;
import org.jspecify.annotations.Nullable;

/**
 * One pass through a recording, with rows and events in step. It holds one block of each series at a time, so memory
 * follows the entities and what happened to them, and not the number of frames.
 */
final class RecordingPass {
    /** An event that is neither fire nor a loss, and may be worth a place in the agenda. */
    record Notice(double seconds, Detail detail) {}

    private static final Comparator<Event> IN_ORDER =
            Comparator.comparingInt(Event::frame).thenComparingLong(Event::ms);

    final Manifest manifest;
    final double duration;
    final Forces roster;
    final HeatMapBuilder heat = new HeatMapBuilder();
    final Downs downs = new Downs();
    final ChartBuilder chartBuilder;
    final Movement movement;
    final Combat combat;
    final List<Notice> notices = new ArrayList<>();

    private final EventCursor shots;
    private final EventCursor events;
    private final boolean reportsKills;

    RecordingPass(PackageReader source) throws IOException {
        manifest = source.manifest();
        duration = Math.max(0, manifest.lastMs() - manifest.firstMs()) / 1000.0;
        double frameSeconds = manifest.mission().frameSeconds();
        roster = new Forces(manifest.mission(), source.entities());
        chartBuilder = new ChartBuilder(duration, frameSeconds);
        movement = new Movement(roster, heat, downs);
        combat = new Combat(roster, movement, heat, chartBuilder, frameSeconds);
        shots = new EventCursor(source, Series.SHOTS);
        events = new EventCursor(source, Series.EVENTS);
        reportsKills = reportsKills(source);
        for (Manifest.Block block : manifest.blocksOf(Series.TRACKS)) {
            play(source.tracks(block));
        }
        playEventsUpTo(Integer.MAX_VALUE);
        chartBuilder.holdUntil(Double.POSITIVE_INFINITY, movement.living);
        roster.actors().forEach(actor -> actor.assignments.forEach(Assignment::settle));
    }

    Tally.Evidence evidence() {
        boolean attackers = combat.casualties.isEmpty() || reportsKills;
        return new Tally.Evidence(
                attackers, combat.hasShots, combat.hasHits, !downs.all().isEmpty(), movement.hasUnitRows);
    }

    private static boolean reportsKills(PackageReader source) throws IOException {
        EventCursor cursor = new EventCursor(source, Series.EVENTS);
        Event event;
        do {
            event = cursor.nextUpTo(Integer.MAX_VALUE);
        } while (event != null && !(event.detail() instanceof Detail.Killed));
        return event != null;
    }

    private void play(TrackChunk chunk) throws IOException {
        List<Track> tracks = chunk.tracks();
        List<@Nullable TrackedEntity> actors = new ArrayList<>();
        tracks.forEach(track -> actors.add(roster.find(track.id())));
        for (int index = 0; index < chunk.ticks().size(); index++) {
            TrackChunk.Tick tick = chunk.ticks().get(index);
            double seconds = secondsOf(tick.ms());
            playEventsUpTo(tick.frame() - 1);
            chartBuilder.holdUntil(seconds, movement.living);
            movement.beginFrame(seconds);
            for (int i = 0; i < tracks.size(); i++) {
                Track track = tracks.get(i);
                TrackedEntity actor = actors.get(i);
                int row = index - track.firstTick();
                if (actor != null && row >= 0 && row < track.samples().size()) {
                    movement.take(actor, track.samples().get(row), tick.frame());
                }
            }
            movement.endFrame();
            if (!reportsKills) {
                movement.fallen.forEach(
                        actor -> combat.killed(new Detail.Killed(actor.id(), null, "", null), tick.frame(), seconds));
            }
        }
    }

    /** A shot comes before a hit of the same instant. */
    private void playEventsUpTo(int frame) throws IOException {
        while (true) {
            Event shot = shots.peek();
            Event other = events.peek();
            boolean shotFirst = other == null || (shot != null && IN_ORDER.compare(shot, other) <= 0);
            Event next = (shotFirst ? shots : events).nextUpTo(frame);
            if (next == null) {
                return;
            }
            play(next.detail(), next.frame(), secondsOf(next.ms()));
        }
    }

    private void play(Detail detail, int frame, double seconds) {
        if (detail instanceof Detail.Shot shot) {
            combat.shot(shot, frame, seconds);
        } else if (detail instanceof Detail.Hit hit) {
            combat.hit(hit, frame, seconds);
        } else if (detail instanceof Detail.Killed killed) {
            combat.killed(killed, frame, seconds);
        } else if (detail instanceof Detail.Objective || detail instanceof Detail.Outcome) {
            notices.add(new Notice(seconds, detail));
        } else if (detail instanceof Detail.Other other) {
            OcapOutcome.of(other, duration - seconds).ifPresent(outcome -> notices.add(new Notice(seconds, outcome)));
        }
    }

    private double secondsOf(long ms) {
        return Math.max(0, Math.min(duration, (ms - manifest.firstMs()) / 1000.0));
    }
}
