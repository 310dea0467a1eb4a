package org.hotwash.export.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.debrief.BattleMap;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.hotwash.debrief.SquadStory;
import org.hotwash.export.picture.BattleMapLayer;
import org.hotwash.export.picture.Circle;
import org.hotwash.export.picture.EvidenceLayer;
import org.hotwash.export.picture.Frame;
import org.hotwash.export.picture.Labels;
import org.hotwash.export.picture.MapKey;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Xy;
import org.hotwash.review.StatisticsRows;
import org.hotwash.review.Step;

/** What a step's view shows of the battle, as near as a still picture can. */
record StepView(Report report, Point point) {
    private static final Pattern INCIDENT = Pattern.compile("(\\d{1,9})-(-?\\d{1,15})");
    private static final int MOST_ROUTES = 100;

    Step step() {
        return point.step();
    }

    /** A link's {@code side} is {@code WEST}, or {@code WEST.UN} for one of the forces that share a side. */
    boolean shows(int force) {
        Debrief.Force side = report.debrief().sides().get(force);
        return step().parameter("side")
                .map(only -> only.equalsIgnoreCase(side.side().name()) || only.equals(side.side() + "." + keyOf(side)))
                .orElse(true);
    }

    private static String keyOf(Debrief.Force side) {
        return side.factions().stream()
                .filter(key -> !key.isEmpty())
                .findFirst()
                .orElse(side.side().name());
    }

    /** The first and the last moment of what is drawn, on the package's clock. */
    boolean overlaps(long fromMs, long toMs) {
        return point.chapter().finding() == null
                ? fromMs <= step().toMs() && toMs >= step().fromMs()
                : fromMs <= shownMs() && toMs >= shownMs();
    }

    /** A finding's peak, an incident's blow, or else the end of the step. */
    private long shownMs() {
        Finding finding = point.chapter().finding();
        return incident()
                .map(Kill::seconds)
                .or(() -> Optional.ofNullable(finding).map(Finding::peakSeconds))
                .map(seconds -> report.outline().firstMs() + Math.round(seconds * 1000))
                .orElse(step().toMs());
    }

    void draw(Sheet sheet, MapKey key) throws IOException {
        Debrief debrief = report.debrief();
        Chapter chapter = point.chapter();
        EvidenceLayer evidence = new EvidenceLayer(debrief, report.wording(), sheet, key, this::shows);
        Optional<String> heat = step().parameter("heat");
        Optional<Kill> incident = incident();
        routes(sheet, key);
        if (heat.isPresent()) {
            new HeatLayer(report, sheet, key).draw(heat.get(), this::shows);
        } else if (incident.isPresent()) {
            evidence.kills(List.of(incident.get()));
        } else if (step().parameter("moments").isPresent()) {
            evidence.kills(killsOf(StatisticsRows.killsOf(step(), debrief)));
        } else if (chapter.map() != null) {
            BattleMap map = shownOf(chapter.map(), sheet.frame());
            BattleMapLayer.draw(sheet, map, debrief, report.wording());
            key.battleMap(map);
        } else if (chapter.finding() != null) {
            evidence.downs(
                    chapter.finding().downs().stream().map(debrief.downs()::get).toList());
            evidence.kills(killsOf(chapter.kills()));
            evidence.marks(chapter.finding().marks());
        } else {
            evidence.kills(chapter.kills().isEmpty() ? killsInStep() : killsOf(chapter.kills()));
        }
    }

    private List<Kill> killsOf(List<Integer> indices) {
        return indices.stream().map(report.debrief().kills()::get).toList();
    }

    private List<Kill> killsInStep() {
        return report.debrief().kills().stream()
                .filter(kill -> kill.seconds() >= report.secondsOf(step().fromMs())
                        && kill.seconds() <= report.secondsOf(step().toMs()))
                .toList();
    }

    /** The victim's death that is nearest to the link's time. A hit is no kill, so it has none. */
    private Optional<Kill> incident() {
        Matcher key = INCIDENT.matcher(step().parameter("incident").orElse(""));
        if (!key.matches()) {
            return Optional.empty();
        }
        double seconds = report.secondsOf(Long.parseLong(key.group(2)));
        return report.debrief().kills().stream()
                .filter(kill ->
                        Integer.valueOf(key.group(1)).equals(kill.victim().entity()))
                .min(Comparator.comparingDouble(kill -> Math.abs(kill.seconds() - seconds)));
    }

    /** Without what lies outside the picture, which the key should not explain. */
    private BattleMap shownOf(BattleMap map, Frame frame) {
        Predicate<GroundPoint> seen = spot -> frame.shows(frame.at(spot), 0);
        return new BattleMap(
                map.arrows().stream()
                        .filter(arrow ->
                                shows(arrow.force()) && arrow.points().stream().anyMatch(seen))
                        .toList(),
                map.positions().stream()
                        .filter(held -> shows(held.force()) && seen.test(held.at()))
                        .toList(),
                map.losses().stream()
                        .filter(heap -> shows(heap.force()) && seen.test(heap.at()))
                        .toList());
    }

    /** Of the selected squads. */
    private void routes(Sheet sheet, MapKey key) throws IOException {
        List<String> selected = step().parameters("squad");
        int room = MOST_ROUTES;
        for (SquadStory squad : selected.isEmpty()
                ? List.<SquadStory>of()
                : report.input().squads().get()) {
            if (selected.contains(keyOf(report.debrief().sides().get(squad.force())) + "/" + squad.name())) {
                List<Circle> anchors = new ArrayList<>();
                for (SquadStory.Leg leg : squad.route()) {
                    List<Xy> points = leg.points().stream()
                            .map(at -> sheet.frame().at(at.east(), at.north()))
                            .toList();
                    if (leg.main()
                            && points.stream().anyMatch(at -> sheet.frame().shows(at, 0))
                            && room-- > 0) {
                        sheet.cased(Xy.line(points), report.colourOf(squad.force()), 2.5);
                        anchors.add(0, new Circle(points.get(points.size() - 1), 2));
                        key.side(squad.force());
                        key.line(report.wording().text("report.key.route"), 2.5);
                    }
                }
                sheet.labels().plate(Labels.shortened(squad.name()), report.colourOf(squad.force()), anchors);
            }
        }
    }
}
