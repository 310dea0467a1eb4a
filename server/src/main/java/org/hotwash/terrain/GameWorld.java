package org.hotwash.terrain;

import java.util.List;
import java.util.OptionalDouble;

/** What a game knows of its terrain, and so what a survey can ask of it. */
public interface GameWorld {
    Bounds bounds();

    /** Under water too, where it is the bed. */
    double heightAt(double east, double north);

    /** Empty if there is no sea. */
    OptionalDouble seaLevel();

    /** A pond or a lake. */
    boolean isInlandWater(double east, double north);

    /** Each as east and north. */
    List<double[]> treesIn(Bounds box);

    List<Way> roads();

    List<Way> rivers();

    List<Building> buildings();

    List<PlaceName> places();
}
