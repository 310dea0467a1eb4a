package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an {@link Event} is about. Entities are named by id, factions by key, and null means unknown. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Detail {

    /** A hit or a kill. Victim and attacker may each be a unit or a vehicle. */
    interface Attack {
        int victim();

        @Nullable
        Integer attacker();

        String weapon();

        @Nullable
        Integer distance();
    }

    /** An event that names a player, whose name and UID a package keeps apart from it. */
    interface Personal {
        Set<String> TYPES = Stream.of(Detail.class.getPermittedSubclasses())
                .filter(Personal.class::isAssignableFrom)
                .map(type -> type.getAnnotation(JsonTypeName.class).value())
                .collect(Collectors.toUnmodifiableSet());

        String name();

        String uid();
    }

    /** A change to the marker with this id. */
    interface MarkerChange {
        String id();
    }

    /** A state that holds until the next of the same subject. It outlasts a pause, and goes on into a next part. */
    interface Standing {
        List<String> subject();
    }

    @JsonTypeName("killed")
    record Killed(
            @JsonProperty(required = true) int victim,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer distance)
            implements Detail, Attack {}

    @JsonTypeName("hit")
    record Hit(
            @JsonProperty(required = true) int victim,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer distance)
            implements Detail, Attack {}

    /** A shot, from its muzzle to where it ended. */
    @JsonTypeName("fired")
    record Shot(
            @JsonProperty(required = true) int shooter,
            String weapon,
            @Nullable Position origin,
            @Nullable Position target)
            implements Detail {}

    @JsonTypeName("explosion")
    record Explosion(
            @JsonProperty(required = true) Position position,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer radius)
            implements Detail {}

    @JsonTypeName("connected")
    record Connected(String name, String uid) implements Detail, Personal {}

    @JsonTypeName("disconnected")
    record Disconnected(String name, String uid) implements Detail, Personal {}

    @JsonTypeName("chat")
    record Chat(String name, String uid, String channel, String text) implements Detail, Personal {}

    /** A faction has taken, or contests, an objective of a kind such as {@code sector}, {@code flag} or {@code base}. */
    @JsonTypeName("objective")
    record Objective(
            String kind,
            String name,
            String faction,
            String colour,
            boolean contested,
            @Nullable Position position) implements Detail {}

    /** How the mission ended. The winner is a faction, or empty. */
    @JsonTypeName("outcome")
    record Outcome(String winner, String message) implements Detail {}

    /** Two factions are allied, or else hostile, from now on. */
    @JsonTypeName("relation")
    record Relation(
            @JsonProperty(required = true) String faction,
            @JsonProperty(required = true) String other,
            @JsonProperty(required = true) boolean allied)
            implements Detail, Standing {
        @Override
        public List<String> subject() {
            return Stream.concat(
                            Stream.of("relation"), Stream.of(faction, other).sorted())
                    .toList();
        }
    }

    /** The mission has reached a stage: {@code lobby}, {@code briefing}, {@code game} or {@code debriefing}. */
    @JsonTypeName("phase")
    record Phase(@JsonProperty(required = true) String name) implements Detail, Standing {
        public static final String GAME = "game";

        @Override
        public List<String> subject() {
            return List.of("phase");
        }
    }

    /** A line of text from the mission's scripts. */
    @JsonTypeName("note")
    record Note(String text) implements Detail {}

    /** The date in the game, and how many times faster than real time it runs. */
    @JsonTypeName("clock")
    record GameClock(
            @JsonProperty(required = true) LocalDateTime date,
            @Nullable Double multiplier) implements Detail {
        public GameClock {
            if (date.getYear() < 0 || date.getYear() > 9999 || (multiplier != null && !Double.isFinite(multiplier))) {
                throw new IllegalArgumentException("a clock needs a year from 0 to 9999 and a finite multiplier");
            }
        }
    }

    @JsonTypeName("fps")
    record FrameRate(@JsonProperty(required = true) double fps) implements Detail {}

    /**
     * Creates a marker, or replaces it whole.
     *
     * @param shape {@code icon}, {@code rectangle}, {@code ellipse} or {@code line}
     * @param points a line's vertices
     * @param width an area's half-extent, or an icon's scale in hundredths
     * @param alpha opacity in hundredths
     * @param faction who sees it; empty for everyone
     */
    @JsonTypeName("marker")
    record Marker(
            @JsonProperty(required = true) String id,
            String shape,
            String icon,
            String text,
            String colour,
            String brush,
            @JsonProperty(required = true) Position position,
            List<Position> points,
            int bearing,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer alpha,
            String faction,
            @Nullable Integer author)
            implements Detail, MarkerChange {

        public Marker {
            points = List.copyOf(points);
        }

        /** What a change makes of a marker. Null is a marker that is not there. */
        public static @Nullable Marker after(@Nullable Marker old, MarkerChange change) {
            if (change instanceof MarkerMoved move) {
                return old == null ? null : old.after(move);
            }
            return change instanceof Marker replacement ? replacement : null;
        }

        /** A move, if that is all that sets it apart from the old one. Otherwise the marker itself. */
        public Detail asChangeFrom(@Nullable Marker old) {
            MarkerMoved move = new MarkerMoved(id, position, bearing);
            return old != null && old.after(move).equals(this) ? move : this;
        }

        public Marker after(MarkerMoved move) {
            Integer turned = move.bearing();
            return new Marker(
                    id,
                    shape,
                    icon,
                    text,
                    colour,
                    brush,
                    move.position(),
                    points,
                    turned == null ? bearing : turned,
                    width,
                    height,
                    alpha,
                    faction,
                    author);
        }
    }

    @JsonTypeName("markerMoved")
    record MarkerMoved(
            @JsonProperty(required = true) String id,
            @JsonProperty(required = true) Position position,
            @Nullable Integer bearing)
            implements Detail, MarkerChange {}

    @JsonTypeName("markerRemoved")
    record MarkerRemoved(@JsonProperty(required = true) String id) implements Detail, MarkerChange {}

    /** An event that Hotwash does not interpret, with its values as they came. */
    @JsonTypeName("other")
    record Other(String name, List<JsonNode> values) implements Detail {}
}
