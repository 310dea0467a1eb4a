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
    private static final int SAFE_ZONE_CM = 22_000;
    private static final int FULL = 100;
    private static final Detail.Marker.Symbol ENEMY_INFANTRY =
            new Detail.Marker.Symbol("hostile", "land", List.of("infantry"));

    /** An army's headquarters, inside a zone that the enemy should keep out of. */
    void showBase(Army army) {
        NamedSpot base = field.ground.baseOf(army);
        showObjective(base, army, "", true);
        field.report(new Detail.Marker(
                "zone-" + army.key(),
                "ellipse",
                "",
                "",
                army.colour,
                "border",
                at(base.centre()),
                List.of(),
                0,
                SAFE_ZONE_CM,
                SAFE_ZONE_CM,
                60,
                EVERYONE,
                null));
    }

    /** Who has it from the start, or still has it after an attack. */
    void showOwner(NamedSpot objective, Army owner) {
        showObjective(objective, owner, "", true);
    }

    void showContest(NamedSpot objective, Army attacker) {
        showObjective(objective, attacker, attacker.enemy().key(), false);
    }

    void showCapture(NamedSpot objective, Army attacker) {
        showObjective(objective, attacker, "", false);
    }

    private void showObjective(NamedSpot spot, Army army, String contestedHolder, boolean held) {
        boolean headquarters = spot.equals(field.ground.baseOf(army));
        field.report(new Detail.Objective(
                headquarters ? "base" : "sector",
                spot.name(),
                army.key(),
                army.colour,
                !contestedHolder.isEmpty(),
                at(spot.centre()),
                spot.name(),
                contestedHolder,
                OBJECTIVE_RADIUS_CM,
                headquarters,
                held,
                false));
    }

    void showTasks(NamedSpot objective, Army attacker, String attackersState, String defendersState) {
        showTask("Seize " + objective.name(), attacker, attackersState, objective);
        showTask("Hold " + objective.name(), attacker.enemy(), defendersState, objective);
    }

    private void showTask(String title, Army army, String state, NamedSpot objective) {
        field.report(new Detail.Task(
                army.key() + " " + title, title, "", state, List.of(army.key()), at(objective.centre())));
    }

    void showRallyPoint(Army army, Point point, boolean isNew) {
        String id = "rally-" + army.key();
        if (isNew) {
            icon(id, "mil_start", "Rally point", army, point, army.key(), null, null);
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
        icon(enemyId(objective), "o_inf", "Enemy infantry", army.enemy(), guess, army.key(), author, ENEMY_INFANTRY);
    }

    void moveEnemy(NamedSpot objective, Point seenAt) {
        field.report(new Detail.MarkerMoved(enemyId(objective), at(seenAt), null));
    }

    void erasePlan(NamedSpot objective) {
        field.report(new Detail.MarkerRemoved(axisId(objective)));
        field.report(new Detail.MarkerRemoved(enemyId(objective)));
    }

    private void icon(
            String id,
            String icon,
            String text,
            Army about,
            Point point,
            String audience,
            @Nullable Integer author,
            Detail.Marker.@Nullable Symbol symbol) {
        field.report(new Detail.Marker(
                id,
                "icon",
                icon,
                text,
                about.colour,
                "",
                at(point),
                List.of(),
                0,
                FULL,
                FULL,
                FULL,
                audience,
                author,
                symbol));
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
