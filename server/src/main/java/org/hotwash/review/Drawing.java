package org.hotwash.review;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;

/**
 * A mark on the map, shown from one moment to another, both included.
 *
 * @param points an arrow's tail and head, a line's course, an area's outline, or the middle of a text
 * @param text empty unless the shape is a text
 * @param plan whether it is part of the plan, which is shown on request at any moment, and never by its own times
 */
public record Drawing(
        String id,
        Shape shape,
        Colour colour,
        List<MapPoint> points,
        String text,
        @JsonProperty(required = true) long fromMs,
        @JsonProperty(required = true) long toMs,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean plan,
        String owner)
        implements Note {
    private static final int MAX_POINTS = 300;
    private static final int MAX_TEXT = 120;

    public enum Shape {
        @JsonProperty("arrow")
        ARROW(2, 2),
        @JsonProperty("line")
        LINE(2, MAX_POINTS),
        @JsonProperty("area")
        AREA(3, MAX_POINTS),
        @JsonProperty("text")
        TEXT(1, 1);

        private final int fewestPoints;
        private final int mostPoints;

        Shape(int fewestPoints, int mostPoints) {
            this.fewestPoints = fewestPoints;
            this.mostPoints = mostPoints;
        }
    }

    /** Each is bright, and is drawn over a dark outline, so that it shows on any map. */
    public enum Colour {
        @JsonProperty("yellow")
        YELLOW(0xffd23f),
        @JsonProperty("red")
        RED(0xff5d5d),
        @JsonProperty("blue")
        BLUE(0x54b4ff),
        @JsonProperty("green")
        GREEN(0x5fdc7c),
        @JsonProperty("white")
        WHITE(0xffffff);

        private final int rgb;

        Colour(int rgb) {
            this.rgb = rgb;
        }

        public int rgb() {
            return rgb;
        }
    }

    public Drawing {
        InputChecks.id(id);
        InputChecks.length("owner", owner, InputChecks.MAX_ID);
        InputChecks.require(shape != null, "shape must be arrow, line, area or text");
        InputChecks.require(colour != null, "colour must be yellow, red, blue, green or white");
        InputChecks.require(
                points.size() >= shape.fewestPoints
                        && points.size() <= shape.mostPoints
                        && points.stream().allMatch(Objects::nonNull),
                "points must hold from " + shape.fewestPoints + " to " + shape.mostPoints + " places for this shape");

        InputChecks.require(
                text.isBlank() != (shape == Shape.TEXT), "a text needs words, and no other shape may have them");
        InputChecks.require(fromMs <= toMs, "toMs lies before fromMs");
        points = List.copyOf(points);
    }

    @Override
    public void requireShortEnough() {
        InputChecks.length("text", text, MAX_TEXT);
    }

    @Override
    public Drawing ownedBy(String newOwner) {
        return new Drawing(id, shape, colour, points, text, fromMs, toMs, plan, newOwner);
    }
}
