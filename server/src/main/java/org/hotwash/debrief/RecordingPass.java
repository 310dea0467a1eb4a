package org.hotwash.debrief;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.hotwash.formats.ocap.OcapOutcome;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.verdict.Loss;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.Playable;
import org.hotwash.recording.RecordingOrder;
import org.hotwash.recording.Series;

/**
 * One pass through a recording, with rows, events and the verdicts' losses in step. Memory follows the entities and what
 * happened to them, and not the number of frames. It leaves out what an admin has trimmed away.
 */
final class RecordingPass implements RecordingSink {
    /** An event that is neither fire nor a loss, and may be worth a place in the agenda. */
    record Notice(double seconds, Detail detail) {}

    /** Whether more is to come. */
    boolean running;

    double duration;

    /** The stretch that counts. */
    double start;

    double end;
    final double frameSeconds;
    final Forces roster;
    final HeatMapBuilder heat = new HeatMapBuilder();
    final Downs downs = new Downs();
    final ChartBuilder chartBuilder;
    final RowTracker rows;
    final Combat combat;
    final Treatments treatments;
    final Landmarks landmarks = new Landmarks();
    final List<Notice> notices = new ArrayList<>();

    private final long firstMs;
    private final Corrections corrections;
    private final RecordingOrder order = new RecordingOrder(Series.SHOTS, Series.MARKERS, Series.EVENTS);
    private Verdicts verdicts;
    private int nextLoss;
    private int latestFrame = -1;
    private long latestFrameMs;

    RecordingPass(Playable source, Verdicts verdicts) throws IOException {
        this.verdicts = verdicts;
        Manifest manifest = source.manifest();
        firstMs = manifest.firstMs();
        corrections = source.corrections();
        frameSeconds = manifest.mission().frameSeconds();
        roster = new Forces(manifest, source.entities(), verdicts);
        measure(manifest);
        chartBuilder = new ChartBuilder(start);
        rows = new RowTracker(roster, heat, downs, verdicts.heights());
        combat = new Combat(roster, rows, heat, chartBuilder, frameSeconds);
        treatments = new Treatments(roster, downs);
    }

    /** Takes in the verdicts on a recording that has grown. False, and spoilt, if they revise what it has played. */
    boolean follow(Playable source, Verdicts later) throws IOException {
        Manifest manifest = source.manifest();
        boolean hadPlayers = !roster.people.isEmpty();
        boolean holds = manifest.firstMs() == firstMs
                && manifest.mission().frameSeconds() == frameSeconds
                && later.heights() == verdicts.heights()
                && later.forces().equals(verdicts.forces())
                && later.relations().equals(verdicts.relations())
                && later.losses().size() >= nextLoss
                && later.losses().subList(0, nextLoss).equals(verdicts.losses().subList(0, nextLoss))
                && roster.enlist(source.entities(), later, order.frame())
                && hadPlayers == !roster.people.isEmpty();
        verdicts = later;
        measure(manifest);
        return holds;
    }

    /** Plays what it has not played yet. While the mission runs, events wait for their frame's rows. */
    void playOn(Playable source, boolean running) throws IOException {
        this.running = running;
        // The latest frame's events lie beyond the end so far, so they wait for the next.
        int lastFrame = running ? source.manifest().lastFrame() - 1 : Integer.MAX_VALUE;
        order.playOn(source, this, lastFrame);
        loseWhile(loss -> loss.frame() <= lastFrame);
        chartBuilder.hold(rows.living);
        roster.actors().forEach(actor -> actor.assignments.forEach(Assignment::settle));
    }

    private void measure(Manifest manifest) {
        duration = Math.max(0, manifest.lastMs() - firstMs) / 1000.0;
        Corrections.Trim trim = corrections.trim();
        start = trim == null ? 0 : secondsOf(trim.fromMs());
        end = trim == null ? duration : secondsOf(trim.toMs());
    }

    Charts charts() {
        return chartBuilder.charts(end, frameSeconds, roster.sides, evidence());
    }

    /** Where the waiting at the start ends. */
    double idleSeconds() {
        return Math.max(start, rows.idle.seconds());
    }

    /** When the mission was over: at its outcome, or else at the last row. */
    double overSeconds() {
        DoubleStream outcome = notices.stream()
                .filter(notice -> notice.detail instanceof Detail.Outcome)
                .mapToDouble(Notice::seconds)
                .max()
                .stream();
        DoubleStream aftermath = verdicts.losses().stream()
                .filter(loss -> loss.notes().contains(Loss.Note.AFTER_OUTCOME))
                .mapToDouble(loss -> secondsOf(loss.ms()));
        double lastRow =
                roster.actors().stream().mapToDouble(unit -> unit.seenAt).max().orElse(end);
        double lastLoss = combat.casualties.isEmpty() ? 0 : combat.casualties.get(combat.casualties.size() - 1).seconds;
        // An outcome that fighting follows was that of an earlier round.
        return DoubleStream.concat(outcome, aftermath)
                .filter(seconds -> seconds > idleSeconds() && seconds >= lastLoss - frameSeconds - 1)
                .reduce(lastRow, Math::min);
    }

    Tally.Evidence evidence() {
        boolean attackers = combat.casualties.isEmpty()
                || verdicts.losses().stream().anyMatch(loss -> loss.reported() != null || loss.attacker() != null);
        // A game may hear only the AI, or only those near some camera.
        boolean everyShooter = combat.hasShots
                && (roster.people.isEmpty() || roster.people.stream().anyMatch(person -> person.tally.shots > 0))
                && roster.people.stream().noneMatch(person -> person.tally.isUnheard());
        return new Tally.Evidence(
                attackers,
                combat.hasShots,
                everyShooter,
                combat.hasHits,
                !downs.isEmpty(),
                !treatments.isEmpty(),
                rows.hasUnitRows);
    }

    @Override
    public void add(Snapshot snapshot) {
        loseWhile(loss -> loss.frame() < snapshot.frame());
        if (!corrections.includes(snapshot.ms())) {
            return;
        }
        double seconds = secondsOf(snapshot.ms());
        latestFrame = snapshot.frame();
        latestFrameMs = snapshot.ms();
        chartBuilder.hold(rows.living);
        chartBuilder.beginFrame(seconds);
        rows.beginFrame(seconds);
        for (Sample row : snapshot.samples()) {
            TrackedEntity actor = roster.find(row.id());
            if (actor != null) {
                rows.take(actor, row, snapshot.frame());
            }
        }
        rows.endFrame();
    }

    @Override
    public void add(Event event) {
        loseWhile(loss -> loss.frame() <= event.frame() && loss.ms() < event.ms());
        landmarks.follow(event.detail(), secondsOf(event.ms()));
        if (event.detail() instanceof Detail.Unheard unheard) {
            combat.missShots(unheard.shooter(), event.frame());
        }
        if (!corrections.includes(event.ms())) {
            return;
        }
        Detail detail = event.detail();
        double seconds = secondsOf(event.ms());
        if (detail instanceof Detail.Shot shot) {
            combat.log.timed |= event.frame() == latestFrame && event.ms() != latestFrameMs;
            combat.shot(shot, event, seconds);
        } else if (detail instanceof Detail.Hit hit) {
            combat.hit(hit, event, seconds);
        } else if (detail instanceof Detail.Explosion explosion) {
            combat.explosions.add(new Combat.Explosion(seconds, GroundPoint.of(explosion.position())));
        } else if (detail instanceof Detail.Treated treated) {
            treatments.add(treated, event.frame(), seconds);
        } else if (detail instanceof Detail.Objective || detail instanceof Detail.Outcome) {
            notices.add(new Notice(seconds, detail));
        } else if (detail instanceof Detail.Other other) {
            OcapOutcome.of(other, duration - seconds).ifPresent(outcome -> notices.add(new Notice(seconds, outcome)));
        }
    }

    private void loseWhile(Predicate<Loss> due) {
        List<Loss> losses = verdicts.losses();
        for (; nextLoss < losses.size() && due.test(losses.get(nextLoss)); nextLoss++) {
            Loss loss = losses.get(nextLoss);
            if (loss.debit() != null) {
                combat.lose(loss, nextLoss, secondsOf(loss.ms()));
            }
        }
    }

    private double secondsOf(long ms) {
        return Math.max(0, Math.min(duration, (ms - firstMs) / 1000.0));
    }
}
