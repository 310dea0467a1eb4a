package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hotwash.debrief.PersonStory.Highlight;
import org.hotwash.debrief.PersonStory.Kind;
import org.hotwash.debrief.PersonStory.Moment;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/** Chooses the few stretches of a player's operation that are worth watching: how they came, fought and ended. */
final class PersonHighlights {
    private static final int MOST_FIGHTS = 6;

    /** Moments belong together if they are this close, up to a stretch that plays in real time or twice as fast. */
    private static final double GAP_SECONDS = 20;

    private static final double LONGEST_SECONDS = 45;

    /** A kill from this far, in metres, weighs as much as two. */
    private static final double FAR = 600;

    private final Debrief.Player row;
    private final PersonWords words;
    private final Debrief debrief;
    private final List<Lifetime> lives;
    private final List<Leg> moves;

    /** The weightiest first. */
    private final List<List<Moment>> fights;

    PersonHighlights(
            Debrief.Player row,
            PersonWords words,
            Debrief debrief,
            List<Lifetime> lives,
            List<Moment> moments,
            List<Leg> moves) {
        this.row = row;
        this.words = words;
        this.debrief = debrief;
        this.lives = lives;
        this.moves = moves;
        fights = runsOf(moments).stream()
                .sorted(Comparator.comparing((List<Moment> run) -> run.stream().noneMatch(this::isLastDeath))
                        .thenComparingDouble(
                                run -> -run.stream().mapToDouble(this::weightOf).sum()))
                .limit(MOST_FIGHTS)
                .toList();
    }

    List<Highlight> all() {
        Stream<Highlight> arrival = moves.stream()
                .filter(leg -> leg.start() < lives.get(0).end())
                .flatMap(this::untilFighting)
                .max(PersonWords.MOST_TELLING)
                .map(this::highlightOf)
                .stream();
        return Stream.concat(arrival, fights.stream().map(this::highlightOf))
                .sorted(Comparator.comparingDouble(Highlight::startSeconds))
                .toList();
    }

    /** So that no stretch is played twice. */
    private Stream<Leg> untilFighting(Leg leg) {
        double end = fights.stream()
                .filter(run -> run.get(run.size() - 1).seconds() >= leg.start())
                .mapToDouble(run -> run.get(0).seconds() - GAP_SECONDS)
                .reduce(leg.end(), Math::min);
        return end > leg.start()
                ? Stream.of(leg.between(leg.start(), end)).filter(PersonStories::isWorthTelling)
                : Stream.empty();
    }

    double peakSeconds() {
        if (fights.isEmpty()) {
            return lives.isEmpty()
                    ? debrief.idleSeconds()
                    : lives.get(lives.size() - 1).end();
        }
        return chiefOf(fights.get(0)).seconds();
    }

    private static List<List<Moment>> runsOf(List<Moment> moments) {
        List<List<Moment>> runs = new ArrayList<>();
        List<Moment> run = List.of();
        for (Moment moment : moments) {
            if (moment.kind() == Kind.MOVE) {
                continue;
            }
            if (run.isEmpty()
                    || moment.seconds() - run.get(0).seconds() > LONGEST_SECONDS
                    || moment.seconds() - run.get(run.size() - 1).seconds() > GAP_SECONDS) {
                run = new ArrayList<>();
                runs.add(run);
            }
            run.add(moment);
        }
        return runs;
    }

    private boolean isLastDeath(Moment moment) {
        List<Integer> deaths = row.figures().moments().deaths();
        return moment.kind() == Kind.DEATH && deaths.get(deaths.size() - 1).equals(moment.index());
    }

    private double weightOf(Moment moment) {
        return switch (moment.kind()) {
            case KILL -> {
                Kill kill = debrief.kills().get(requireNonNull(moment.index()));
                yield kill.cause() != Cause.ENEMY
                        ? 0.2
                        : (kill.victim().vehicle() ? 2 : 1)
                                + Math.min(1, Objects.requireNonNullElse(kill.range(), 0) / FAR);
            }
            case DEATH -> 0.6;
            case DOWN -> 0.5;
            case TREATMENT -> words.isAidToAnother(row, moment) ? 0.7 : 0.1;
            case WOUND, MOVE -> 0.2;
        };
    }

    private Moment chiefOf(List<Moment> run) {
        return Collections.max(run, Comparator.comparing(this::isLastDeath).thenComparingDouble(this::weightOf));
    }

    private Highlight highlightOf(List<Moment> run) {
        double start = run.get(0).seconds();
        double end = run.get(run.size() - 1).seconds();
        Lifetime life = lives.isEmpty() ? null : lives.get(Trail.lastAt(lives, Lifetime::start, start));
        List<GroundPoint> spots = Stream.concat(
                        life == null ? Stream.empty() : Stream.of(life.at(start), life.at(end)),
                        run.stream().flatMap(moment -> Stream.of(moment.at(), sourceOf(moment))))
                .filter(Objects::nonNull)
                .toList();
        Moment chief = chiefOf(run);
        return new Highlight(
                "fight-" + row.key() + "-" + Math.round(start),
                chief.kind(),
                words.title(row, run, chief),
                words.account(row, run),
                start,
                end,
                spots.isEmpty() ? null : Gazetteer.boxOf(spots),
                run.stream()
                        .filter(moment -> moment.kind() == Kind.KILL || moment.kind() == Kind.DEATH)
                        .map(moment -> requireNonNull(moment.index()))
                        .toList());
    }

    private @Nullable GroundPoint sourceOf(Moment moment) {
        if (moment.wound() != null) {
            return moment.wound().from();
        }
        return moment.kind() == Kind.DEATH
                ? debrief.kills().get(requireNonNull(moment.index())).from()
                : null;
    }

    private Highlight highlightOf(Leg leg) {
        return new Highlight(
                "move-" + row.key() + "-" + Math.round(leg.start()),
                Kind.MOVE,
                Message.of("story.person.title.move", "name", row.name()).with("how", PersonWords.howOf(leg)),
                words.move(leg),
                leg.start(),
                leg.end(),
                Gazetteer.boxOf(leg.points()),
                List.of());
    }
}
