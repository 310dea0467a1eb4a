package org.hotwash.export.ocap;

import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** OCAP has no objectives or tasks on its map, so they go there as markers. */
final class OcapStateMarkers {
    private OcapStateMarkers() {}

    /** An objective without an id, or with a capturer, is from a source that draws its own markers. */
    static List<Detail.MarkerChange> of(Detail detail, MissionInfo mission) {
        if (detail instanceof Detail.Objective objective
                && !objective.id().isEmpty()
                && objective.capturer().isEmpty()) {
            return of(objective, mission);
        }
        return detail instanceof Detail.Task task ? of(task, mission) : List.of();
    }

    private static List<Detail.MarkerChange> of(Detail.Objective objective, MissionInfo mission) {
        String holder = objective.contested() ? objective.holder() : objective.faction();
        String colour = holder.isEmpty() ? "GREY" : mission.sideOf(holder).name();
        Position at = objective.removed() ? null : objective.position();
        Integer radius = objective.radius();
        return List.of(
                marker(
                        "flag " + objective.id(),
                        at,
                        objective.headquarters() ? "mil_flag" : "mil_objective",
                        objective.name(),
                        colour,
                        null,
                        ""),
                marker("area " + objective.id(), radius == null ? null : at, "", "", colour, radius, ""));
    }

    /** A marker is for one side or for all, so a task of several sides is shown to all. */
    private static List<Detail.MarkerChange> of(Detail.Task task, MissionInfo mission) {
        boolean isOpen = task.state().equals("open") || task.state().equals("assigned");
        boolean hasOneSide =
                task.factions().stream().map(mission::sideOf).distinct().count() == 1;
        return List.of(marker(
                "task " + task.id(),
                isOpen ? task.position() : null,
                "mil_circle",
                task.title(),
                "YELLOW",
                null,
                hasOneSide ? task.factions().get(0) : ""));
    }

    private static Detail.MarkerChange marker(
            String id,
            @Nullable Position at,
            String icon,
            String text,
            String colour,
            @Nullable Integer radius,
            String faction) {
        return at == null
                ? new Detail.MarkerRemoved(id)
                : new Detail.Marker(
                        id,
                        radius == null ? "icon" : "ellipse",
                        icon,
                        text,
                        colour,
                        radius == null ? "" : "Border",
                        at,
                        List.of(),
                        0,
                        radius,
                        radius,
                        null,
                        faction,
                        null);
    }
}
