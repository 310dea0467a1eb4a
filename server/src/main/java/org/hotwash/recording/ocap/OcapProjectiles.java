package org.hotwash.recording.ocap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;

/** Turns the markers that stand for projectiles into projectiles. Only later frames show that one has come to rest. */
public final class OcapProjectiles implements Translation {
    /** One that has not moved for this long is at rest. */
    private static final int STILL_FRAMES = 5;

    /** Any more than this at one time stay markers. */
    private static final int MOST_AT_ONCE = 50_000;

    private static final Set<String> EXPLOSIVE = Set.of("grenade", "rocket", "shell");

    private record Point(int frame, long ms, Position position) {}

    private record Numbered(long number, Event event) {}

    /** What a marker stands for. */
    private record Thing(String kind, String weapon, String colour) {}

    private static final class Flight {
        final Detail.Marker marker;
        final Thing thing;
        final List<Point> untold = new ArrayList<>();
        Point last;
        boolean detonated;

        Flight(Detail.Marker marker, Thing thing, Point first) {
            this.marker = marker;
            this.thing = thing;
            last = first;
        }
    }

    private final OcapAttacks attacks;
    private final MissionInfo mission;
    private final Map<Detail.Projectile.Source, Thing> things = new HashMap<>();
    private final Map<String, Flight> flights = new HashMap<>();
    private final Map<Position, Flight> mines = new HashMap<>();
    private final Set<String> detonations = new HashSet<>();

    /** Those with points to tell, the longest still first. */
    private final Set<Flight> moving = new LinkedHashSet<>();

    private final PriorityQueue<Numbered> waiting = new PriorityQueue<>(
            Comparator.comparingInt((Numbered each) -> each.event().frame()).thenComparingLong(Numbered::number));
    private long count;

    public OcapProjectiles(OcapAttacks attacks, MissionInfo mission) {
        this.attacks = attacks;
        this.mission = mission;
    }

    @Override
    public List<Event> add(Event event) {
        List<Event> settled = settleBefore((long) event.frame() - STILL_FRAMES);
        if (!(event.detail() instanceof Detail.MarkerChange change && takes(change, event))) {
            waiting.add(new Numbered(count++, event));
        }
        return settled;
    }

    @Override
    public List<Event> finish() {
        return settleBefore(Long.MAX_VALUE);
    }

    private List<Event> settleBefore(long frame) {
        while (!moving.isEmpty() && moving.iterator().next().last.frame() < frame) {
            tell(moving.iterator().next(), Detail.Projectile.RESTING);
        }
        List<Event> settled = new ArrayList<>();
        while (!waiting.isEmpty() && waiting.element().event().frame() < frame) {
            settled.add(waiting.remove().event());
        }
        return settled;
    }

    private boolean takes(Detail.MarkerChange change, Event event) {
        Flight flight = flights.get(change.id());
        if (change instanceof Detail.MarkerRemoved) {
            if (flight != null) {
                end(flight, event);
            }
            return flight != null || detonations.remove(change.id());
        }
        Position at =
                change instanceof Detail.Marker marker ? marker.position() : ((Detail.MarkerMoved) change).position();
        Point point = new Point(event.frame(), event.ms(), at);
        if (flight != null && !at.equals(flight.last.position())) {
            move(flight, point);
        }
        return flight != null || (change instanceof Detail.Marker marker && begins(marker, point));
    }

    private boolean begins(Detail.Marker marker, Point point) {
        Flight mine = mines.get(marker.position());
        if (flights.size() + detonations.size() >= MOST_AT_ONCE) {
            return false;
        } else if (mine != null && ProjectileMarkers.mayBeDetonation(marker)) {
            mine.detonated = true;
            detonations.add(marker.id());
            return true;
        } else if (!ProjectileMarkers.isProjectile(marker)) {
            return false;
        }
        if (things.size() >= MOST_AT_ONCE) {
            things.clear();
        }
        Flight flight = new Flight(marker, things.computeIfAbsent(sourceOf(marker), fresh -> thingOf(marker)), point);
        flights.put(marker.id(), flight);
        if (marker.icon().equals(ProjectileMarkers.MINE)) {
            mines.put(marker.position(), flight);
        }
        move(flight, point);
        return true;
    }

    private Thing thingOf(Detail.Marker marker) {
        WeaponTexts.Parts parts = attacks.texts.ofProjectile(marker.text());
        String kind = ProjectileMarkers.kindOf(marker, parts);
        // Hits and kills call a mine by its magazine.
        String weapon = kind.equals("mine") && !parts.magazine().isEmpty() ? parts.magazine() : parts.weapon();
        return new Thing(kind, weapon, ProjectileMarkers.colourOf(marker, kind));
    }

    private static Detail.Projectile.Source sourceOf(Detail.Marker marker) {
        return new Detail.Projectile.Source(marker.icon(), marker.text(), marker.colour());
    }

    private void move(Flight flight, Point to) {
        if (flight.untold.size() == Detail.Projectile.MOST_WAYPOINTS) {
            tell(flight, Detail.Projectile.FLYING);
        }
        flight.untold.add(to);
        flight.last = to;
        moving.remove(flight);
        moving.add(flight);
    }

    /** A marker is removed in the frame after its last. */
    private void end(Flight flight, Event removal) {
        flights.remove(flight.marker.id());
        mines.remove(flight.marker.position(), flight);
        int frame = removal.frame() - 1;
        if (frame > flight.last.frame() || flight.untold.isEmpty()) {
            if (!flight.untold.isEmpty()) {
                tell(flight, Detail.Projectile.RESTING);
            }
            move(flight, new Point(frame, mission.nominalMs(frame), flight.last.position()));
        }
        // The file does not say whether a mine went off or was cleared.
        boolean exploded = flight.detonated
                || EXPLOSIVE.contains(flight.thing.kind())
                || (flight.thing.kind().equals("mine")
                        && attacks.struck(flight.marker.author(), flight.thing.weapon(), frame));
        tell(flight, exploded ? "exploded" : "gone");
    }

    private void tell(Flight flight, String state) {
        Point last = flight.last;
        List<Detail.Projectile.Waypoint> path = new ArrayList<>();
        long before = Integer.MAX_VALUE;
        for (Point point : flight.untold) {
            before = Math.max(0, Math.min(before, last.ms() - point.ms()));
            path.add(Detail.Projectile.at((int) before, point.position()));
        }
        Detail.Marker marker = flight.marker;
        Thing thing = flight.thing;
        waiting.add(new Numbered(
                count++,
                new Event(
                        last.frame(),
                        last.ms(),
                        new Detail.Projectile(
                                marker.id(),
                                thing.kind(),
                                marker.author(),
                                thing.weapon(),
                                thing.colour(),
                                state,
                                path,
                                sourceOf(marker)))));
        flight.untold.clear();
        moving.remove(flight);
    }
}
