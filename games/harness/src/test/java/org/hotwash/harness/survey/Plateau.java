package org.hotwash.harness.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;

/** A terrain with no sea, river or road. In its south-west lie a forest and a town, each denser than any real one. */
public record Plateau(Bounds bounds) implements GameWorld {
    private static final int CROWDED_METRES = 80;

    @Override
    public double heightAt(double east, double north) {
        return 300 + 20 * Math.sin(east / 70) + 0.037 * north;
    }

    @Override
    public OptionalDouble seaLevel() {
        return OptionalDouble.empty();
    }

    @Override
    public boolean isInlandWater(double east, double north) {
        return false;
    }

    @Override
    public List<double[]> treesIn(Bounds box) {
        return crowd(0, 2).stream().filter(at -> box.contains(at[0], at[1])).toList();
    }

    @Override
    public List<Way> roads() {
        return List.of();
    }

    @Override
    public List<Way> rivers() {
        return List.of();
    }

    @Override
    public List<Building> buildings() {
        return crowd(CROWDED_METRES, 5).stream()
                .map(at -> new Building(at[0], at[1], 3, 4.5, Math.floorMod(Math.round(7 * at[0]), 360)))
                .toList();
    }

    @Override
    public List<PlaceName> places() {
        return List.of(
                new PlaceName("Saint Pierre", "town", bounds.west() + 120, bounds.south() + 40),
                new PlaceName("Высота \"312\" \\", "hill", bounds.east() - 0.5, bounds.north() - 30));
    }

    private List<double[]> crowd(double fromWest, double spacing) {
        List<double[]> points = new ArrayList<>();
        for (double north = spacing / 2; north < CROWDED_METRES; north += spacing) {
            for (double east = spacing / 2; east < CROWDED_METRES; east += spacing) {
                points.add(new double[] {bounds.west() + fromWest + east, bounds.south() + north});
            }
        }
        return points;
    }
}
