package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** The battle as it would be told: its result, a summary, its phases and its movements. */
record Story(Message result, Message summary, List<Phase> phases, List<Movement> movements) {
    /** A sentence of the summary, which is told in order of time. */
    private record Line(double seconds, Message sentence) {}

    private static final int MOVES_TOLD = 2;
    private static final int FINDINGS_TOLD = 3;

    /** A wave of less weight than this share of the weightiest is not part of the summary. */
    private static final double LEAST_SHARE = 0.25;

    /** Those who come later than this after the first loss are reinforcements. */
    private static final double OPENING_SECONDS = 900;

    /** Where people have this many lives each, the number alive says nothing of how it went. */
    private static final double RESPAWNING = 1.3;

    /** The findings are in order of rank. */
    static Story of(
            RecordingPass played,
            Itineraries ways,
            Gazetteer gazetteer,
            List<Topic> topics,
            List<AgendaItem> agenda,
            List<Finding> findings,
            Charts charts,
            @Nullable SideTally winner) {
        List<Casualty> losses = played.combat.casualties;
        double idle = played.idleSeconds();
        List<Movements.Found> moves =
                new Movements(gazetteer, new Manoeuvres(played)).of(ways.legs, idle, played.end - played.start);
        List<Post> posts = Post.of(ways.stays, idle);

        Episode whole = new Episode(
                played.start,
                played.end,
                losses,
                moves,
                posts.stream().filter(Post::fell).toList(),
                topics,
                gazetteer);
        Camps camps = Camps.of(played.roster, idle);
        Strengths strengths = new Strengths(charts);

        Stream<Double> contact = agenda.stream()
                .filter(item -> item.kind() == AgendaItem.Kind.FIRST_CONTACT)
                .map(AgendaItem::startSeconds);
        Stream<Double> turn = findings.stream()
                .filter(finding -> finding.kind() == Finding.Kind.TURNING_POINT)
                .map(Finding::startSeconds);
        List<Double> cuts = PhaseCuts.of(
                played, ways.legs, camps, whole, Stream.concat(contact, turn).toList(), charts.seconds());
        return new Story(
                resultOf(played, camps, strengths, winner),
                summaryOf(whole, agenda, findings),
                new Phases(
                                whole,
                                camps,
                                strengths,
                                new BattleMaps(ways.legs, posts),
                                agenda,
                                findings,
                                idle,
                                played.running)
                        .of(cuts),
                moves.stream().map(Movements.Found::movement).toList());
    }

    /** A list of names does not read as a story. */
    static boolean isQuoted(Finding finding) {
        return finding.kind() != Finding.Kind.LEADERS_LOST;
    }

    private static Message resultOf(
            RecordingPass played, Camps camps, Strengths strengths, @Nullable SideTally winner) {
        List<Person> people = played.roster.people;
        boolean oneLife = people.stream()
                        .mapToInt(person -> person.tally.deaths.size())
                        .filter(deaths -> deaths > 0)
                        .average()
                        .orElse(1)
                < RESPAWNING;
        List<Camps.Camp> main = camps.main().stream()
                .sorted(Comparator.comparing(camp -> !camp.has(winner)))
                .toList();
        List<Message> scores = new ArrayList<>();
        for (Camps.Camp camp : main) {
            Message score = oneLife && strengths.areKnown() && !played.running
                    ? Message.of(
                            scores.isEmpty() ? "story.result.left" : "story.result.leftToo",
                            "alive",
                            strengths.of(camp.sides(), played.end))
                    : Message.of("story.result.lost");
            scores.add(score.with("side", camp.name()).with("deaths", camp.deaths()));
        }
        Message score = scores.isEmpty()
                ? Message.of("story.result.nobody")
                : Message.of(
                        played.running ? "story.result.soFar" : "story.clauses",
                        "clauses",
                        Phrases.join("story.comma", scores));
        return winner == null
                ? score
                : Phrases.paragraph(List.of(Message.of("story.outcome.won", "side", winner.name), score));
    }

    private static Message summaryOf(Episode whole, List<AgendaItem> agenda, List<Finding> findings) {
        List<Line> lines = new ArrayList<>();
        // How they came to the battle: what had arrived when a third of the dead had fallen.
        List<Casualty> losses = whole.inAction();
        Episode opening = whole.between(
                whole.start(),
                losses.size() < 3
                        ? whole.end()
                        : Math.min(losses.get(losses.size() / 3).seconds, losses.get(0).seconds + OPENING_SECONDS));
        List<Episode.Wave> waves = opening.waves();
        for (Episode.Wave wave : waves.subList(0, Math.min(waves.size(), MOVES_TOLD))) {
            if (wave.weight() >= LEAST_SHARE * waves.get(0).weight()) {
                double start = wave.moves().get(0).movement().startSeconds();
                lines.add(new Line(start, Episode.tell(wave)));
                whole.deadInTheAir(wave).ifPresent(dead -> lines.add(new Line(start, dead)));
            }
        }
        lines.add(agenda.stream()
                .filter(item -> item.kind() == AgendaItem.Kind.ENGAGEMENT)
                .findFirst()
                .map(first -> new Line(
                        first.startSeconds(),
                        Message.of("story.firstContact", "duration", Phrases.duration(first.startSeconds()))
                                .with("place", requireNonNull(first.place()).phrase())))
                .orElseGet(() -> new Line(whole.start(), Message.of("story.noFighting"))));
        whole.disasters().stream().limit(MOVES_TOLD).forEach(wreck -> lines.add(new Line(wreck.start, wreck.summary)));
        Set<Finding.Kind> kinds = EnumSet.noneOf(Finding.Kind.class);
        findings.stream()
                .sorted(Comparator.comparing(finding -> finding.kind() != Finding.Kind.TURNING_POINT))
                .filter(finding -> isQuoted(finding) && kinds.add(finding.kind()))
                .limit(FINDINGS_TOLD)
                .forEach(finding -> lines.add(new Line(
                        finding.kind() == Finding.Kind.TURNING_POINT ? finding.startSeconds() : finding.endSeconds(),
                        finding.summary())));
        if (whole.postsLost().size() > 1) {
            whole.tellPostsLost()
                    .ifPresent(
                            fell -> lines.add(new Line(whole.postsLost().get(1).end(), fell)));
        }
        whole.tellCaptures().ifPresent(taken -> lines.add(new Line(whole.end(), taken)));
        agenda.stream()
                .filter(item -> item.kind() == AgendaItem.Kind.OUTCOME
                        && item.summary().id().equals("story.outcome.message"))
                .forEach(outcome -> lines.add(new Line(Double.MAX_VALUE, outcome.summary())));
        return Phrases.paragraph(lines.stream()
                .sorted(Comparator.comparingDouble(Line::seconds))
                .map(Line::sentence)
                .toList());
    }
}
