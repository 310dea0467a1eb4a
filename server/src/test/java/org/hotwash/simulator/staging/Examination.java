package org.hotwash.simulator.staging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.debrief.Movement;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.simulator.math.Point;

/** Debriefs staged operations, and counts for each kind what was found and what was invented. */
public final class Examination {
    /** Of one kind, or of several together. */
    public record Score(int staged, int found, int told, int invented) {
        static final Score NONE = new Score(0, 0, 0, 0);

        Score plus(Score other) {
            return new Score(staged + other.staged, found + other.found, told + other.told, invented + other.invented);
        }

        public double shareFound() {
            return (double) found / staged;
        }

        public double shareInvented() {
            return (double) invented / told;
        }
    }

    private static final int SMALLEST_FORCE = 4;
    private static final double LANDING_METRES = 400;
    private static final double TURN_SECONDS = 300;

    private final Map<String, Score> byKind = new TreeMap<>();
    private final Map<String, Score> byRecording = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();

    public Map<String, Score> byKind() {
        return byKind;
    }

    /** For each recorder, and again for each mode of play. */
    public Map<String, Score> byRecording() {
        return byRecording;
    }

    public Score total() {
        return byKind.values().stream().reduce(Score.NONE, Score::plus);
    }

    /** Each miss and each invention, with its seed. */
    public List<String> faults() {
        return faults;
    }

    public void examine(int seed, Path scratch) throws IOException {
        Operation operation = new Operation(seed);
        Path file = scratch.resolve("staged.zip");
        operation.write(file);
        try (PackageReader source = PackageReader.open(file)) {
            Debrief debrief = Analysis.of(source, PackageVerdicts.of(source), Gazetteer.EMPTY, false)
                    .debrief();
            Paper paper = new Paper(seed, operation, operation.stage.truth, debrief);
            markMovements(paper);
            markFindings(paper);
        }
        Files.delete(file);
    }

    private record Paper(int seed, Operation operation, Truth truth, Debrief debrief) {
        /** The soldiers whose deaths or wounds a finding gives as evidence. */
        List<Actor> victimsOf(Finding finding) {
            return Stream.concat(
                            finding.kills().stream()
                                    .map(kill -> debrief.kills().get(kill).victim()),
                            finding.downs().stream()
                                    .map(down -> debrief.downs().get(down).unit()))
                    .filter(party -> !party.vehicle())
                    .map(party -> truth.cast.get(party.entity()))
                    .distinct()
                    .toList();
        }
    }

    private void markMovements(Paper paper) {
        Truth truth = paper.truth();
        List<Movement> told = paper.debrief().movements();
        for (Journey journey : truth.movements) {
            boolean rode = journey.kind() != Movement.Kind.FOOT;
            staged(
                    paper,
                    journey.kind(),
                    journey.start(),
                    told.stream()
                            .anyMatch(movement -> movement.kind() == journey.kind()
                                    && tells(movement, journey)
                                    && (movement.dismounted() || journey.kind() != Movement.Kind.CONVOY)
                                    && (!rode
                                            || journey.to()
                                                            .distanceTo(new Point(
                                                                    movement.to()
                                                                            .east(),
                                                                    movement.to()
                                                                            .north()))
                                                    <= LANDING_METRES)));
        }
        truth.manoeuvres.forEach((journey, manoeuvre) -> {
            if (journey.men().size() >= SMALLEST_FORCE) {
                staged(
                        paper,
                        manoeuvre,
                        journey.start(),
                        told.stream()
                                .anyMatch(movement -> movement.manoeuvre() == manoeuvre && tells(movement, journey)));
            }
        });
        for (Movement movement : told) {
            told(paper, movement.kind(), movement.startSeconds(), truth.holds(movement));
            if (movement.manoeuvre() != null) {
                told(paper, movement.manoeuvre(), movement.startSeconds(), truth.holdsManoeuvre(movement));
            }
        }
    }

    /** One movement must have two thirds of the men for half of the time, so a force that is told in pieces is missed. */
    private static boolean tells(Movement movement, Journey journey) {
        long named = journey.men().stream()
                .filter(man -> movement.entities().contains(man.id))
                .count();
        return 3 * named >= 2L * journey.men().size()
                && 2 * journey.overlap(movement) >= journey.end() - journey.start();
    }

    private void markFindings(Paper paper) {
        List<Finding> told = paper.debrief().findings();
        for (Truth.Mistake mistake : paper.truth().mistakes) {
            staged(
                    paper,
                    mistake.kind(),
                    mistake.seconds(),
                    told.stream()
                            .anyMatch(finding -> finding.kind() == mistake.kind()
                                    && (mistake.kind() == Finding.Kind.TURNING_POINT
                                            ? Math.abs(finding.peakSeconds() - mistake.seconds()) <= TURN_SECONDS
                                            : 2
                                                            * paper.victimsOf(finding).stream()
                                                                    .filter(mistake.victims()::contains)
                                                                    .count()
                                                    >= mistake.victims().size())));
        }
        told.forEach(finding -> told(
                paper, finding.kind(), finding.peakSeconds(), paper.truth().holds(finding, paper.victimsOf(finding))));
    }

    private void staged(Paper paper, Enum<?> kind, double seconds, boolean found) {
        count(paper, kind, seconds, new Score(1, found ? 1 : 0, 0, 0));
    }

    private void told(Paper paper, Enum<?> kind, double seconds, boolean holds) {
        count(paper, kind, seconds, new Score(0, 0, 1, holds ? 0 : 1));
    }

    private void count(Paper paper, Enum<?> kind, double seconds, Score score) {
        Operation operation = paper.operation();
        byKind.merge(kind.name(), score, Score::plus);
        byRecording.merge("recorder " + operation.recorder, score, Score::plus);
        byRecording.merge("mode " + operation.mode, score, Score::plus);
        if (score.found() < score.staged() || score.invented() > 0) {
            faults.add("%s %s at %.0f s of seed %d: %s, %s, %s"
                    .formatted(
                            score.invented() > 0 ? "invented" : "missed",
                            kind,
                            seconds,
                            paper.seed(),
                            operation.recorder,
                            operation.mode,
                            operation.plots));
        }
    }
}
