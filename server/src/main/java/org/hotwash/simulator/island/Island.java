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
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Way;

/** A made-up island in a square of sea. A seed and a size give the same one everywhere. It never changes. */
public final class Island implements GameWorld {
    private static final double SMALLEST = 800;
    private static final double LARGEST = 20_480;

    private final double size;
    private final Raster ground;
    private final Lake lake;
    private final Mainland mainland;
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
        mainland = new Mainland(relief, lake);
        Runway runway = Runway.choose(relief, mainland.open, streams.beds, dice);
        CellGrid fine = CellGrid.covering(size, relief.cells.step() / 2);
        ground = relief.refined(fine, dice);
        runway.level(fine, ground);
        streams.carve(fine, ground, lake);

        BitSet open = runway.clearedFrom(mainland.open, relief.cells);
        NameGenerator names = new NameGenerator(dice);
        sites = SitePlanner.choose(relief, open, runway, names, dice);
        places = new IslandPlaces(relief).name(sites, lake, names);
        List<Way> ways = new ArrayList<>(RoadBuilder.between(sites, relief, open, streams.beds));
        OccupiedGround occupied = new OccupiedGround(size);
        ways.forEach(occupied::take);
        rivers.forEach(occupied::take);
        occupied.take(runway.way());
        buildings = settle(ways, occupied, point -> open.get(relief.cells.nearest(point)), runway, dice);
        ways.add(runway.way());
        roads = List.copyOf(ways);
        woods = new Woods(relief, sites, runway, point -> !occupied.isTaken(point) && !lake.covers(point), dice);
    }

    public Point centreOf(Landmark landmark) {
        return landmark.among(sites).centre();
    }

    public Mainland mainland() {
        return mainland;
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

    /** Adds the streets to the ways, and gives the buildings. */
    private List<Building> settle(
            List<Way> ways, OccupiedGround occupied, Predicate<Point> buildable, Runway runway, Dice dice) {
        StreetBuilder streets = new StreetBuilder(occupied, buildable, dice);
        HouseBuilder houses = new HouseBuilder(occupied, buildable, dice);
        List<Bounds> extents = ways.stream().map(Way::extent).toList();
        for (Site site : sites) {
            if (site.hasStreets()) {
                Point centre = site.centre();
                Bounds area = Bounds.around(centre.east(), centre.north(), site.radius());
                List<Way> near = IntStream.range(0, extents.size())
                        .filter(i -> extents.get(i).touches(area))
                        .mapToObj(ways::get)
                        .collect(Collectors.toCollection(ArrayList::new));
                int through = near.size();
                streets.grow(site, near);
                ways.addAll(near.subList(through, near.size()));
                near.forEach(street -> houses.line(street, site));
            } else {
                boolean isAirfield = site.kind() == Site.Kind.AIRFIELD;
                houses.yard(site, isAirfield ? runway.start().bearingTo(runway.end()) : dice.between(0, 180));
            }
        }
        return List.copyOf(houses.buildings);
    }
}
