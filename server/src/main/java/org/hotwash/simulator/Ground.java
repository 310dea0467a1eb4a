package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Position;
import org.hotwash.simulator.math.Point;

/** All that the battle knows of its terrain, which is a square. */
interface Ground {

    /** The terrain's slug. */
    String world();

    /** The length of a side. */
    double size();

    double heightAt(Point point);

    Place baseOf(Army army);

    /** At least one place worth fighting for. Those less than about 700 m apart get drawn into each other's fights. */
    List<Place> objectives();

    /** The waypoints by which a vehicle drives. The last is the destination. */
    List<Point> route(Point from, Point to);

    /** The nearest point that is on the map. */
    default Point confine(Point point) {
        return new Point(Math.max(0, Math.min(size(), point.east())), Math.max(0, Math.min(size(), point.north())));
    }

    default Position positionOf(Point point, double aboveGround) {
        Point inside = confine(point);
        return Position.ofMetres(inside.east(), inside.north(), heightAt(inside) + aboveGround);
    }
}
