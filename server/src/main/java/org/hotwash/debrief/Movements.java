package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** Picks the columns that are worth telling, and tells them. */
record Movements(Gazetteer gazetteer, Manoeuvres manoeuvres) {
    /** A movement, with what the story needs of it. */
    record Found(Movement movement, Column column, Message sentence, double weight) {
        /** The moment that decides its phase: a landing, or the middle of any other move. */
        double peak() {
            return movement.kind() == Movement.Kind.HELICOPTER
                    ? movement.endSeconds()
                    : (movement.startSeconds() + movement.endSeconds()) / 2;
        }
    }

    private static final int FEWEST = 3;
    private static final int FEWEST_ON_FOOT = 4;
    private static final int FEWEST_LOOSE = 6;
    private static final double SHORTEST_MARCH = 300;
    private static final double SHORTEST_RIDE = 500;

    private static final int LARGEST_CREW = 4;
    private static final double BAILING_SECONDS = 30;

    /** People go to and fro while they fetch gear and vehicles. */
    private static final double SHORTEST_BEFORE_THE_START = 800;

    /** The list has room for this many, and for one more every two minutes. */
    private static final int ROOM = 30;

    private static final double SECONDS_FOR_ONE_MORE = 120;

    /** In order of time. */
    List<Found> of(List<Leg> legs, double idleSeconds, double duration) {
        int room = ROOM + (int) (duration / SECONDS_FOR_ONE_MORE);
        AgendaIds ids = new AgendaIds();
        IdentityHashMap<Column, Optional<Manoeuvres.Found>> known = new IdentityHashMap<>();
        return columnsOf(legs).stream()
                .filter(column -> isWorthTelling(column, true)
                        && (column.end() > idleSeconds || column.guide().metres() >= SHORTEST_BEFORE_THE_START))
                .sorted(Comparator.comparingDouble(column -> -weightOf(column)))
                .filter(column -> isWorthTelling(
                        column, known.computeIfAbsent(column, manoeuvres::of).isPresent()))
                .limit(room)
                .sorted(Comparator.comparingDouble(Column::start))
                .map(column -> tell(column, requireNonNull(known.get(column)).orElse(null), ids))
                .toList();
    }

    private static List<Column> columnsOf(List<Leg> legs) {
        // The crew that flies on is no part of a landing.
        List<Column> columns = new ArrayList<>();
        List<Column> parties = new ArrayList<>();
        for (Column column : Column.of(legs.stream()
                .filter(leg -> leg.mode() != Trail.Mode.HELICOPTER || leg.dismounted())
                .toList())) {
            boolean small = column.kind() == Movement.Kind.FOOT
                    && column.legs().size() < FEWEST
                    && column.guide().metres() >= SHORTEST_MARCH;
            (small ? parties : columns).add(column);
        }
        // Paratroopers land far apart, and go on in ones and twos.
        Column.flowsOf(
                        parties,
                        (leg, guide) -> Math.min(leg.end(), guide.end()) - Math.max(leg.start(), guide.start())
                                > (leg.end() - leg.start()) / 2)
                .stream()
                .filter(flow -> flow.units().size() >= FEWEST_LOOSE)
                .forEach(columns::add);
        return columns;
    }

    private static boolean isWorthTelling(Column column, boolean manoeuvred) {
        Movement.Kind kind = column.kind();
        int units = column.units().size();
        if (kind == Movement.Kind.FOOT) {
            return manoeuvred
                    ? units >= FEWEST
                    : units >= FEWEST_ON_FOOT && column.guide().metres() >= SHORTEST_MARCH;
        } else if (kind == Movement.Kind.PARACHUTE) {
            return column.legs().stream().filter(leg -> !bailedOut(leg, units)).count() >= FEWEST;
        }
        return kind != null && units >= FEWEST && (manoeuvred || column.guide().metres() >= SHORTEST_RIDE);
    }

    /** The aircraft was hit, or a few left it with nobody to fly it. */
    private static boolean bailedOut(Leg jump, int party) {
        TrackedEntity aircraft = jump.vehicle();
        return aircraft != null
                && (Math.abs(aircraft.killedAt - jump.start()) <= BAILING_SECONDS
                        || (party <= LARGEST_CREW && aircraft.crewedAt - jump.start() <= BAILING_SECONDS));
    }

    static double weightOf(Column column) {
        double means = switch (column.guide().mode()) {
            case PARACHUTE -> 4;
            case HELICOPTER, BOAT -> 2.5;
            case FOOT -> 1.2;
            case VEHICLE, PLANE -> 1;
        };
        double players =
                column.legs().stream().filter(leg -> leg.who().person != null).count();
        // The AI's patrols matter less than what people chose to do.
        return means
                * (players + column.legs().size())
                / 2
                * Math.sqrt(Math.min(3, column.from().distanceTo(column.to()) / 1_000 + 0.1));
    }

    private Found tell(Column column, Manoeuvres.@Nullable Found manoeuvre, AgendaIds ids) {
        Movement.Kind kind = requireNonNull(column.kind());
        String how = kind.name().toLowerCase(Locale.ROOT);
        SideTally side = column.side();
        Set<TrackedEntity> units = column.units();
        List<GroundPoint> path = column.path();
        Place to = gazetteer.placeOf(column.to());
        boolean dismounted = column.legs().stream().filter(Leg::dismounted).count() * 2
                > column.legs().size();
        int vehicles = (int) column.legs().stream()
                .map(Leg::vehicle)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        List<Casualty> dead = column.dead();
        Message squads = SideLabels.squadsOf(side, column.squads());
        Message title = Message.of("story.move.title", "squads", squads)
                .with("how", manoeuvre == null ? how : manoeuvre.kind().name().toLowerCase(Locale.ROOT))
                .with("place", placeOf(manoeuvre == null ? kind : Movement.Kind.FOOT, to, column.loose()));
        List<Message> sentences = new ArrayList<>();
        sentences.add(Message.of("story.move.went", "squads", squads)
                .with("how", kind == Movement.Kind.CONVOY && dismounted ? "dismounted" : column.loose() ? "loose" : how)
                .with("units", units.size())
                .with("vehicles", vehicles)
                .with("length", Phrases.length(column.from().distanceTo(column.to())))
                .with("way", Phrases.way(column.from(), column.to()))
                .with("place", placeOf(kind, to, column.loose()))
                .with("manoeuvre", manoeuvre == null ? "" : manoeuvre.clause()));
        if (!dead.isEmpty()) {
            sentences.add(deadOnTheWay(kind, dead));
        }
        Movement movement = new Movement(
                ids.next(how, column.start()),
                kind,
                manoeuvre == null ? null : manoeuvre.kind(),
                dismounted,
                side.side,
                side.row(),
                units.size(),
                vehicles,
                SquadTally.indicesOf(column.squads()),
                units.stream().map(TrackedEntity::id).sorted().toList(),
                column.start(),
                column.end(),
                gazetteer.placeOf(column.from()),
                to,
                path,
                Gazetteer.boxOf(
                        kind == Movement.Kind.PARACHUTE
                                ? column.legs().stream().map(Leg::to).toList()
                                : path),
                Casualty.indicesOf(dead),
                title,
                Phrases.paragraph(sentences));
        return new Found(movement, column, sentences.get(0), weightOf(column) * (manoeuvre == null ? 1 : 2));
    }

    /** One lands at a place, and goes to one or towards it. */
    static Message placeOf(Movement.Kind kind, Place place, boolean roughly) {
        if (kind == Movement.Kind.PARACHUTE || kind == Movement.Kind.HELICOPTER) {
            return place.phrase();
        }
        return Message.of(
                        place.name().equals(place.phrase()) ? "story.place.toPoint" : "story.place.to",
                        "name",
                        place.name())
                .with("roughly", String.valueOf(roughly));
    }

    static Message deadOnTheWay(Movement.Kind kind, List<Casualty> dead) {
        return Message.of(
                        kind == Movement.Kind.PARACHUTE ? "story.move.diedInTheAir" : "story.move.diedOnTheWay",
                        "deaths",
                        dead.size())
                .with("byEnemy", dead.stream().filter(Casualty::isHostile).count());
    }
}
