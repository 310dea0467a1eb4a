package org.hotwash.simulator.island;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Land;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Way;

/** A made-up island in a square of sea. A seed and a size give the same one everywhere. It never changes. */
public final class Island implements Land {
    private static final double SMALLEST = 800;
    private static final double LARGEST = 20_480;
    /** Lower ground is beach, on which nothing is built. */
    private static final double TIDE_LINE = 1.2;

    private final double size;
    private final Raster ground;
    private final Lake lake;
    private final List<Way> rivers;
    private final List<Site> sites;
    private final List<Way> roads;
    private final List<Building> buildings;
    private final List<PlaceName> places;
    private final Woods woods;

    /** The size is the length of the square's side, in metres. */
    public Island(long seed, double size) {
        if (!(size >= SMALLEST && size <= LARGEST)) {
            throw new IllegalArgumentException("an island's size must be from 800 to 20480 m, not " + size);
        }
        this.size = size;
        Dice dice = new Dice(seed);
        Relief relief = new Relief(dice, size);
        lake = new Lake(relief, dice);
        Streams streams = new Streams(relief, dice);
        rivers = streams.outside(lake);
        Runway runway = Runway.choose(relief, mainland(relief, point -> true), streams.beds, dice);
        Cells fine = Cells.covering(size, relief.cells.step() / 2);
        ground = relief.refined(fine, dice);
        runway.level(fine, ground);
        streams.carve(fine, ground, lake);

        BitSet open = mainland(relief, point -> runway.distanceTo(point) > 35);
        Names names = new Names(dice);
        sites = Sites.choose(relief, open, runway, names, dice);
        places = Gazetteer.of(relief, sites, lake, names);
        List<Way> ways = new ArrayList<>(Roads.between(sites, relief, open, streams.beds));
        Plots plots = new Plots(size);
        ways.forEach(plots::take);
        rivers.forEach(plots::take);
        plots.take(runway.way());
        buildings = settle(ways, plots, point -> open.get(relief.cells.nearest(point)), runway, dice);
        ways.add(runway.way());
        roads = List.copyOf(ways);
        woods = new Woods(relief, sites, runway, point -> !plots.isTaken(point) && isDry(point), dice);
    }

    public Point centreOf(Landmark landmark) {
        return sites.get(landmark.ordinal()).centre();
    }

    /** Neither sea nor lake. */
    public boolean isDry(Point point) {
        return heightAt(point.east(), point.north()) > 0 && !lake.covers(point);
    }

    @Override
    public Bounds bounds() {
        return Bounds.square(size);
    }

    @Override
    public double heightAt(double east, double north) {
        // Four samples half a step apart round off the creases between the lattice's squares.
        double aside = ground.lattice().step() / 4;
        return (ground.at(east - aside, north - aside)
                        + ground.at(east + aside, north - aside)
                        + ground.at(east - aside, north + aside)
                        + ground.at(east + aside, north + aside))
                / 4;
    }

    @Override
    public OptionalDouble seaLevel() {
        return OptionalDouble.of(0);
    }

    @Override
    public boolean isInlandWater(double east, double north) {
        return lake.covers(new Point(east, north)) && heightAt(east, north) > 0;
    }

    @Override
    public List<double[]> treesIn(Bounds box) {
        return woods.in(box);
    }

    @Override
    public List<Way> roads() {
        return roads;
    }

    @Override
    public List<Way> rivers() {
        return rivers;
    }

    @Override
    public List<Building> buildings() {
        return buildings;
    }

    @Override
    public List<PlaceName> places() {
        return places;
    }

    /** The coarse cells that are dry all over, allowed, and joined to the middle of the island. */
    private BitSet mainland(Relief relief, Predicate<Point> allowed) {
        Cells cells = relief.cells;
        float[] heights = relief.heights.values();
        int[] neighbours = cells.neighbours();
        BitSet wet = (BitSet) relief.sea.clone();
        cells.around(
                lake.centre, lake.reach(), cell -> wet.set(cell, wet.get(cell) || lake.covers(cells.pointOf(cell))));
        Point middle = new Point(size / 2, size / 2);
        Point start = lake.centre.distanceTo(middle) > lake.reach()
                ? middle
                : lake.centre.ahead(lake.centre.bearingTo(middle), lake.reach());
        return cells.spread(cells.nearest(start), cell -> {
            boolean dry = heights[cell] > TIDE_LINE;
            for (int i = 0; dry && i < neighbours.length; i++) {
                dry = !wet.get(cell + neighbours[i]);
            }
            return dry && allowed.test(cells.pointOf(cell));
        });
    }

    /** Adds the streets to the ways, and gives the buildings. */
    private List<Building> settle(List<Way> ways, Plots plots, Predicate<Point> buildable, Runway runway, Dice dice) {
        Streets streets = new Streets(plots, buildable, dice);
        Houses houses = new Houses(plots, buildable, dice);
        List<Bounds> extents = ways.stream().map(Way::extent).toList();
        for (Site site : sites) {
            if (site.hasStreets()) {
                Point centre = site.centre();
                Bounds parish =
                        new Bounds(centre.east(), centre.north(), centre.east(), centre.north()).grown(site.radius());
                List<Way> near = IntStream.range(0, extents.size())
                        .filter(i -> extents.get(i).touches(parish))
                        .mapToObj(ways::get)
                        .collect(Collectors.toCollection(ArrayList::new));
                int through = near.size();
                streets.grow(site, near);
                ways.addAll(near.subList(through, near.size()));
                near.forEach(street -> houses.line(street, site));
            } else {
                houses.yard(
                        site,
                        site.kind() == Site.Kind.AIRFIELD
                                ? runway.start().bearingTo(runway.end())
                                : dice.between(0, 180));
            }
        }
        return List.copyOf(houses.buildings);
    }
}
