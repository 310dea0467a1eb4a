package org.hotwash.export.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.debrief.Kill;
import org.hotwash.export.format.ActionExtent;
import org.hotwash.export.format.Html;
import org.hotwash.export.report.Svg.Xy;
import org.hotwash.review.Drawing;
import org.hotwash.terrain.BaseMap;
import org.jspecify.annotations.Nullable;

/** Chooses what each of the report's maps shows: one of the whole battle, and one for each main engagement. */
final class MapFigures {
    /** Shows how each side came to the fight. */
    private static final double APPROACH_SECONDS = 90;

    /** Lets the last to fall be seen dead. */
    private static final double AFTERMATH_SECONDS = 3;

    private static final int SQUADS_NAMED = 5;
    private static final Xy KEY = new Xy(11, 8);

    private final Report report;
    private final Debrief debrief;
    private final List<Report.Chapter> chapters;
    private final List<MapScene> scenes = new ArrayList<>();
    private final @Nullable BaseMap map;

    MapFigures(Report report, List<Report.Chapter> chapters) throws IOException {
        this.report = report;
        this.chapters = chapters;
        debrief = report.debrief();
        map = report.atlas().mapsOf(report.mission()).stream().findFirst().orElse(null);
        scenes.add(new MapScene(
                MapFrame.around(ActionExtent.of(report.source(), debrief), debrief.idleSeconds(), debrief.endSeconds()),
                Set.of()));
        for (Report.Chapter chapter : chapters) {
            Engagement fight = chapter.engagement();
            Set<Integer> involved = fight.sides().stream()
                    .flatMap(part -> part.entities().stream())
                    .collect(Collectors.toSet());
            scenes.add(new MapScene(
                    MapFrame.around(
                            fight.box(),
                            fight.startSeconds() - APPROACH_SECONDS,
                            fight.endSeconds() + AFTERMATH_SECONDS),
                    involved));
        }
        MapScenes.fill(report, scenes);
    }

    String attribution() {
        return map == null || map.info().attribution().isBlank()
                ? ""
                : report.wording()
                        .text("terrain.credit", Map.of("credit", map.info().attribution()));
    }

    /** It also has the drawings that no other map shows. */
    String overview() throws IOException {
        MapScene scene = scenes.get(0);
        MapDrawing sheet = new MapDrawing(report, scene.frame());
        sheet.ground(map);
        sheet.trails(scene.trails(), trail -> chapters.isEmpty());
        sheet.losses(debrief.kills(), 2.6);
        sheet.drawings(report.notes().drawings().stream()
                .filter(drawing -> scenes.stream().skip(1).noneMatch(other -> shows(other.frame(), drawing)))
                .toList());
        sheet.scale();
        chapters.forEach(sheet::badge);
        sheet.places();
        return figure(sheet.finish(report.wording().text("report.map.overview")), "");
    }

    String of(Report.Chapter chapter) throws IOException {
        MapScene scene = scenes.get(chapter.number());
        Engagement fight = chapter.engagement();
        List<Kill> kills = fight.kills().stream().map(debrief.kills()::get).toList();
        MapDrawing sheet = new MapDrawing(report, scene.frame());
        sheet.ground(map);
        sheet.shots(scene.shots());
        sheet.trails(scene.trails(), scene::involves);
        sheet.killingShots(kills);
        sheet.survivors(scene.survivors(), scene::involves);
        sheet.losses(kills, 4);
        sheet.keepClear(kills);
        sheet.drawings(report.notes().drawings().stream()
                .filter(drawing -> shows(scene.frame(), drawing))
                .toList());
        sheet.scale();
        sheet.places();
        for (Engagement.Part part : fight.sides()) {
            for (Debrief.Squad squad : part.squads().stream()
                    .limit(SQUADS_NAMED)
                    .map(debrief.squads()::get)
                    .toList()) {
                middleOf(squad, scene).ifPresent(point -> sheet.squad(squad, point));
            }
        }
        return figure(
                sheet.finish(report.wording()
                        .text(
                                "report.map.chapter",
                                Map.of(
                                        "title",
                                        report.wording().text(chapter.item().title())))),
                (scene.shots().isEmpty() ? "" : key(new Svg().path("shot strong", "", across()), "report.key.fire"))
                        + key(new Svg().path("kill", "", across()), "report.key.killingShot")
                        + key(new Svg().circle("unit", "", KEY, 3.6), "report.key.survivor"));
    }

    /** Where the member ended who is nearest to the rest, since their centre may be where nobody was. */
    private static Optional<Xy> middleOf(Debrief.Squad squad, MapScene scene) {
        Set<Integer> members = Set.copyOf(squad.entities());
        List<Xy> ends = scene.trails().stream()
                .filter(trail -> members.contains(trail.entity()) && MapFrame.shows(trail.end(), 0))
                .map(MapScene.Trail::end)
                .toList();
        Xy centre = new Xy(
                ends.stream().mapToDouble(Xy::x).average().orElse(0),
                ends.stream().mapToDouble(Xy::y).average().orElse(0));
        return ends.stream().min(Comparator.comparingDouble(centre::distanceTo));
    }

    private boolean shows(MapFrame frame, Drawing drawing) {
        return report.secondsOf(drawing.fromMs()) <= frame.toSeconds()
                && report.secondsOf(drawing.toMs()) >= frame.fromSeconds()
                && drawing.points().stream().anyMatch(point -> frame.ground().contains(point.east(), point.north()));
    }

    private String figure(String picture, String moreKeys) {
        return "<figure>" + picture + "<figcaption>"
                + key(new Svg().path("walk", "", across()), "report.key.onFoot")
                + key(new Svg().path("drive", "", across()), "report.key.mounted")
                + moreKeys
                + key(new Svg().path("loss", "", MapDrawing.cross(KEY, 4)), "report.key.death")
                + key(
                        new Svg().path("wreck", "", MapDrawing.square(KEY, 5) + MapDrawing.cross(KEY, 5)),
                        "report.key.wreck")
                + "</figcaption></figure>\n";
    }

    private String key(Svg symbol, String meaningId) {
        return "<span>" + symbol.picture("key", 22, 16, report.wording().text("report.key.symbol"))
                + Html.escape(report.wording().text(meaningId)) + "</span>";
    }

    private static String across() {
        return Svg.line(KEY.moved(-10, 0), KEY.moved(10, 0));
    }
}
