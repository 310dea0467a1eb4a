package org.hotwash.review;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.debrief.Debrief;

/** A link names a row of the statistics by its index, which a later analysis may change. A step keeps the row's name. */
final class StatisticsRows {
    private static final String PARAMETER = "moments";
    private static final Pattern KEY = Pattern.compile("(\\w{1,20})\\.(\\d{1,6})\\.(\\w{1,30})");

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

    private static List<String> namesIn(String table, Debrief debrief) {
        return switch (table) {
            case "medics" ->
                debrief.players().stream()
                        .filter(player -> requireNonNullElse(player.figures().treatments(), 0) > 0)
                        .map(Debrief.Player::name)
                        .toList();
            case "people" ->
                debrief.players().stream().map(Debrief.Player::name).toList();
            case "squads" ->
                debrief.squads().stream()
                        .map(squad -> squad.side() + " " + squad.name())
                        .toList();
            case "weapons" ->
                debrief.weapons().stream().map(Debrief.Weapon::name).toList();
            case "sides" ->
                debrief.sides().stream()
                        .map(force -> String.join(" ", force.factions()))
                        .toList();
            default -> List.of();
        };
    }
}
