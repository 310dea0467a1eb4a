package org.hotwash.simulator.island;

import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Noise;
import org.hotwash.simulator.math.Point;

/** The land as it rose from the sea, before any rain: a range that lies from south-west to north-east. */
final class Uplift {
    private final double size;
    private final double scale;
    private final Point mast;
    private final Noise bays;
    private final Noise coves;
    private final Noise skerries;
    private final Noise ridges;
    private final Noise knolls;
    private final Noise uplands;

    Uplift(Dice dice, double size, double scale) {
        this.size = size;
        this.scale = scale;
        mast = Landmark.MAST.preferredSpot(size);
        bays = new Noise(dice, size / 4.2, 2);
        coves = new Noise(dice, size / 11, size > 6000 ? 5 : 4);
        skerries = new Noise(dice, size / 9, 1);
        ridges = new Noise(dice, 1400 * scale, 2);
        knolls = new Noise(dice, 430 * Math.max(0.5, scale), 3);
        uplands = new Noise(dice, 1700 * scale, 1);
    }

    double heightAt(double east, double north) {
        double inland = inland(east, north) * size / 2;
        double upland = Noise.ease(0.5 + 0.8 * uplands.at(east, north));
        if (inland <= 0) {
            return 60 * inland / ((1300 - 900 * upland) * scale - inland);
        }
        double ridge = Math.max(0, 1 - Math.abs(ridges.at(east, north)));
        double fromMast = mast.distanceTo(new Point(east, north)) / (520 * scale);
        double hills = 40
                + 90 * inland / size
                + (35 + 160 * upland) * ridge * ridge
                + 27 * knolls.at(east, north)
                + 85 * Noise.ease(1 - fromMast);
        // Where the land behind is low the rise starts late, which leaves a beach.
        double behindBeach = inland * Noise.ease(upland * upland + inland / (260 * scale));
        return 3 * inland / (inland + 40) + scale * hills * behindBeach / (behindBeach + 330 * scale);
    }

    /** Roughly how far the shore is, in halves of the map, and negative at sea. */
    private double inland(double east, double north) {
        double x = 2 * east / size - 1;
        double y = 2 * north / size - 1;
        double along = (x + y) / 1.85;
        double across = (x - y) / 1.17;
        double oval = 0.72 * (1 - Math.sqrt(along * along + across * across) / 0.9);
        // The bays bite deepest into the flanks, and leave the spine whole.
        double ragged = 0.105 * coves.at(east, north);
        double main = oval + ragged + (0.1 + 0.42 * Math.min(0.55, Math.abs(across))) * bays.at(east, north);
        double islet = ragged + 0.2 * skerries.at(east, north) - 0.05 - 0.5 * Math.abs(main + 0.17);
        double edge = Math.max(Math.abs(x), Math.abs(y));
        return Math.min(Math.max(main, islet) - 0.45 * Noise.ease((edge - 0.68) / 0.45), 3 * (0.96 - edge));
    }
}
