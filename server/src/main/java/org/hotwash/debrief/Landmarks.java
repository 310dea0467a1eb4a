package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hotwash.messages.Message;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;

/** What the battle itself offers to name places after: its objectives, its labelled markers, and where each side began. */
final class Landmarks {
    private static final int MOST = 2_000;

    /** A name, and not an order, a warning or a callsign such as "1-2". */
    private static final Pattern NAME = Pattern.compile("(?=.*\\p{L}{3})[^!?\\n]{3,32}");

    /** A marker that goes further follows somebody, and one that is gone sooner marked no place. */
    private static final double STILL_METRES = 50;

    private static final double LASTING_SECONDS = 600;

    /** A start is the last resort: a real name that is this much further off still says more. */
    private static final double START_FAVOUR = -1_500;

    private static final double START_METRES = 400;

    private record Label(String text, GroundPoint at, double since) {}

    private final Map<List<String>, Gazetteer.Landmark> objectives = new LinkedHashMap<>();
    private final Map<String, Label> markers = new LinkedHashMap<>();
    private final Set<String> moving = new HashSet<>();

    void follow(Detail detail, double seconds) {
        if (detail instanceof Detail.Objective objective) {
            Position at = objective.position();
            if (at != null && at.isKnown() && !objective.name().isBlank() && objectives.size() < MOST) {
                objectives.put(
                        objective.subject(),
                        new Gazetteer.Landmark(Phrases.text(objective.name().strip()), GroundPoint.of(at), 200, 400));
            }
        } else if (detail instanceof Detail.Marker marker) {
            move(marker.id(), marker.position());
            // A player's own marker says "enemy" or "mines" more often than it names a place.
            if (marker.author() == null
                    && marker.position().isKnown()
                    && NAME.matcher(marker.text().strip()).matches()
                    && !moving.contains(marker.id())
                    && markers.size() < MOST) {
                markers.putIfAbsent(
                        marker.id(), new Label(marker.text().strip(), GroundPoint.of(marker.position()), seconds));
            }
        } else if (detail instanceof Detail.MarkerMoved moved) {
            move(moved.id(), moved.position());
        } else if (detail instanceof Detail.MarkerRemoved removed) {
            markers.computeIfPresent(
                    removed.id(), (id, label) -> seconds - label.since < LASTING_SECONDS ? null : label);
        }
    }

    private void move(String id, Position to) {
        Label label = markers.get(id);
        if (label != null && label.at.distanceTo(GroundPoint.of(to)) > STILL_METRES) {
            markers.remove(id);
            moving.add(id);
        }
    }

    List<Gazetteer.Landmark> objectives() {
        return List.copyOf(objectives.values());
    }

    /** Each side starts where most of it stood at this time. */
    List<Gazetteer.Landmark> all(Forces roster, double seconds) {
        List<Gazetteer.Landmark> all = new ArrayList<>(objectives.values());
        // A label that stands in several places names none of them.
        markers.values().stream()
                .collect(Collectors.groupingBy(Label::text, LinkedHashMap::new, Collectors.toList()))
                .forEach((text, same) -> {
                    if (same.stream().allMatch(label -> label.at.distanceTo(same.get(0).at) <= STILL_METRES)) {
                        all.add(new Gazetteer.Landmark(Phrases.text(text), same.get(0).at, 150, 100));
                    }
                });
        startsOf(roster, seconds)
                .forEach((side, at) -> all.add(new Gazetteer.Landmark(
                        Message.of("story.place.start", "side", side.name), at, 250, START_FAVOUR)));
        return all;
    }

    private static Map<SideTally, GroundPoint> startsOf(Forces roster, double seconds) {
        Map<SideTally, List<GroundPoint>> spots = new TreeMap<>();
        Map<SideTally, List<GroundPoint>> firstSeen = new TreeMap<>();
        for (TrackedEntity unit : roster.actors()) {
            for (Trail.Stretch stretch : unit.trail.stretches()) {
                SideTally side = stretch.who().side;
                if (side != null && stretch.who().isCombatant()) {
                    if (stretch.start() <= seconds && seconds <= stretch.end()) {
                        spots.computeIfAbsent(side, absent -> new ArrayList<>()).add(stretch.at(seconds));
                    } else if (!stretch.joined()) {
                        firstSeen
                                .computeIfAbsent(side, absent -> new ArrayList<>())
                                .add(stretch.at(0));
                    }
                }
            }
        }
        firstSeen.forEach(spots::putIfAbsent);
        Map<SideTally, GroundPoint> starts = new TreeMap<>();
        spots.forEach((side, all) -> starts.put(
                side,
                GroundPoint.medianOf(
                        Clusters.of(all, spot -> spot, START_METRES).get(0))));
        return starts;
    }
}
