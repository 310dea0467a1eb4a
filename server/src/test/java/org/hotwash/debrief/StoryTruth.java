package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Cause;

/** Holds each argument of each sentence to the debrief's tables. A message that it has no check for fails. */
final class StoryTruth {
    /** These only join, name or place what other messages say. */
    private static final Pattern WORDS_ONLY = Pattern.compile(
            "unit\\..*|side\\..*|finding\\..*|story\\.(and|comma|semicolon|sentences|text|more|way"
                    + "|kilometres|placed|result\\.soFar|place\\..*|clauses|losses|means|memberOf|within|atOnce|strengths|squads|objectives|move\\.(title|withdrew|flanked)"
                    + "|fight\\.title|contact\\.(title|losses)|friendly\\.(title|unnamed)|capture\\..*|outcome\\.(ends|message)"
                    + "|vehicle\\.(title|ofSide|unused|owned|by|ownSide|allies)|phase\\.(waiting|move|quiet|lull|approach|postsFall|fighting))");

    private final Debrief debrief;
    private final List<Kill> kills;
    private final double start;
    private final double end;

    /** What the sentences are about. */
    private final Object subject;

    private StoryTruth(Debrief debrief, Object subject, List<Kill> kills, double start, double end) {
        this.debrief = debrief;
        this.subject = subject;
        this.kills = kills;
        this.start = start;
        this.end = end;
    }

    static Debrief check(Debrief debrief) {
        new StoryTruth(debrief, debrief, debrief.kills(), debrief.startSeconds(), debrief.endSeconds())
                .check(debrief.result(), debrief.summary());
        for (AgendaItem item : debrief.agenda()) {
            new StoryTruth(debrief, item, pick(debrief.kills(), item.kills()), item.startSeconds(), item.endSeconds())
                    .check(item.title(), item.summary());
        }
        for (Movement move : debrief.movements()) {
            assertThat(move.entities()).hasSize(move.units());
            assertThat(pick(debrief.kills(), move.kills()))
                    .allMatch(kill -> move.entities().contains(kill.victim().entity()));
            new StoryTruth(debrief, move, pick(debrief.kills(), move.kills()), move.startSeconds(), move.endSeconds())
                    .check(move.title(), move.summary());
        }
        checkPhases(debrief);
        return debrief;
    }

    private static void checkPhases(Debrief debrief) {
        double reached = debrief.startSeconds();
        assertThat(debrief.phases()).hasSizeBetween(1, 7);
        for (Phase phase : debrief.phases()) {
            assertThat(phase.startSeconds()).isEqualTo(reached);
            reached = phase.endSeconds();
            List<Kill> kills = debrief.kills().stream()
                    .filter(kill -> kill.seconds() >= phase.startSeconds()
                            && (kill.seconds() < phase.endSeconds() || phase.endSeconds() == debrief.endSeconds()))
                    .toList();
            StoryTruth truth = new StoryTruth(debrief, phase, kills, phase.startSeconds(), phase.endSeconds());
            truth.check(phase.title(), phase.summary());
            assertThat(phase.losses().stream().mapToLong(Phase.Losses::deaths).sum())
                    .isEqualTo(deaths(kills.stream()));
            assertThat(phase.map().losses().stream()
                            .mapToLong(BattleMap.Fallen::deaths)
                            .sum())
                    .isEqualTo(deaths(kills.stream().filter(kill -> kill.at() != null)));
            assertThat(pick(debrief.agenda(), phase.agenda()))
                    .allMatch(item ->
                            item.startSeconds() >= phase.startSeconds() && item.startSeconds() <= phase.endSeconds());
        }
        assertThat(reached).isEqualTo(debrief.endSeconds());
        Map.<Function<Phase, List<Integer>>, List<?>>of(
                        Phase::agenda,
                        debrief.agenda(),
                        Phase::movements,
                        debrief.movements(),
                        Phase::findings,
                        debrief.findings())
                .forEach((own, all) -> assertThat(debrief.phases().stream().flatMap(phase -> own.apply(phase).stream()))
                        .containsExactlyInAnyOrderElementsOf(
                                IntStream.range(0, all.size()).boxed().toList()));
        assertThat(Stream.of(
                                debrief.phases().stream().map(Phase::id),
                                debrief.movements().stream().map(Movement::id),
                                debrief.findings().stream().map(Finding::id),
                                debrief.agenda().stream().map(AgendaItem::id))
                        .flatMap(ids -> ids))
                .doesNotHaveDuplicates();
    }

    private void check(Message... messages) {
        for (Message message : messages) {
            // What is quoted is checked where it comes from.
            boolean quoted = !(subject instanceof AgendaItem)
                    && debrief.agenda().stream().anyMatch(item -> item.summary().equals(message));
            if (quoted
                    || debrief.findings().stream()
                            .anyMatch(finding -> finding.summary().equals(message))) {
                continue;
            }
            if (!WORDS_ONLY.matcher(message.id()).matches()) {
                assertThat(holds(message))
                        .as(
                                "%s (%s) of %s",
                                message, message.id(), subject.getClass().getSimpleName())
                        .isTrue();
            }
            assertThat(message.toString())
                    .doesNotContain("{"
                            + message.arguments().keySet().stream().findFirst().orElse("none"));
            if (!message.id().equals("story.move.went") || subject instanceof Movement) {
                message.arguments().values().stream()
                        .filter(Message.class::isInstance)
                        .forEach(part -> check((Message) part));
            }
        }
    }

    private boolean holds(Message says) {
        Map<String, Object> has = says.arguments();
        return switch (says.id()) {
            case "story.lost" ->
                is(says, "deaths", deaths(of(says)))
                        && is(says, "byOwnSide", deaths(of(says).filter(kill -> kill.cause() == Cause.FRIENDLY)))
                        && is(
                                says,
                                "vehicles",
                                of(says).filter(kill -> kill.victim().vehicle()).count());
            case "story.noLosses" ->
                kills.stream().allMatch(kill -> kill.victim().force() == null);
            case "story.lossesIn" ->
                isDuration(says, Math.max(end, kills.get(kills.size() - 1).seconds()) - start);
            case "story.squadCount" -> number(says, "count") <= squadsOf(says).count() && number(says, "count") > 2;
            case "story.fight.met" ->
                isRange(
                                says,
                                engagement().ranges() == null
                                        ? null
                                        : engagement().ranges().median())
                        && (!has.get("how").equals("firedOn")
                                || kills.stream()
                                        .noneMatch(kill -> kill.cause() == Cause.ENEMY
                                                && Objects.equals(
                                                        kill.victim().force(),
                                                        engagement()
                                                                .sides()
                                                                .get(0)
                                                                .force())));
            case "story.fight.wipedOut" ->
                kills.stream().map(kill -> kill.victim().squad()).distinct().count() >= number(says, "count");
            case "story.contact.struck", "story.contact.fired" ->
                has.get("attacker")
                                .toString()
                                .startsWith(
                                        debrief.nameOf(engagement().firstFire().force()))
                        && engagement().firstFire().seconds() == start;
            case "story.vehicle.lost" ->
                is(says, "aboard", deaths(kills.stream()))
                        && kills.stream()
                                .anyMatch(wreck -> wreck.victim().vehicle()
                                        && has.get("vehicle")
                                                .toString()
                                                .endsWith(wreck.victim().name())
                                        && has.get("fate").toString().matches("crashed|accident")
                                                == (wreck.cause() == Cause.MISHAP));
            case "story.mass.title" -> is(says, "deaths", deaths(of(says)));
            case "story.mass.lost" ->
                is(says, "deaths", kills.size())
                        && is(says, "byOwnSide", deaths(kills.stream().filter(kill -> kill.cause() == Cause.FRIENDLY)));
            case "story.mass.weapon" ->
                is(
                        says,
                        "count",
                        deaths(kills.stream().filter(kill -> has.get("weapon").equals(kill.weapon()))));
            case "story.friendly.killed" ->
                is(says, "count", kills.size())
                        && kills.stream()
                                .allMatch(kill -> kill.cause() == Cause.FRIENDLY
                                        && (debrief.hideKills()
                                                || has.get("attacker")
                                                        .toString()
                                                        .startsWith(
                                                                kill.attacker().name())));
            case "story.outcome.wins", "story.outcome.won" ->
                subject instanceof AgendaItem item
                        ? item.side() != null
                        : has.get("side").toString().equals(debrief.winnerName());
            case "story.result.left", "story.result.leftToo" ->
                is(says, "deaths", deaths(of(says))) && is(says, "alive", strength(says));
            case "story.result.lost" -> is(says, "deaths", deaths(of(says)));
            case "story.result.nobody" ->
                debrief.sides().stream().allMatch(side -> side.units() == 0 || side.side() == Side.CIV);
            case "story.strength" -> is(says, "alive", strength(says));
            case "story.noFighting" -> debrief.engagements().isEmpty();
            case "story.firstContact" ->
                isDuration(says, debrief.engagements().get(0).startSeconds())
                        && has.get("place")
                                .equals(debrief.engagements().get(0).place().phrase());
            case "story.phase.waited" -> isDuration(says, end - start) && end <= debrief.idleSeconds();
            case "story.phase.heavyLosses" -> deaths(of(says)) > deaths(kills.stream()) / 2.5;
            case "story.phase.contested" ->
                debrief.agenda().stream()
                                .filter(item -> item.kind() == AgendaItem.Kind.CAPTURE
                                        && item.startSeconds() >= start
                                        && item.startSeconds() <= end)
                                .count()
                        > 1;
            case "story.ranges" -> {
                List<Integer> ranges = kills.stream()
                        .filter(kill ->
                                kill.cause() == Cause.ENEMY && !kill.victim().vehicle() && kill.range() != null)
                        .map(Kill::range)
                        .sorted()
                        .toList();
                yield isLength(has.get("range"), ranges.get(ranges.size() / 2));
            }
            case "story.took" ->
                debrief.agenda().stream()
                        .anyMatch(item -> item.kind() == AgendaItem.Kind.CAPTURE
                                && item.startSeconds() >= start
                                && item.startSeconds() <= end
                                && named(says).anyMatch(force -> Objects.equals(force, item.force())));
            case "story.postsLost" -> {
                long drawn = (subject instanceof Phase phase ? Stream.of(phase) : debrief.phases().stream())
                        .flatMap(phase -> phase.map().positions().stream())
                        .filter(held -> held.fell() && named(says).anyMatch(force -> force == held.force()))
                        .count();
                // A map has room for only so many.
                yield is(says, "count", drawn) || (drawn >= 3 && number(says, "count") > 12);
            }
            case "story.move.went" ->
                movements()
                        .anyMatch(move -> is(says, "units", move.units())
                                && is(says, "vehicles", move.vehicles())
                                && isLength(
                                        has.get("length"),
                                        move.from().spot().distanceTo(move.to().spot()))
                                && isWay(says, move)
                                && has.get("place")
                                        .toString()
                                        .endsWith(move.to().name().toString()));
            case "story.wave", "story.drop" -> isWave(says);
            case "story.move.diedOnTheWay" ->
                is(says, "deaths", kills.size())
                        && is(says, "byEnemy", deaths(kills.stream().filter(kill -> kill.cause() == Cause.ENEMY)));
            case "story.move.diedInTheAir" ->
                leadingParts(movements().filter(move -> move.kind() == Movement.Kind.PARACHUTE))
                        .anyMatch(drops -> {
                            List<Kill> dead = drops.stream()
                                    .flatMap(drop -> pick(debrief.kills(), drop.kills()).stream())
                                    .toList();
                            return is(says, "deaths", dead.size())
                                    && is(
                                            says,
                                            "byEnemy",
                                            deaths(dead.stream().filter(kill -> kill.cause() == Cause.ENEMY)))
                                    && kills.containsAll(dead);
                        });
            default -> throw new AssertionError("nothing checks " + says.id());
        };
    }

    private boolean isWave(Message says) {
        String how = says.arguments().getOrDefault("how", "parachute").toString();
        return leadingParts(movements()
                        .filter(move -> move.kind().name().equalsIgnoreCase(how)
                                && named(says).anyMatch(force -> force == move.force())))
                .anyMatch(moves -> is(
                                says,
                                "units",
                                moves.stream()
                                        .flatMap(move -> move.entities().stream())
                                        .distinct()
                                        .count())
                        && moves.stream()
                                .anyMatch(move -> says.arguments()
                                                .get("place")
                                                .toString()
                                                .endsWith(move.to().name().toString())
                                        && (how.equals("parachute")
                                                || (is(says, "chief", move.units())
                                                        && is(says, "moves", moves.size())
                                                        && isWay(says, move)))));
    }

    /** A phase speaks of all of a side's moves of one kind, and the summary of those that came first. */
    private Stream<List<Movement>> leadingParts(Stream<Movement> moves) {
        return moves
                .sorted(Comparator.comparingDouble(move -> move.kind() == Movement.Kind.HELICOPTER
                        ? move.endSeconds()
                        : (move.startSeconds() + move.endSeconds()) / 2))
                .collect(Collectors.groupingBy(Movement::force))
                .values()
                .stream()
                .flatMap(all -> IntStream.rangeClosed(subject instanceof Debrief ? 1 : all.size(), all.size())
                        .mapToObj(count -> all.subList(0, count)));
    }

    private Stream<Movement> movements() {
        return subject instanceof Movement move
                ? Stream.of(move)
                : (subject instanceof Phase phase ? pick(debrief.movements(), phase.movements()) : debrief.movements())
                        .stream();
    }

    private Engagement engagement() {
        return debrief.engagements().get(((AgendaItem) subject).engagement());
    }

    /** The forces that its {@code side} names. */
    private IntStream named(Message says) {
        List<String> names = namesIn((Message) says.arguments().get("side")).toList();
        return IntStream.range(0, debrief.sides().size()).filter(force -> names.contains(debrief.nameOf(force)));
    }

    private static Stream<String> namesIn(Message list) {
        return list.arguments().containsKey("next")
                ? list.arguments().values().stream().flatMap(part -> namesIn((Message) part))
                : Stream.of(list.toString());
    }

    private Stream<Kill> of(Message says) {
        return named(says)
                .boxed()
                .flatMap(force ->
                        kills.stream().filter(kill -> force.equals(kill.victim().force())));
    }

    private Stream<Debrief.Squad> squadsOf(Message says) {
        List<Integer> squads = subject instanceof Movement move ? move.squads() : ((AgendaItem) subject).squads();
        return pick(debrief.squads(), squads).stream()
                .filter(squad -> named(says).anyMatch(force -> force == squad.force()));
    }

    private long strength(Message says) {
        int point = debrief.charts().seconds().lastIndexOf(end);
        return named(says)
                .map(force -> debrief.charts().sides().get(force).strength().get(point))
                .sum();
    }

    private static boolean isWay(Message says, Movement move) {
        double bearing = Math.toDegrees(Math.atan2(
                move.to().east() - move.from().east(),
                move.to().north() - move.from().north()));
        int point = List.of("n", "ne", "e", "se", "s", "sw", "w", "nw")
                .indexOf(((Message) says.arguments().get("way"))
                        .arguments()
                        .get("point")
                        .toString());
        return Math.abs(Math.IEEEremainder(bearing - 45 * point, 360)) <= 22.51;
    }

    private static boolean isRange(Message says, Integer metres) {
        return metres == null
                ? says.arguments().get("ranged").equals("false")
                : isLength(says.arguments().get("range"), metres);
    }

    private static boolean isLength(Object said, double metres) {
        Message length = (Message) said;
        return Math.abs(number(length, "metres") + 1000 * number(length, "kilometres") - metres)
                <= Math.max(5.01, metres * 0.051);
    }

    private static boolean isDuration(Message says, double seconds) {
        Message time = (Message) says.arguments().get("duration");
        return Math.abs(number(time, "seconds") + 60 * number(time, "minutes") + 3600 * number(time, "hours") - seconds)
                <= (seconds < 90 ? 1 : 30.01);
    }

    private static boolean is(Message says, String argument, long truth) {
        return number(says, argument) == truth;
    }

    private static double number(Message says, String argument) {
        return ((Number) says.arguments().getOrDefault(argument, 0)).doubleValue();
    }

    private static long deaths(Stream<Kill> kills) {
        return kills.filter(kill -> !kill.victim().vehicle()).count();
    }

    private static <T> List<T> pick(List<T> all, List<Integer> indices) {
        return indices.stream().map(all::get).toList();
    }
}
