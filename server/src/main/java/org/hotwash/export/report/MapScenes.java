package org.hotwash.export.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.recording.PackagePlayback;

/** Fills every scene in one pass through a package. */
final class MapScenes {
    // Nothing moves so fast by itself.
    private static final double FASTEST_ON_FOOT_METRES_A_SECOND = 40;
    private static final double FASTEST_VEHICLE_METRES_A_SECOND = 600;

    private final Lineup lineup;
    private final Map<Integer, Sample> latest = new HashMap<>();

    private final Report report;
    private final List<MapScene> scenes;
    private double latestSeconds;

    private MapScenes(Report report, List<MapScene> scenes) throws IOException {
        this.report = report;
        this.scenes = scenes;
        lineup = new Lineup(report.verdicts(), report.source().entities());
    }

    static void fill(Report report, List<MapScene> scenes) throws IOException {
        MapScenes all = new MapScenes(report, scenes);
        PackagePlayback.play(report.source(), updates -> updates.forEach(all::take));
    }

    private void take(Update update) {
        if (update instanceof Update.Frame frame) {
            move(frame);
        } else if (update instanceof Update.Events events) {
            for (Event event : events.events()) {
                if (event.detail() instanceof Detail.Shot shot) {
                    fire(event, shot);
                }
            }
        }
    }

    private void move(Update.Frame frame) {
        double seconds = report.secondsOf(frame.ms());
        List<MapScene.Mover> movers = new ArrayList<>();
        for (Sample sample : frame.samples()) {
            Lineup.Member member = lineup.at(sample.id(), frame.frame());
            if (member == null || !sample.position().isKnown()) {
                continue;
            }
            Sample before = latest.put(sample.id(), sample);
            boolean vehicle = member.kind() == Kind.VEHICLE;
            if (member.force() != null
                    && sample.life() != Life.DEAD
                    && (vehicle ? !sample.crew().isEmpty() : !sample.mounted())) {
                double reach = Math.max(1, seconds - latestSeconds)
                        * (vehicle ? FASTEST_VEHICLE_METRES_A_SECOND : FASTEST_ON_FOOT_METRES_A_SECOND);
                boolean jumped = before != null && before.position().distanceTo(sample.position()) / 100 > reach;
                movers.add(new MapScene.Mover(
                        sample.id(), member.force(), vehicle ? sample.crew() : List.of(), sample.position(), jumped));
            }
        }
        latestSeconds = seconds;
        scenes.forEach(scene -> scene.move(seconds, movers));
    }

    private void fire(Event event, Detail.Shot shot) {
        Sample shooter = latest.get(shot.shooter());
        Position origin = shot.origin() != null || shooter == null ? shot.origin() : shooter.position();
        Position target = shot.target();
        Lineup.Member member = lineup.at(shot.shooter(), event.frame());
        Integer force = member == null ? null : member.force();
        if (origin != null && target != null && force != null) {
            for (MapScene scene : scenes) {
                scene.fire(report.secondsOf(event.ms()), shot.shooter(), force, origin, target);
            }
        }
    }
}
