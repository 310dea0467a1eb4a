package org.hotwash.export.report;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Figures;
import org.hotwash.review.RunningOrder;
import org.jspecify.annotations.Nullable;

/** The report's tables. */
record ReportTables(Report report, Debrief debrief, ReportText text) {
    private static final int WEAPONS = 12;
    private static final int SQUADS = 40;

    ReportTables(Report report) {
        this(report, report.debrief(), report.text());
    }

    Table<Debrief.Force> sides() {
        return new Table<>(text, debrief.sides())
                .text(
                        "report.column.side",
                        force -> Cell.of(force.name(), debrief.sides().indexOf(force)))
                .count("report.column.players", Debrief.Force::players)
                .count("report.column.units", Debrief.Force::units)
                .count("figure.kills", force -> force.figures().kills())
                .count("figure.deaths", force -> force.figures().deaths())
                .count("figure.teamKills", force -> force.figures().teamKills())
                .count("figure.civilianKills", force -> civilianKills(force.figures()))
                .count("figure.vehicleKills", force -> force.figures().vehicleKills())
                .count("figure.vehiclesLost", force -> force.figures().vehiclesLost())
                .count("figure.shots", force -> force.figures().shots())
                .count("figure.hits", force -> force.figures().hits())
                .count("figure.treatments", force -> force.figures().treatments());
    }

    Table<RunningOrder.Action> actions() {
        return new Table<>(text, report.order().actions())
                .text("order.action", action -> Cell.of(action.text()))
                .text("order.assignee", action -> Cell.of(action.assignee()));
    }

    /** By its name in a link's {@code stats}. */
    Optional<Table<?>> named(String name) {
        Table<?> table = switch (name) {
            case "sides" -> sides();
            case "squads" -> squads();
            case "medics" -> medics();
            case "weapons" -> weapons();
            default -> players();
        };
        return table.size() == 0 ? Optional.empty() : Optional.of(table);
    }

    /** By title, in the order that they end the report. Those with no rows are left out. */
    Map<String, Table<?>> statistics() {
        Map<String, Table<?>> tables = new LinkedHashMap<>();
        tables.put(title("statistics.table.squads", "report.someSquads", SQUADS, debrief.squads()), squads());
        tables.put(report.wording().text("details.players"), players());
        tables.put(report.wording().text("statistics.table.medics"), medics());
        tables.put(title("statistics.table.weapons", "report.someWeapons", WEAPONS, debrief.weapons()), weapons());
        tables.values().removeIf(table -> table.size() == 0);
        return tables;
    }

    private String title(String ofAll, String ofSome, int shown, List<?> all) {
        return report.wording().text(all.size() <= shown ? ofAll : ofSome, Map.of("shown", shown, "all", all.size()));
    }

    private Table<Debrief.Squad> squads() {
        Comparator<Debrief.Squad> mostEngaged = Comparator.comparingInt(
                squad -> -requireNonNullElse(squad.figures().kills(), 0)
                        - requireNonNullElse(squad.figures().deaths(), 0));
        List<Debrief.Squad> rows = debrief.squads().stream()
                .sorted(mostEngaged)
                .limit(SQUADS)
                .sorted(Comparator.comparing(Debrief.Squad::force).thenComparing(Debrief.Squad::name))
                .toList();
        return new Table<>(text, rows)
                .text("report.column.squad", squad -> Cell.of(squad.name(), squad.force()))
                .text("report.column.side", squad -> Cell.of(squad.sideName()))
                .count("report.column.units", squad -> squad.entities().size())
                .count("figure.kills", squad -> squad.figures().kills())
                .count("figure.deaths", squad -> squad.figures().deaths())
                .count("figure.teamKills", squad -> squad.figures().teamKills())
                .count("figure.shots", squad -> squad.figures().shots())
                .count("figure.treatments", squad -> squad.figures().treatments())
                .figure("figure.spread", Debrief.Squad::spread, text::metres)
                .figure("figure.secondsToAid", squad -> squad.figures().secondsToAid(), text::length);
    }

    private Table<Debrief.Player> players() {
        List<Debrief.Player> rows = debrief.players().stream()
                .sorted(Comparator.comparing(Debrief.Player::force).thenComparing(this::squadOf))
                .toList();
        return people(rows)
                .count("figure.kills", player -> player.figures().kills())
                .count("figure.deaths", player -> player.figures().deaths())
                .count("figure.teamKills", player -> player.figures().teamKills())
                .count("figure.civilianKills", player -> civilianKills(player.figures()))
                .count("figure.shots", player -> player.figures().shots())
                .figure("figure.longestKill", player -> player.figures().longestKill(), text::metres)
                .figure("figure.metresOnFoot", player -> player.figures().metresOnFoot(), text::kilometres)
                .figure("report.column.alive", player -> player.figures().secondsAlive(), text::length);
    }

    /** Whoever treated someone else, the busiest first. */
    private Table<Debrief.Player> medics() {
        List<Debrief.Player> rows = debrief.players().stream()
                .filter(player -> !player.figures().moments().treatments().isEmpty())
                .sorted(Comparator.comparingInt(
                        player -> -player.figures().moments().treatments().size()))
                .toList();
        return people(rows)
                .count("figure.treatments", player -> player.figures().treatments())
                .count("figure.patients", player -> player.figures().patients())
                .count("figure.treatmentsReceived", player -> player.figures().treatmentsReceived());
    }

    private Table<Debrief.Player> people(List<Debrief.Player> rows) {
        return new Table<>(text, rows)
                .text("report.column.player", player -> Cell.of(player.name(), player.force()))
                .text("report.column.side", player -> Cell.of(debrief.nameOf(player.force())))
                .text("report.column.squad", player -> Cell.of(squadOf(player)));
    }

    private Table<Debrief.Weapon> weapons() {
        return new Table<>(text, debrief.weapons().stream().limit(WEAPONS).toList())
                .text("report.column.weapon", weapon -> Cell.of(weapon.name()))
                .count("figure.kills", weapon -> weapon.figures().kills())
                .count("figure.teamKills", weapon -> weapon.figures().teamKills())
                .count("figure.vehicleKills", weapon -> weapon.figures().vehicleKills())
                .count("figure.shots", weapon -> weapon.figures().shots())
                .count("figure.hits", weapon -> weapon.figures().hits())
                .figure("figure.longestKill", weapon -> weapon.figures().longestKill(), text::metres);
    }

    /** Most missions have no use for the column. */
    private @Nullable Integer civilianKills(Figures figures) {
        return debrief.sides().stream()
                        .anyMatch(side ->
                                !side.figures().moments().civilianKills().isEmpty())
                ? figures.civilianKills()
                : null;
    }

    private String squadOf(Debrief.Player player) {
        return player.squad() == null
                ? ""
                : debrief.squads().get(player.squad()).name();
    }
}
