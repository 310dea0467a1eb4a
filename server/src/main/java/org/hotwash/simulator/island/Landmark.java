package org.hotwash.simulator.island;

import java.util.List;
import org.hotwash.simulator.math.Point;

/** The sites that every island has, in order from one end of it to the other. */
public enum Landmark {
    CAMP("Camp Harbour", Site.Kind.COMPOUND, 0.17, 0.17),
    HAMLET("La Rocque", Site.Kind.VILLAGE, 0.38, 0.2),
    MILL("Old Mill", Site.Kind.VILLAGE, 0.27, 0.47),
    QUARRY("Quarry", Site.Kind.COMPOUND, 0.48, 0.29),
    TOWN("Saint Aubin", Site.Kind.TOWN, 0.5, 0.49),
    MAST("Radio Hill", Site.Kind.MAST, 0.52, 0.69),
    FARM("Long Farm", Site.Kind.VILLAGE, 0.71, 0.5),
    DEPOT("Fuel Depot", Site.Kind.COMPOUND, 0.71, 0.68),
    AIRFIELD("North Airfield", Site.Kind.AIRFIELD, 0.82, 0.83);

    private final String title;
    final Site.Kind kind;
    private final double east;
    private final double north;

    Landmark(String title, Site.Kind kind, double east, double north) {
        this.title = title;
        this.kind = kind;
        this.east = east;
        this.north = north;
    }

    public String title() {
        return title;
    }

    @SuppressWarnings("EnumOrdinal") // They are declared in that order.
    Site among(List<Site> sites) {
        return sites.get(ordinal());
    }

    /** Where it would stand if the ground suited it. */
    Point preferredSpot(double size) {
        return new Point(east * size, north * size);
    }
}
