package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.Life;
import org.hotwash.mission.Side;

/** The whole battle in a few sentences. Each is left out where the data does not bear it out. */
record BattleSummary(Forces roster, List<Topic> topics, Combat combat, boolean hideKills) {
    private static final int SHORTEST_ADVANCE = 700;
    /** Fewer deaths than this make no trend, and no vehicle famous. */
    private static final int NOTABLE = 5;

    String tell() {
        return Stream.of(opening(), advance(), heaviest(), deadliestVehicle(), turn(), toll(), ending())
                .flatMap(Optional::stream)
                .map(Phrases::sentence)
                .collect(Collectors.joining(" "));
    }

    private Optional<String> opening() {
        if (weightiest(AgendaItem.Kind.ENGAGEMENT).isEmpty()) {
            return Optional.of("No fighting between the sides was found");
        }
        return weightiest(AgendaItem.Kind.FIRST_CONTACT)
                .map(contact -> "First contact came after " + Phrases.duration(contact.start) + ", "
                        + requireNonNull(contact.place).phrase());
    }

    /** One side was already near where the fighting would be when the sides met, and the other was not. */
    private Optional<String> advance() {
        PointSpread field = new PointSpread();
        List<GroundPoint> losses = Casualty.spotsOf(
                combat.casualties.stream()
                        .filter(death -> death.isDeath() && death.isHostile())
                        .toList(),
                0);
        losses.forEach(field::add);
        List<SideTally> main = mainSides();
        if (main.size() < 2
                || losses.size() < NOTABLE
                || !combat.positionsAtContact.keySet().containsAll(main)) {
            return Optional.empty();
        }
        Function<SideTally, GroundPoint> position = side -> requireNonNull(combat.positionsAtContact.get(side));
        ToDoubleFunction<SideTally> distance = side -> position.apply(side).distanceTo(field.centre());
        SideTally far = Collections.max(main, Comparator.comparingDouble(distance));
        SideTally near = main.get(1 - main.indexOf(far));
        return distance.applyAsDouble(far) < Math.max(SHORTEST_ADVANCE, 2 * distance.applyAsDouble(near))
                ? Optional.empty()
                : Optional.of(far.name + " advanced from the " + Phrases.way(field.centre(), position.apply(far))
                        + " onto ground that " + near.name + " already held");
    }

    private Optional<String> heaviest() {
        return weightiest(AgendaItem.Kind.ENGAGEMENT)
                .filter(fight -> topics.stream().anyMatch(other -> other.kind == fight.kind && !other.equals(fight)))
                .map(fight -> "The heaviest fighting "
                        + (Objects.equals(fight.engagement, 0)
                                ? "came first"
                                : "began after " + Phrases.duration(fight.start))
                        + ", " + requireNonNull(fight.place).phrase());
    }

    private Optional<String> deadliestVehicle() {
        return Casualty.killsByVehicle(combat.casualties).entrySet().stream()
                .filter(vehicle -> !hideKills && vehicle.getValue().size() >= NOTABLE)
                .max(Comparator.comparingInt(vehicle -> vehicle.getValue().size()))
                .map(vehicle -> requireNonNull(requireNonNull(vehicle.getValue().get(0).attacker).side).name
                        + "'s " + vehicle.getKey().assignment().profile.name() + " killed "
                        + vehicle.getValue().size()
                        + (vehicle.getKey().life == Life.DEAD ? " before it was lost" : ""));
    }

    /** The last moment at which the side that suffered most had lost no more than the other. */
    private Optional<String> turn() {
        List<SideTally> main = mainSides();
        if (main.size() < 2) {
            return Optional.empty();
        }
        int worse = 0;
        int better = 0;
        int level = 0;
        double levelUntil = 0;
        for (Casualty death : combat.casualties) {
            if (death.isDeath() && main.contains(requireNonNull(death.victim.side))) {
                if (worse == better) {
                    level = worse;
                    levelUntil = death.seconds;
                }
                worse += main.get(0).equals(death.victim.side) ? 1 : 0;
                better += main.get(1).equals(death.victim.side) ? 1 : 0;
            }
        }
        return level < NOTABLE || worse - better < NOTABLE
                ? Optional.empty()
                : Optional.of(
                        "After " + Phrases.duration(levelUntil) + " each side had lost " + level + "; from then on "
                                + main.get(0).name + " lost " + (worse - level) + " to "
                                + main.get(1).name + "'s " + (better - level));
    }

    private Optional<String> toll() {
        String losses = SideLabels.lossesOf(combat.casualties);
        return losses.isEmpty() ? Optional.empty() : Optional.of("In all, " + losses);
    }

    private Optional<String> ending() {
        return weightiest(AgendaItem.Kind.OUTCOME)
                .map(outcome -> outcome.side == null
                        ? "It ended with the message “" + outcome.summary + "”"
                        : outcome.side.name + " won");
    }

    /** The side that lost most, and the one of its enemies that did. */
    private List<SideTally> mainSides() {
        List<SideTally> byDeaths = roster.sides.stream()
                .filter(side ->
                        !side.tally.entities.isEmpty() && (side.side != Side.CIV || !side.tally.engagements.isEmpty()))
                .sorted(Comparator.comparingInt(side -> -side.tally.deaths.size()))
                .toList();
        return byDeaths.stream()
                .filter(side -> side.equals(byDeaths.get(0)) || !roster.areAllies(side, byDeaths.get(0), 0))
                .limit(2)
                .toList();
    }

    private Optional<Topic> weightiest(AgendaItem.Kind kind) {
        return topics.stream()
                .filter(topic -> topic.kind == kind)
                .max(Comparator.comparingDouble(topic -> topic.weight));
    }
}
