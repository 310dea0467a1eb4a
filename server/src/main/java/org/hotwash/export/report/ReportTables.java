package org.hotwash.export.report;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;

/** The report's tables. */
record ReportTables(Report report, Debrief debrief) {
    private static final int WEAPONS = 12;
    private static final int SQUADS = 40;
    private static final int SQUADS_NAMED = 4;

    ReportTables(Report report) {
        this(report, report.debrief());
    }

    Table<Debrief.Force> sides() {
        return new Table<>(debrief.sides())
                .text("Side", force -> Cell.of(force.name(), force.side()))
                .count("Players", Debrief.Force::players)
                .count("Units", Debrief.Force::units)
                .count("Kills", force -> force.figures().kills())
                .count("Deaths", force -> force.figures().deaths())
                .count("Team kills", force -> force.figures().teamKills())
                .count("Vehicle kills", force -> force.figures().vehicleKills())
                .count("Vehicles lost", force -> force.figures().vehiclesLost())
                .count("Shots", force -> force.figures().shots())
                .count("Hits", force -> force.figures().hits());
    }

    Table<AgendaItem> timeline() {
        return new Table<>(report.timeline())
                .text(
                        "Time",
                        item -> Cell.linked(
                                ReportText.clock(item.startSeconds()),
                                report.links().at(item.startSeconds(), item.box())))
                .text("Event", item -> new Cell(item.title(), "", item.side()))
                .text("What happened", item -> Cell.of(item.summary()));
    }

    Table<Engagement.Part> parts(Engagement engagement) {
        return new Table<>(engagement.sides())
                .text("Side", part -> Cell.of(debrief.nameOf(part.side()), part.side()))
                .text("Squads", part -> Cell.of(squadNames(part.squads())))
                .count("Shots", Engagement.Part::shots)
                .count("Hits", Engagement.Part::hits)
                .count("Deaths", Engagement.Part::deaths)
                .count("Vehicles lost", Engagement.Part::vehiclesLost);
    }

    /** By title, in the order that they end the report. Those with no rows are left out. */
    Map<String, Table<?>> statistics() {
        Map<String, Table<?>> tables = new LinkedHashMap<>();
        tables.put(titled("Squads", SQUADS, debrief.squads().size(), "most engaged"), squads());
        tables.put("Players", players());
        tables.put(titled("Weapons", WEAPONS, debrief.weapons().size(), "deadliest"), weapons());
        tables.values().removeIf(table -> table.size() == 0);
        return tables;
    }

    private static String titled(String title, int shown, int all, String which) {
        return all <= shown ? title : title + ": the " + shown + " " + which + " of " + ReportText.number(all);
    }

    private Table<Debrief.Squad> squads() {
        Comparator<Debrief.Squad> mostEngaged = Comparator.comparingInt(
                squad -> -requireNonNullElse(squad.figures().kills(), 0)
                        - requireNonNullElse(squad.figures().deaths(), 0));
        return new Table<>(debrief.squads().stream()
                        .sorted(mostEngaged)
                        .limit(SQUADS)
                        .sorted(Comparator.comparing(Debrief.Squad::side).thenComparing(Debrief.Squad::name))
                        .toList())
                .text("Squad", squad -> Cell.of(squad.name(), squad.side()))
                .text("Side", squad -> Cell.of(squad.sideName()))
                .count("Units", squad -> squad.entities().size())
                .count("Kills", squad -> squad.figures().kills())
                .count("Deaths", squad -> squad.figures().deaths())
                .count("Team kills", squad -> squad.figures().teamKills())
                .count("Shots", squad -> squad.figures().shots())
                .figure("Spread", Debrief.Squad::spread, ReportText::metres)
                .figure("Time to aid", squad -> squad.figures().secondsToAid(), ReportText::length);
    }

    private Table<Debrief.Player> players() {
        return new Table<>(debrief.players().stream()
                        .sorted(Comparator.comparing(Debrief.Player::side).thenComparing(this::squadOf))
                        .toList())
                .text("Player", player -> Cell.of(player.name(), player.side()))
                .text("Side", player -> Cell.of(debrief.nameOf(player.side())))
                .text("Squad", player -> Cell.of(squadOf(player)))
                .count("Kills", player -> player.figures().kills())
                .count("Deaths", player -> player.figures().deaths())
                .count("Team kills", player -> player.figures().teamKills())
                .count("Shots", player -> player.figures().shots())
                .figure("Longest kill", player -> player.figures().longestKill(), ReportText::metres)
                .figure("On foot", player -> player.figures().metresOnFoot(), ReportText::kilometres)
                .figure("Alive", player -> player.figures().secondsAlive(), ReportText::length);
    }

    private Table<Debrief.Weapon> weapons() {
        return new Table<>(debrief.weapons().stream().limit(WEAPONS).toList())
                .text("Weapon", weapon -> Cell.of(weapon.name()))
                .count("Kills", weapon -> weapon.figures().kills())
                .count("Team kills", weapon -> weapon.figures().teamKills())
                .count("Vehicle kills", weapon -> weapon.figures().vehicleKills())
                .count("Shots", weapon -> weapon.figures().shots())
                .count("Hits", weapon -> weapon.figures().hits())
                .figure("Longest kill", weapon -> weapon.figures().longestKill(), ReportText::metres);
    }

    private String squadOf(Debrief.Player player) {
        return player.squad() == null
                ? ""
                : debrief.squads().get(player.squad()).name();
    }

    private String squadNames(List<Integer> squads) {
        return squads.stream()
                        .limit(SQUADS_NAMED)
                        .map(squad -> debrief.squads().get(squad).name())
                        .collect(Collectors.joining(", "))
                + (squads.size() > SQUADS_NAMED ? " and " + (squads.size() - SQUADS_NAMED) + " more" : "");
    }
}
