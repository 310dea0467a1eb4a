package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** What the mission and the commanders draw on the map. Marker ids are reused, so their number is bounded. */
record BattleMarkers(Battlefield field) {
    private static final String EVERYONE = "";
    private static final int OBJECTIVE_RADIUS_CM = 12_000;
    private static final int FULL = 100;

    void showBase(Army army) {
        NamedSpot base = field.ground.baseOf(army);
        icon("base-" + army.key(), "mil_flag", base.name(), army, base.centre(), EVERYONE, null);
    }

    /** Announces who holds an objective, and shades its area in that colour. */
    void showOwner(NamedSpot objective, Army owner) {
        showObjective(objective, owner, false);
        field.report(new Detail.Marker(
                "area-" + objective.name(),
                "ellipse",
                "",
                objective.name(),
                owner.colour,
                "solid",
                at(objective.centre()),
                List.of(),
                0,
                OBJECTIVE_RADIUS_CM,
                OBJECTIVE_RADIUS_CM,
                30,
                EVERYONE,
                null));
    }

    void showObjective(NamedSpot objective, Army army, boolean contested) {
        field.report(new Detail.Objective(
                "sector", objective.name(), army.key(), army.colour, contested, at(objective.centre())));
    }

    void showRallyPoint(Army army, Point point, boolean isNew) {
        String id = "rally-" + army.key();
        if (isNew) {
            icon(id, "mil_start", "Rally point", army, point, army.key(), null);
        } else {
            field.report(new Detail.MarkerMoved(id, at(point), null));
        }
    }

    /** The axis of an attack and the enemy expected at its end, for the attackers' eyes only. */
    void showPlan(NamedSpot objective, Squad leading, List<Point> axis) {
        Army army = leading.army;
        Integer author = leading.spokesman().map(soldier -> soldier.id).orElse(null);
        field.report(new Detail.Marker(
                axisId(objective),
                "line",
                "",
                "Axis " + objective.name(),
                army.colour,
                "solid",
                at(axis.get(0)),
                axis.stream().map(this::at).toList(),
                0,
                null,
                null,
                FULL,
                army.key(),
                author));
        Point guess = field.dice.near(objective.centre(), 90);
        icon(enemyId(objective), "o_inf", "Enemy infantry", army.enemy(), guess, army.key(), author);
    }

    void moveEnemy(NamedSpot objective, Point seenAt) {
        field.report(new Detail.MarkerMoved(enemyId(objective), at(seenAt), null));
    }

    void erasePlan(NamedSpot objective) {
        field.report(new Detail.MarkerRemoved(axisId(objective)));
        field.report(new Detail.MarkerRemoved(enemyId(objective)));
    }

    private void icon(
            String id, String icon, String text, Army about, Point point, String audience, @Nullable Integer author) {
        field.report(new Detail.Marker(
                id, "icon", icon, text, about.colour, "", at(point), List.of(), 0, FULL, FULL, FULL, audience, author));
    }

    private static String axisId(NamedSpot objective) {
        return "axis-" + objective.name();
    }

    private static String enemyId(NamedSpot objective) {
        return "enemy-" + objective.name();
    }

    private Position at(Point point) {
        return field.ground.positionOf(point, 0);
    }
}
