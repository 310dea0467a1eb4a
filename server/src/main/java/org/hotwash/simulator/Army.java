package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Side;

/** The two forces. The Americans attack first; the Soviets start with every objective. */
enum Army {
    US("US Army", "#2F6FDE", Side.WEST),
    USSR("Soviet Army", "#D23B32", Side.EAST);

    private static final List<String> US_PLATOONS = List.of("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot");
    private static final List<String> USSR_PLATOONS = List.of("Volga", "Neva", "Amur", "Don", "Oka", "Lena");
    private static final int SQUADS_PER_PLATOON = 3;

    final String title;
    final String colour;
    private final Side side;

    Army(String title, String colour, Side side) {
        this.title = title;
        this.colour = colour;
        this.side = side;
    }

    String key() {
        return name();
    }

    Faction faction() {
        return new Faction(key(), title, colour, side);
    }

    Army enemy() {
        return this == US ? USSR : US;
    }

    /** Alpha 1-1, Alpha 1-2, Alpha 1-3, Bravo 1-1 and so on; no two are alike. */
    String squadCallsign(int index) {
        List<String> names = this == US ? US_PLATOONS : USSR_PLATOONS;
        int platoon = index / SQUADS_PER_PLATOON;
        int company = platoon / names.size() + 1;
        return names.get(platoon % names.size()) + " " + company + "-" + (index % SQUADS_PER_PLATOON + 1);
    }

    String crewCallsign(VehicleType type, int index) {
        String name = type.flies() ? "Pelican" : this == US ? "Mustang" : "Bronya";
        return name + " " + (index + 1);
    }
}
