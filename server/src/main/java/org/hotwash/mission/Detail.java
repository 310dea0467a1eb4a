package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an {@link Event} is about. Entities are named by id, factions by key, and null means unknown. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Detail {

    Set<String> TYPES = typesOf(Detail.class);

    private static Set<String> typesOf(Class<?> family) {
        return Stream.of(Detail.class.getPermittedSubclasses())
                .filter(family::isAssignableFrom)
                .map(type -> type.getAnnotation(JsonTypeName.class).value())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** A hit or a kill. Victim and attacker may each be a unit or a vehicle. */
    interface Attack {
        int victim();

        @Nullable
        Integer attacker();

        String weapon();

        @Nullable
        Integer distance();

        String magazine();

        /** The name of the vehicle whose weapon it was, where the game gives that. */
        String mount();
    }

    /** An event that names a player, whose name and UID a package keeps apart from it. */
    interface Personal {
        Set<String> TYPES = typesOf(Personal.class);

        String name();

        String uid();
    }

    /** A change to the marker with this id. */
    interface MarkerChange {
        String id();
    }

    /** A state that holds until the next of the same subject. It outlasts a pause, and goes on into a next part. */
    interface Standing {
        Set<String> TYPES = typesOf(Standing.class);

        List<String> subject();

        /** False if it leaves nothing to remember of its subject. */
        default boolean holds() {
            return true;
        }

        /** The same state, without the news of how it came about. */
        default Detail restated() {
            return (Detail) this;
        }
    }

    @JsonTypeName("killed")
    record Killed(
            @JsonProperty(required = true) int victim,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer distance,
            String magazine,
            String mount)
            implements Detail, Attack {
        public Killed(int victim, @Nullable Integer attacker, String weapon, @Nullable Integer distance) {
            this(victim, attacker, weapon, distance, "", "");
        }
    }

    /** The part is where it landed, such as {@code head} or {@code engine}. */
    @JsonTypeName("hit")
    record Hit(
            @JsonProperty(required = true) int victim,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer distance,
            String part,
            String magazine,
            String mount)
            implements Detail, Attack {
        public Hit(int victim, @Nullable Integer attacker, String weapon, @Nullable Integer distance, String part) {
            this(victim, attacker, weapon, distance, part, "", "");
        }

        public Hit(int victim, @Nullable Integer attacker, String weapon, @Nullable Integer distance) {
            this(victim, attacker, weapon, distance, "");
        }
    }

    /** The kind is what was done, such as {@code bandage}, and the item is the game's name for what was used. */
    @JsonTypeName("treated")
    record Treated(
            @JsonProperty(required = true) int patient,
            @Nullable Integer medic,
            String kind,
            String item) implements Detail {}

    /** A shot, from its muzzle to where it ended. */
    @JsonTypeName("fired")
    record Shot(
            @JsonProperty(required = true) int shooter,
            String weapon,
            @Nullable Position origin,
            @Nullable Position target)
            implements Detail {}

    /** The game knows that it misses some of this unit's shots, so they cannot be counted. */
    @JsonTypeName("unheard")
    record Unheard(@JsonProperty(required = true) int shooter) implements Detail, Standing {
        @Override
        public List<String> subject() {
            return List.of("unheard", Integer.toString(shooter));
        }
    }

    @JsonTypeName("explosion")
    record Explosion(
            @JsonProperty(required = true) Position position,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer radius)
            implements Detail {}

    /**
     * News of something thrown, launched or placed. Each piece of news stands alone, and adds to the path.
     *
     * @param kind {@code grenade}, {@code smoke}, {@code flare}, {@code rocket}, {@code shell} or {@code mine}
     * @param state at the path's end: {@code flying}, {@code resting}, {@code exploded} or {@code gone}
     * @param source the marker that stood for it in an imported file
     */
    @JsonTypeName("projectile")
    record Projectile(
            @JsonProperty(required = true) String id,
            String kind,
            @Nullable Integer owner,
            String weapon,
            String colour,
            @JsonProperty(required = true) String state,
            List<Waypoint> path,
            @Nullable Source source)
            implements Detail, Standing {
        public static final String FLYING = "flying";
        public static final String RESTING = "resting";
        public static final int MOST_WAYPOINTS = 256;

        /** Its time counts back from the event's, so it stays right when a pause or a new part moves the event. */
        @JsonFormat(shape = JsonFormat.Shape.ARRAY)
        public record Waypoint(
                @JsonProperty(required = true) int msBefore,
                @JsonProperty(required = true) int east,
                @JsonProperty(required = true) int north,
                @JsonProperty(required = true) int up) {
            public Position position() {
                return new Position(east, north, up);
            }
        }

        public record Source(String icon, String text, String colour) {}

        public Projectile(
                String id,
                String kind,
                @Nullable Integer owner,
                String weapon,
                String colour,
                String state,
                List<Waypoint> path) {
            this(id, kind, owner, weapon, colour, state, path, null);
        }

        public Projectile {
            if (path.isEmpty() || path.size() > MOST_WAYPOINTS) {
                throw new IllegalArgumentException("a path needs 1 to " + MOST_WAYPOINTS + " points");
            }
            int latest = Integer.MAX_VALUE;
            for (Waypoint point : path) {
                if (point == null || point.msBefore() < 0 || point.msBefore() > latest) {
                    throw new IllegalArgumentException(
                            "a path must run from its oldest point to its newest, and end by the event's time");
                }
                latest = point.msBefore();
            }
            path = path.stream()
                    .map(point -> at(point.msBefore(), point.position()))
                    .toList();
        }

        public static Waypoint at(int msBefore, Position position) {
            return new Waypoint(msBefore, position.east(), position.north(), position.up());
        }

        @Override
        public List<String> subject() {
            return List.of("projectile", id);
        }

        @Override
        public boolean holds() {
            return state.equals(RESTING);
        }

        @Override
        public Detail restated() {
            return new Projectile(
                    id,
                    kind,
                    owner,
                    weapon,
                    colour,
                    state,
                    List.of(at(0, path.get(path.size() - 1).position())),
                    source);
        }
    }

    /**
     * What a Game Master or Zeus did. The name and UID are theirs.
     *
     * @param target the entity that it was done to
     * @param text the game's name for what was placed or acted on
     */
    @JsonTypeName("gameMaster")
    record GameMaster(
            String name,
            String uid,
            @JsonProperty(required = true) String action,
            @Nullable Integer target,
            String text,
            @Nullable Position position)
            implements Detail, Personal {}

    @JsonTypeName("connected")
    record Connected(String name, String uid) implements Detail, Personal {}

    @JsonTypeName("disconnected")
    record Disconnected(String name, String uid) implements Detail, Personal {}

    @JsonTypeName("chat")
    record Chat(String name, String uid, String channel, String text) implements Detail, Personal {}

    /**
     * The whole state of an objective of a kind such as {@code sector}, {@code flag} or {@code base}.
     *
     * @param faction who contests it, if it is contested; else who has it
     * @param id empty in older sources, where the kind and the name tell objectives apart
     * @param holder who has it while it is contested
     * @param held the faction had it already, so this is no capture
     * @param capturer the name of whoever took it
     */
    @JsonTypeName("objective")
    record Objective(
            String kind,
            String name,
            String faction,
            String colour,
            boolean contested,
            @Nullable Position position,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String id,
            String holder,
            @Nullable Integer radius,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean headquarters,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean held,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean removed,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String capturer)
            implements Detail, Standing {
        public Objective(
                String kind,
                String name,
                String faction,
                String colour,
                boolean contested,
                @Nullable Position position,
                String id,
                String holder,
                @Nullable Integer radius,
                boolean headquarters,
                boolean held,
                boolean removed) {
            this(kind, name, faction, colour, contested, position, id, holder, radius, headquarters, held, removed, "");
        }

        public Objective(
                String kind,
                String name,
                String faction,
                String colour,
                boolean contested,
                @Nullable Position position) {
            this(kind, name, faction, colour, contested, position, "", "", null, false, false, false);
        }

        /** Whether the faction has just taken it. */
        public boolean captures() {
            return !contested && !held && !removed;
        }

        @Override
        public List<String> subject() {
            return id.isEmpty() ? List.of("objective", kind, name) : List.of("objective", id);
        }

        @Override
        public boolean holds() {
            return !removed;
        }

        @Override
        public Detail restated() {
            return new Objective(
                    kind,
                    name,
                    faction,
                    colour,
                    contested,
                    position,
                    id,
                    holder,
                    radius,
                    headquarters,
                    !contested,
                    removed);
        }
    }

    /**
     * The whole state of a task.
     *
     * @param state {@code open}, {@code assigned}, {@code succeeded}, {@code failed}, {@code cancelled} or {@code removed}
     * @param factions whose task it is; empty for everyone
     */
    @JsonTypeName("task")
    record Task(
            @JsonProperty(required = true) String id,
            String title,
            String text,
            @JsonProperty(required = true) String state,
            List<String> factions,
            @Nullable Position position)
            implements Detail, Standing {
        public Task {
            factions = factions.stream().filter(Objects::nonNull).toList();
        }

        @Override
        public List<String> subject() {
            return List.of("task", id);
        }

        @Override
        public boolean holds() {
            return !state.equals("removed");
        }
    }

    /** A faction's tickets or points, or whatever else the name says. */
    @JsonTypeName("counter")
    record Counter(
            @JsonProperty(required = true) String name,
            String faction,
            @JsonProperty(required = true) int value) implements Detail, Standing {
        @Override
        public List<String> subject() {
            return List.of("counter", name, faction);
        }
    }

    /** How the mission ended. The winner is a faction, or empty. The reason is a word such as {@code timeLimit}. */
    @JsonTypeName("outcome")
    record Outcome(String winner, String message, String reason) implements Detail {
        public Outcome(String winner, String message) {
            this(winner, message, "");
        }
    }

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

    /** The mission has reached a stage: "lobby", "briefing", "game" or "debriefing". */
    @JsonTypeName("phase")
    record Phase(@JsonProperty(required = true) String name) implements Detail, Standing {
        public static final String GAME = "game";
        public static final String DEBRIEFING = "debriefing";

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
     * @param symbol what a military marker shows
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
            @Nullable Integer author,
            @Nullable Symbol symbol)
            implements Detail, MarkerChange {

        /** In the words of APP-6, such as {@code hostile}, {@code land} and {@code infantry}. */
        public record Symbol(String identity, String dimension, List<String> types) {
            public Symbol {
                types = types.stream().filter(Objects::nonNull).toList();
            }
        }

        public Marker {
            points = List.copyOf(points);
        }

        public Marker(
                String id,
                String shape,
                String icon,
                String text,
                String colour,
                String brush,
                Position position,
                List<Position> points,
                int bearing,
                @Nullable Integer width,
                @Nullable Integer height,
                @Nullable Integer alpha,
                String faction,
                @Nullable Integer author) {
            this(
                    id, shape, icon, text, colour, brush, position, points, bearing, width, height, alpha, faction,
                    author, null);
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
                    author,
                    symbol);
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
