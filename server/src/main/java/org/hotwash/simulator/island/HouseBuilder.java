package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Way;

/** Puts up buildings where the ground is dry and free: along the streets, or in rows round a yard. */
final class HouseBuilder {
    final List<Building> buildings = new ArrayList<>();

    private final OccupiedGround occupied;
    private final Predicate<Point> buildable;
    private final Dice dice;

    HouseBuilder(OccupiedGround occupied, Predicate<Point> buildable, Dice dice) {
        this.occupied = occupied;
        this.buildable = buildable;
        this.dice = dice;
    }

    /** They stand closest and largest in the middle, and straggle out along the roads. */
    void line(Way street, Site site) {
        List<Point> line = Polylines.dense(Polylines.of(street), 7);
        for (int i = 1; i < line.size(); i++) {
            Point kerb = line.get(i);
            double out = kerb.distanceTo(site.centre()) / site.radius();
            for (int side = -1; side <= 1 && out < 1.35; side += 2) {
                if (dice.chance(0.04 + 0.8 * Noise.ease(1.15 - out))) {
                    double grandeur = site.kind() == Site.Kind.TOWN && out < 0.4 ? 1.35 : 1;
                    double width = dice.between(6.5, 9) * grandeur;
                    double bearing = line.get(i - 1).bearingTo(kerb);
                    double setBack = street.width() / 2 + width / 2 + dice.between(3, 4 + 5 * out);
                    put(kerb.offset(bearing, 0, side * setBack), width, dice.between(9, 15) * grandeur, bearing);
                }
            }
        }
    }

    void yard(Site site, double bearing) {
        double shed = switch (site.kind()) {
            case AIRFIELD -> 28;
            case COMPOUND -> 21;
            case FARM -> 16;
            default -> 9;
        };
        double pitch = 1.3 * shed;
        int rows = (int) (site.radius() / pitch);
        for (int row = -rows; row <= rows; row++) {
            for (int column = -rows; column <= rows; column++) {
                Point centre = site.centre().offset(bearing, row * pitch, column * pitch);
                if ((row != 0 || column != 0) && dice.chance(0.6)) {
                    put(
                            dice.near(centre, 2),
                            shed * dice.between(0.42, 0.6),
                            shed * dice.between(0.7, 1.1),
                            Math.abs(row) > Math.abs(column) ? bearing + 90 : bearing);
                }
            }
        }
    }

    private void put(Point centre, double width, double length, double bearing) {
        Building building = new Building(centre.east(), centre.north(), width, length, (bearing + 720) % 180);
        if (!occupied.isTaken(centre) && buildable.test(centre) && occupied.isFree(building)) {
            occupied.take(building);
            buildings.add(building);
        }
    }
}
