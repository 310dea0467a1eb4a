package org.hotwash.export.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Side;
import org.hotwash.mission.Update;
import org.hotwash.recording.PackagePlayback;
import org.jspecify.annotations.Nullable;

/** Fills every scene in one pass through a package. */
final class MapScenes {
    // Nothing moves so fast by itself.
    private static final double FASTEST_ON_FOOT_METRES_A_SECOND = 40;
    private static final double FASTEST_VEHICLE_METRES_A_SECOND = 600;

    private final Map<Integer, Entity> entities;
    private final Map<Integer, Sample> latest = new HashMap<>();
    private final Map<String, Side> sides = new HashMap<>();
    private final Report report;
    private final List<MapScene> scenes;
    private double latestSeconds;

    private MapScenes(Report report, List<MapScene> scenes) throws IOException {
        this.report = report;
        this.scenes = scenes;
        entities = report.source().entitiesById();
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
            Sample before = latest.put(sample.id(), sample);
            Entity entity = entities.get(sample.id());
            if (entity == null || sample.life() == Life.DEAD) {
                continue;
            }
            boolean vehicle = entity.kind() == Kind.VEHICLE;
            Side side = vehicle ? sideOfCrew(sample, frame.frame()) : sideOf(sample.id(), frame.frame());
            if (side != null && !sample.mounted()) {
                double reach = Math.max(1, seconds - latestSeconds)
                        * (vehicle ? FASTEST_VEHICLE_METRES_A_SECOND : FASTEST_ON_FOOT_METRES_A_SECOND);
                boolean jumped = before != null && metresBetween(before.position(), sample.position()) > reach;
                movers.add(new MapScene.Mover(
                        sample.id(), side, vehicle ? sample.crew() : List.of(), sample.position(), jumped));
            }
        }
        latestSeconds = seconds;
        scenes.forEach(scene -> scene.move(seconds, movers));
    }

    private void fire(Event event, Detail.Shot shot) {
        Sample shooter = latest.get(shot.shooter());
        Position origin = shot.origin() != null || shooter == null ? shot.origin() : shooter.position();
        Position target = shot.target();
        Side side = shooter == null || shooter.crew().isEmpty()
                ? sideOf(shot.shooter(), event.frame())
                : sideOfCrew(shooter, event.frame());
        if (origin != null && target != null && side != null) {
            for (MapScene scene : scenes) {
                scene.fire(report.secondsOf(event.ms()), shot.shooter(), side, origin, target);
            }
        }
    }

    private @Nullable Side sideOfCrew(Sample vehicle, int frame) {
        return vehicle.crew().isEmpty() ? null : sideOf(vehicle.crew().get(0).unit(), frame);
    }

    private @Nullable Side sideOf(int id, int frame) {
        Entity entity = entities.get(id);
        return entity == null
                ? null
                : sides.computeIfAbsent(entity.profileAt(frame).faction(), report.mission()::sideOf);
    }

    private static double metresBetween(Position one, Position other) {
        return GroundPoint.length((double) one.east() - other.east(), (double) one.north() - other.north()) / 100;
    }
}
