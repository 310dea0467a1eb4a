package org.hotwash.review;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Figures;

/** A link names a row of the statistics by its index, which a later analysis may change. A step keeps the row's name. */
public final class StatisticsRows {
    private static final String PARAMETER = "moments";
    private static final Pattern KEY = Pattern.compile("(\\w{1,20})\\.(\\d{1,6})\\.(\\w{1,30})");

    private record Row(String name, Figures figures) {}

    private StatisticsRows() {}

    /** Notes which row the step's view means today. */
    static Step name(Step step, Debrief debrief) {
        Matcher key = KEY.matcher(step.parameter(PARAMETER).orElse(""));
        if (!key.matches()) {
            return step.withRowName("");
        }
        List<String> names = namesIn(key.group(1), debrief);
        int index = Integer.parseInt(key.group(2));
        return step.rowName().isEmpty() && index < names.size() ? step.withRowName(names.get(index)) : step;
    }

    /** Points the view at that row again. If the row has gone, the view is left without it. */
    static Step findAgain(Step step, Debrief debrief) {
        Matcher key = KEY.matcher(step.parameter(PARAMETER).orElse(""));
        if (!key.matches() || step.rowName().isEmpty()) {
            return step;
        }
        List<String> names = namesIn(key.group(1), debrief);
        int before = Integer.parseInt(key.group(2));
        if (before < names.size() && names.get(before).equals(step.rowName())) {
            return step;
        }
        int index = names.indexOf(step.rowName());
        return step.withParameter(PARAMETER, index < 0 ? null : key.group(1) + "." + index + "." + key.group(3));
    }

    /** The kills and losses behind the figure that the step's view opens, as indices. Other figures have none. */
    public static List<Integer> killsOf(Step step, Debrief debrief) {
        Matcher key = KEY.matcher(step.parameter(PARAMETER).orElse(""));
        if (!key.matches()
                || Integer.parseInt(key.group(2))
                        >= namesIn(key.group(1), debrief).size()) {
            return List.of();
        }
        Figures.Moments moments = rowsOf(key.group(1), debrief)
                .get(Integer.parseInt(key.group(2)))
                .figures()
                .moments();
        return switch (key.group(3)) {
            case "kills" -> moments.kills();
            case "teamKills" -> moments.teamKills();
            case "civilianKills" -> moments.civilianKills();
            case "vehicleKills" -> moments.vehicleKills();
            case "deaths" -> moments.deaths();
            case "vehiclesLost" -> moments.vehiclesLost();
            case "longestKill" -> Stream.ofNullable(moments.longestKill()).toList();
            default -> List.of();
        };
    }

    private static List<String> namesIn(String table, Debrief debrief) {
        return rowsOf(table, debrief).stream().map(Row::name).toList();
    }

    private static List<Row> rowsOf(String table, Debrief debrief) {
        Stream<Row> people = debrief.players().stream().map(player -> new Row(player.name(), player.figures()));
        Stream<Row> rows = switch (table) {
            case "medics" ->
                people.filter(row -> requireNonNullElse(row.figures().treatments(), 0) > 0);
            case "people" -> people;
            case "squads" ->
                debrief.squads().stream().map(squad -> new Row(squad.side() + " " + squad.name(), squad.figures()));
            case "weapons" -> debrief.weapons().stream().map(weapon -> new Row(weapon.name(), weapon.figures()));
            case "sides" ->
                debrief.sides().stream().map(force -> new Row(String.join(" ", force.factions()), force.figures()));
            default -> Stream.empty();
        };
        return rows.toList();
    }
}
