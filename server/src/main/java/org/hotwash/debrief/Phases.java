package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hotwash.messages.Message;

/** Gives each phase its title and its sentences. */
record Phases(
        Episode whole,
        Camps camps,
        Strengths strengths,
        BattleMaps maps,
        List<AgendaItem> agenda,
        List<Finding> findings,
        double idleSeconds,
        boolean running) {
    private static final int SENTENCES = 3;

    /** With less than this share of the battle's rate of dying, a phase is not about fighting. */
    private static final double QUIET = 0.3;

    /** A move by this share of a side's people names its phase. */
    private static final double MAIN_BODY = 0.3;

    /** While there is fighting, a move by fewer than this share is left to the list. */
    private static final double WORTH_A_WORD = 0.2;

    private static final double LOPSIDED = 1.7;
    private static final double EVEN = 1.35;
    private static final int CLEAR_GAP = 4;

    List<Phase> of(List<Double> cuts) {
        List<Phase> phases = new ArrayList<>();
        for (int i = 1; i < cuts.size(); i++) {
            phases.add(tell(whole.between(cuts.get(i - 1), cuts.get(i)), phases));
        }
        return List.copyOf(phases);
    }

    private Phase tell(Episode part, List<Phase> earlier) {
        boolean fought = earlier.stream().anyMatch(phase -> phase.kind() == Phase.Kind.FIGHTING);
        Phase.Kind kind = kindOf(part, fought);
        BattleMap map = maps.of(part.start(), part.end(), part.losses());
        List<Integer> own = within(part, findings, Finding::peakSeconds);
        List<Message> titles = titlesOf(part, kind, fought);
        return new Phase(
                "phase-" + (long) part.start(),
                kind,
                part.start(),
                part.end(),
                titles.stream()
                        .filter(title -> earlier.stream()
                                .noneMatch(phase -> phase.title().equals(title)))
                        .findFirst()
                        .orElse(titles.get(0)),
                summaryOf(part, kind, own.stream().map(findings::get).toList()),
                BattleMaps.boxOf(map, kind != Phase.Kind.APPROACH),
                SideLabels.bySide(part.losses()).entrySet().stream()
                        .map(Phases::lossesOf)
                        .toList(),
                within(part, agenda, AgendaItem::startSeconds),
                within(part, whole.movements(), Movements.Found::peak),
                own,
                map);
    }

    private Phase.Kind kindOf(Episode part, boolean fought) {
        if (part.end() <= idleSeconds) {
            return Phase.Kind.WAITING;
        }
        ToDoubleFunction<Episode> toll = episode -> episode.inAction().size();
        double usual = toll.applyAsDouble(whole) * (part.end() - part.start()) / Math.max(1, whole.end() - idleSeconds);
        if (toll.applyAsDouble(part) > QUIET * usual || !part.captures().isEmpty()) {
            return Phase.Kind.FIGHTING;
        }
        return fought ? Phase.Kind.LULL : Phase.Kind.APPROACH;
    }

    /** The most telling first. */
    private List<Message> titlesOf(Episode part, Phase.Kind kind, boolean fought) {
        List<Message> titles = new ArrayList<>();
        if (kind == Phase.Kind.WAITING) {
            return List.of(Message.of("story.phase.waiting"));
        }
        List<Topic> taken = part.taken();
        List<Topic> changed = part.lastCaptures();
        if (taken.size() > 2 * (changed.size() - taken.size())) {
            titles.add(Message.of("story.capture.title", "side", requireNonNull(taken.get(0).side).name)
                    .with("objective", Episode.namesOf(taken)));
        }
        if (part.captures().size() > taken.size()) {
            titles.add(Message.of("story.phase.contested", "objectives", Episode.namesOf(changed)));
        }
        boolean only = part.start() <= whole.start() && part.end() >= whole.end();
        part.waves().stream()
                .limit(1)
                .filter(wave -> wave.units() >= MAIN_BODY * strengths.of(List.of(wave.side()), part.start()))
                .filter(wave -> kind != Phase.Kind.FIGHTING
                        || (!only && wave.chief().column().guide().mode().flies()))
                .forEach(wave -> titles.add(Message.of("story.phase.move", "side", wave.side().name)
                        .with("how", wave.how())
                        .with("place", wave.chief().movement().to().phrase())));
        if (kind != Phase.Kind.FIGHTING) {
            titles.add(Message.of(
                    only
                            ? "story.phase.quiet"
                            : kind == Phase.Kind.LULL ? "story.phase.lull" : "story.phase.approach"));
            return titles;
        }
        Place field = part.field();
        if (!only
                && part.postsLost().size() > 1
                && part.postsLost().size()
                        > 2 * (part.fallen().size() - part.postsLost().size())) {
            titles.add(Message.of(
                    "story.phase.postsFall", "side", part.postsLost().get(0).side().name));
        }
        String character = only ? "only" : !fought ? "first" : part.end() >= whole.end() && !running ? "last" : "other";
        if (!only && camps.main().size() == 2) {
            List<Camps.Camp> worstFirst = camps.main().stream()
                    .sorted(Comparator.comparingLong(camp -> -part.deathsOf(camp)))
                    .toList();
            long more = part.deathsOf(worstFirst.get(0));
            long fewer = part.deathsOf(worstFirst.get(1));
            // Players always kill many more of the AI than they lose, so that is news only where it is unusual.
            double usual = (whole.deathsOf(worstFirst.get(0)) + 1.0) / (whole.deathsOf(worstFirst.get(1)) + 1);
            if (more >= LOPSIDED * fewer && more - fewer >= CLEAR_GAP && more >= usual * fewer) {
                titles.add(Phrases.placed(
                        Message.of(
                                "story.phase.heavyLosses",
                                "side",
                                worstFirst.get(0).name()),
                        field));
            } else if (more <= EVEN * fewer && character.equals("other")) {
                character = "even";
            }
        }
        titles.add(Phrases.placed(Message.of("story.phase.fighting", "character", character), field));
        return titles;
    }

    private Message summaryOf(Episode part, Phase.Kind kind, List<Finding> found) {
        List<Message> sentences = new ArrayList<>();
        List<Message> quoted = new ArrayList<>();
        List<Episode.Wave> waves = part.waves().stream()
                .filter(wave -> kind != Phase.Kind.FIGHTING
                        || wave.units() >= WORTH_A_WORD * strengths.of(List.of(wave.side()), part.start()))
                .toList();
        if (kind == Phase.Kind.WAITING) {
            sentences.add(Message.of("story.phase.waited", "duration", Phrases.duration(part.end() - part.start())));
        }
        waves.stream().limit(1).forEach(wave -> {
            sentences.add(Episode.tell(wave));
            part.deadInTheAir(wave).ifPresent(sentences::add);
        });
        part.tellCaptures().ifPresent(sentences::add);
        part.disasters().stream().limit(1).forEach(wreck -> sentences.add(wreck.summary));
        part.tellPostsLost().ifPresent(sentences::add);
        // A finding takes up to two sentences.
        if (sentences.isEmpty()) {
            found.stream()
                    .filter(finding -> Story.isQuoted(finding)
                            && finding.startSeconds() >= part.start()
                            && finding.endSeconds() <= part.end())
                    .findFirst()
                    .ifPresent(finding -> quoted.add(finding.summary()));
        }
        // The other side's move comes before a second of the same side's.
        waves.stream()
                .skip(1)
                .sorted(Comparator.comparing(
                        wave -> wave.side().equals(waves.get(0).side())))
                .forEach(wave -> sentences.add(Episode.tell(wave)));
        part.tellRanges().ifPresent(sentences::add);
        List<Message> told = new ArrayList<>(
                quoted.isEmpty() ? sentences.subList(0, Math.min(sentences.size(), SENTENCES - 1)) : quoted);
        told.add(SideLabels.lossesOf(part.losses())
                .map(losses -> Message.of("story.losses", "losses", losses))
                .orElseGet(() -> Message.of("story.noLosses")));
        if (told.size() < SENTENCES && quoted.isEmpty() && kind != Phase.Kind.WAITING) {
            strengths.tell(camps, part.end()).ifPresent(told::add);
        }
        return Phrases.paragraph(told);
    }

    private static Phase.Losses lossesOf(Map.Entry<SideTally, List<Casualty>> side) {
        int deaths = (int) Casualty.deathsAmong(side.getValue());
        return new Phase.Losses(
                side.getKey().row(),
                deaths,
                (int) Casualty.teamKillsAmong(side.getValue()),
                side.getValue().size() - deaths);
    }

    private <T> List<Integer> within(Episode part, List<T> items, ToDoubleFunction<T> time) {
        return IntStream.range(0, items.size())
                .filter(i -> whole.holds(part.start(), part.end(), time.applyAsDouble(items.get(i))))
                .boxed()
                .toList();
    }
}
