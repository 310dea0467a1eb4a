package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.Faction;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/** What the sides and their members are called, and the sides' colours, as the player shows them. */
record SideLabels(MissionInfo mission) {
    /** Null for a key that names nobody, as {@code UNKNOWN} does. */
    @Nullable
    Side sideOf(String faction) {
        Side side = mission.sideOf(faction);
        boolean known = side != Side.CIV
                || faction.equals("CIV")
                || factionsOf(side).anyMatch(is -> is.key().equals(faction));
        return known ? side : null;
    }

    String nameOf(Side side) {
        String declared = factionsOf(side)
                .map(Faction::name)
                .filter(name -> !name.isBlank())
                .distinct()
                .collect(Collectors.joining(" / "));
        return !declared.isEmpty()
                ? declared
                : switch (side) {
                    case WEST -> "BLUFOR";
                    case EAST -> "OPFOR";
                    case GUER -> "Independent";
                    case CIV -> "Civilian";
                };
    }

    String colourOf(Side side) {
        return factionsOf(side)
                .map(Faction::colour)
                .filter(colour -> colour.matches("#\\p{XDigit}{6}"))
                .findFirst()
                .orElse(
                        switch (side) {
                            case WEST -> "#2F74E0";
                            case EAST -> "#D8423A";
                            case GUER -> "#2E9E55";
                            case CIV -> "#A05CC8";
                        });
    }

    /** {@code BLUFOR Alpha 1-2}, since both sides often have the same callsigns. */
    String squadOf(Assignment assignment) {
        return assignment.side == null
                ? assignment.profile.name()
                : nameOf(assignment.side) + (assignment.squad == null ? "" : " " + assignment.squad.name);
    }

    /** {@code BLUFOR lost 7 and its M113, OPFOR lost 2}, the worst first; or empty. */
    String lossesOf(List<Casualty> casualties) {
        Map<Side, List<Casualty>> bySide = casualties.stream()
                .filter(casualty -> casualty.victim.side != null && (casualty.isDeath() || casualty.isWreck()))
                .collect(Collectors.groupingBy(
                        casualty -> requireNonNull(casualty.victim.side), TreeMap::new, Collectors.toList()));
        return bySide.entrySet().stream()
                .sorted(Comparator.comparingLong(side -> -Casualty.deathsAmong(side.getValue())))
                .map(side -> nameOf(side.getKey()) + " lost " + describe(side.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static String describe(List<Casualty> losses) {
        long deaths = Casualty.deathsAmong(losses);
        List<String> wrecks = losses.stream()
                .filter(Casualty::isWreck)
                .map(wreck -> wreck.victim.profile.name())
                .toList();
        String vehicles = wrecks.size() == 1 ? "its " + wrecks.get(0) : wrecks.size() + " vehicles";
        return wrecks.isEmpty() ? String.valueOf(deaths) : deaths == 0 ? vehicles : deaths + " and " + vehicles;
    }

    private Stream<Faction> factionsOf(Side side) {
        return mission.factions().stream().filter(faction -> faction.side() == side);
    }
}
