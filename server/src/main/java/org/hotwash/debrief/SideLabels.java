package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The sides' squads and losses, as a sentence has them. */
final class SideLabels {
    private SideLabels() {}

    /** {@code BLUFOR Alpha 1-2}, since both sides often have the same callsigns. */
    static String squadOf(Assignment assignment) {
        return assignment.side == null
                ? assignment.profile.name()
                : assignment.side.name + (assignment.squad == null ? "" : " " + assignment.squad.name);
    }

    /** {@code BLUFOR lost 7 and its M113, OPFOR lost 2}, the worst first; or empty. */
    static String lossesOf(List<Casualty> casualties) {
        Map<SideTally, List<Casualty>> bySide = casualties.stream()
                .filter(casualty -> casualty.victim.side != null)
                .collect(Collectors.groupingBy(
                        casualty -> requireNonNull(casualty.victim.side), TreeMap::new, Collectors.toList()));
        return bySide.entrySet().stream()
                .sorted(Comparator.comparingLong(side -> -Casualty.deathsAmong(side.getValue())))
                .map(side -> side.getKey().name + " lost " + describe(side.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static String describe(List<Casualty> losses) {
        long deaths = Casualty.deathsAmong(losses);
        List<String> wrecks = losses.stream()
                .filter(loss -> !loss.isDeath())
                .map(wreck -> wreck.victim.profile.name())
                .toList();
        String vehicles = wrecks.size() == 1 ? "its " + wrecks.get(0) : wrecks.size() + " vehicles";
        return wrecks.isEmpty() ? String.valueOf(deaths) : deaths == 0 ? vehicles : deaths + " and " + vehicles;
    }
}
