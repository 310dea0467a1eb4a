package org.hotwash.export.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
import org.hotwash.export.picture.Blow;
import org.hotwash.export.picture.Circle;
import org.hotwash.export.picture.EvidenceLayer;
import org.hotwash.export.picture.Frame;
import org.hotwash.export.picture.Labels;
import org.hotwash.export.picture.MapKey;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Troop;
import org.hotwash.export.picture.TroopLayer;
import org.hotwash.export.picture.Xy;
import org.hotwash.review.StatisticsRows;
import org.hotwash.review.Step;

/** What a step's view shows of the battle, as near as a still picture can. */
record StepView(Report report, Point point) {
    private static final Pattern INCIDENT = Pattern.compile("(\\d{1,10})-(-?\\d{1,15})");
    private static final int MOST_ROUTES = 100;
    private static final int MOST_LISTED = 8;
    private static final double RECEDED = 0.7;

    /** Of a finding that took longer, no one moment shows who was there. */
    private static final double LONGEST_SCENE_SECONDS = 600;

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
                .map(this::msAt)
                .orElse(step().toMs());
    }

    void draw(Sheet sheet, MapKey key) throws IOException {
        Debrief debrief = report.debrief();
        BattleMap whole = point.chapter().map();
        Finding finding = point.chapter().finding();
        EvidenceLayer evidence = new EvidenceLayer(debrief, report.wording(), sheet, key, this::shows);
        Optional<String> heat = step().parameter("heat");
        routes(sheet, key);
        if (heat.isPresent()) {
            new HeatLayer(report, sheet, key).draw(heat.get(), this::shows);
        } else if (incident().isPresent()) {
            troops(sheet, key, RECEDED);
            evidence.kills(kills());
        } else if (step().parameter("moments").isPresent()) {
            evidence.kills(kills());
        } else if (whole != null) {
            BattleMap map = shownOf(whole, sheet.frame());
            BattleMapLayer.draw(sheet, map, debrief, report.wording());
            key.battleMap(map);
        } else if (finding != null) {
            if (finding.endSeconds() - finding.startSeconds() <= LONGEST_SCENE_SECONDS) {
                troops(sheet, key, RECEDED);
            }
            evidence.finding(finding);
        } else {
            troops(sheet, key, 1);
            evidence.kills(point.chapter().kills().isEmpty() ? killsInStep() : kills());
        }
    }

    /** The losses that it is about, each with a link to its incident. A battle map has too many to list. */
    List<Report.Remark> evidence() {
        List<Kill> kills = kills();
        List<Report.Remark> lines = new ArrayList<>();
        for (Kill kill : kills.subList(0, Math.min(kills.size(), MOST_LISTED))) {
            Blow blow = Blow.of(kill);
            String link = report.links().to(blow, msAt(kill.seconds()));
            lines.add(new Report.Remark(
                    Cell.linked(ReportText.elapsed(kill.seconds()), link), blow.sentence(report.wording()), ""));
        }
        if (kills.size() > MOST_LISTED) {
            lines.add(new Report.Remark(
                    Cell.of(""), report.counted("report.moreLosses", kills.size() - MOST_LISTED), ""));
        }
        return lines;
    }

    private List<Kill> kills() {
        if (step().parameter("moments").isPresent() && incident().isEmpty()) {
            return killsOf(StatisticsRows.killsOf(step(), report.debrief()));
        }
        return incident()
                .map(List::of)
                .orElseGet(() ->
                        point.chapter().map() == null ? killsOf(point.chapter().kills()) : List.of());
    }

    private void troops(Sheet sheet, MapKey key, double strength) throws IOException {
        double seconds = report.secondsOf(shownMs());
        List<Troop> troops = Troop.at(seconds, report.input()).stream()
                .filter(troop -> shows(requireNonNull(troop.member().force())))
                .filter(troop -> sheet.frame().shows(sheet.frame().at(troop.position()), 0))
                .toList();
        new TroopLayer(sheet, report.debrief()).draw(troops, strength);
        troops.forEach(troop -> key.side(requireNonNull(troop.member().force())));
        if (!troops.isEmpty()) {
            key.dot(report.wording().text("report.key.troops", Map.of("time", ReportText.elapsed(seconds))));
        }
    }

    private long msAt(double seconds) {
        return report.outline().firstMs() + Math.round(seconds * 1000);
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
                .filter(kill -> key.group(1).equals(String.valueOf(kill.victim().entity())))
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
                        boolean walked = leg.travel() == SquadStory.Travel.FOOT;
                        float[] dashes = walked ? new float[0] : new float[] {0.1f, 6};
                        sheet.cased(Xy.line(points), report.colourOf(squad.force()), 3, dashes);
                        anchors.add(0, new Circle(points.get(points.size() - 1), 2));
                        key.side(squad.force());
                        key.line(report.wording().text(walked ? "report.key.route" : "report.key.ride"), 3, dashes);
                    }
                }
                sheet.labels().plate(Labels.shortened(squad.name()), report.colourOf(squad.force()), anchors);
            }
        }
    }
}
