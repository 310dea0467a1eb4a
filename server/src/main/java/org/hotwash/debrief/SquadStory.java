package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What one squad went through. These records are also its JSON, and their indices point into the {@link Debrief}.
 *
 * @param box what a camera should show of its route; null if it has none
 * @param route in order of their starts
 * @param strength each change in the number of its living; empty if it never had a position
 * @param inView in order of time; null where the terrain has no heights
 */
public record SquadStory(
        String name,
        int force,
        @Nullable Bounds box,
        List<Leg> route,
        List<Strength> strength,
        List<Encounter> contacts,
        Rose rose,
        @Nullable List<InView> inView) {
    /** How a leg was travelled. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Travel {
        FOOT,
        VEHICLE,
        BOAT,
        HELICOPTER,
        PLANE,
        PARACHUTE
    }

    /**
     * The way of the centre of some members who kept together. It never crosses a teleport.
     *
     * @param main whether they were the largest part of the squad
     * @param units the most that they were
     */
    public record Leg(Travel travel, boolean main, int units, List<Waypoint> points) {}

    /** Between two, the centre moved at an even pace. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"seconds", "east", "north"})
    public record Waypoint(int seconds, int east, int north) {
        GroundPoint spot() {
            return new GroundPoint(east, north);
        }
    }

    /**
     * A stretch on which its largest party moved in an enemy's line of sight.
     *
     * @param sure false if the map cannot tell
     * @param at where it came into view
     * @param enemy the nearest who had a line to it there
     */
    public record InView(Travel travel, boolean sure, List<Waypoint> points, GroundPoint at, GroundPoint enemy) {
        Waypoint start() {
            return points.get(0);
        }

        Waypoint end() {
            return points.get(points.size() - 1);
        }
    }

    /** It holds until the next. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"seconds", "living"})
    public record Strength(int seconds, int living) {}

    /**
     * A time in which it fired at enemies, or they at it.
     *
     * @param at where it was
     * @param enemies whoever it had most to do with comes first
     * @param range the median
     * @param deaths its own, from any cause
     * @param byOwnSide how many of those its own side killed
     * @param kills the enemies that it killed; null where they are unknown or hidden
     */
    public record Encounter(
            double startSeconds,
            double endSeconds,
            GroundPoint at,
            Bounds box,
            List<Enemy> enemies,
            @Nullable Integer range,
            List<Integer> deaths,
            int byOwnSide,
            @Nullable List<Integer> kills) {}

    /** A squad, or those of a side whose squad is unknown or hidden, and where they were. */
    public record Enemy(
            int force, @Nullable Integer squad, @Nullable GroundPoint at) {}

    /**
     * Where enemy fire came from, by the sixteen points of the compass, clockwise from north.
     *
     * @param fire bursts aimed at it, hits and kills; null if the recording has neither shots nor hits
     * @param deaths its members who were killed from there; null if the recording names no attackers
     */
    public record Rose(
            @Nullable List<Integer> fire, @Nullable List<Integer> deaths) {}

    SquadStory with(List<InView> stretches) {
        return new SquadStory(name, force, box, route, strength, contacts, rose, stretches);
    }

    /** A measure of the memory that it takes, as in {@link Analysis#rows}. */
    long rows() {
        long points = route.stream().mapToLong(leg -> 4 + leg.points.size()).sum();
        long enemies = contacts.stream()
                .mapToLong(contact -> 8 + contact.enemies.size())
                .sum();
        long seen = inView == null
                ? 0
                : inView.stream().mapToLong(part -> 5 + part.points.size()).sum();
        return 5 + (points + seen + enemies + strength.size()) / 2;
    }
}
