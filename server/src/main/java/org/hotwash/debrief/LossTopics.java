package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.mission.verdict.Cause;

/** Tells of the losses that deserve a word of their own: vehicles, many at once, and friendly fire. */
record LossTopics(Gazetteer gazetteer, boolean hideKills) {
    private static final int MASS_DEATHS = 4;
    private static final double MASS_SECONDS = 45;
    private static final double MASS_METRES = 200;
    /** A crew's deaths are reported this soon before or after its vehicle's. */
    private static final double CREW_SECONDS = 10;

    private static final double INCIDENT_SECONDS = 30;

    List<Topic> of(List<Casualty> casualties) {
        List<Casualty> deaths = casualties.stream().filter(Casualty::isDeath).toList();
        Map<TrackedEntity, List<Casualty>> crews = deaths.stream()
                .filter(death -> death.aboard != null)
                .collect(Collectors.groupingBy(death -> requireNonNull(death.aboard)));
        Map<TrackedEntity, List<Casualty>> tolls = Casualty.killsByVehicle(casualties);
        List<Topic> topics = new ArrayList<>();
        Set<Casualty> withVehicles = new HashSet<>();
        for (Casualty wreck : casualties) {
            if (!wreck.isDeath()) {
                List<Casualty> crew = crews.getOrDefault(wreck.victim.actor, List.of()).stream()
                        .filter(death -> Math.abs(death.seconds - wreck.seconds) <= CREW_SECONDS)
                        .toList();
                withVehicles.addAll(crew);
                topics.add(vehicleLoss(
                        wreck,
                        crew,
                        tolls.getOrDefault(wreck.victim.actor, List.of()).size()));
            }
        }
        for (List<Casualty> mass : massesOf(deaths)) {
            if (!withVehicles.containsAll(mass)) {
                topics.add(massCasualties(mass));
            }
        }
        incidentsOf(deaths).forEach(incident -> topics.add(friendlyFire(incident)));
        return topics;
    }

    private Topic vehicleLoss(Casualty wreck, List<Casualty> crew, int toll) {
        Topic topic = Topic.about(AgendaItem.Kind.VEHICLE_LOSS, List.of(wreck), gazetteer);
        topic.casualties = Stream.concat(Stream.of(wreck), crew.stream()).toList();
        topic.weight = wreck.weight() + crew.size() + toll / 2.0;
        Assignment vehicle = wreck.victim;
        boolean mishap = wreck.cause == Cause.MISHAP;
        String fate = vehicle.actor.isAircraft() && !crew.isEmpty() && wreck.isHostile() ? "shot down" : "destroyed";
        topic.name((vehicle.side == null ? "" : vehicle.side.name + " ") + vehicle.profile.name() + " "
                + (!mishap ? fate : vehicle.actor.isAircraft() ? "crashes" : "lost in an accident"));
        topic.summary = (vehicle.side == null ? "An unused " : SideLabels.squadOf(vehicle) + "'s ")
                + vehicle.profile.name()
                + (toll < 2 || hideKills ? "" : ", which had killed " + toll + ",")
                + (!mishap
                        ? " was " + fate + blowOf(wreck)
                        : vehicle.actor.isAircraft() ? " crashed" : " was lost in an accident")
                + (crew.isEmpty() ? "" : ", with " + crew.size() + " dead aboard");
        return topic;
    }

    private String blowOf(Casualty casualty) {
        Assignment attacker = casualty.attacker;
        if (attacker == null) {
            return "";
        }
        String side = attacker.side == null ? attacker.profile.name() : attacker.side.name;
        String by = hideKills && attacker.anonymous().squad() == null ? side : SideLabels.squadOf(attacker);
        return " by "
                + (Objects.equals(attacker.side, casualty.victim.side) && attacker.side != null
                        ? "its own side"
                        : casualty.cause == Cause.FRIENDLY ? "its allies, " + by : by)
                + meansOf(casualty);
    }

    /** {@code (RPG-7, 120 m)}, as far as it is known. */
    private static String meansOf(Casualty casualty) {
        StringJoiner means = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (!casualty.weapon.isBlank()) {
            means.add(casualty.weapon);
        }
        if (casualty.range != null) {
            means.add(Phrases.roughLength(casualty.range));
        }
        return means.toString();
    }

    /** Deaths of one side, close in place and time to the first of them. */
    private static List<List<Casualty>> massesOf(List<Casualty> deaths) {
        List<List<Casualty>> masses = new ArrayList<>();
        Set<Casualty> taken = new HashSet<>();
        for (int i = 0; i < deaths.size(); i++) {
            Casualty first = deaths.get(i);
            if (!taken.contains(first)) {
                List<Casualty> mass = deaths.subList(i, deaths.size()).stream()
                        .takeWhile(death -> death.seconds <= first.seconds + MASS_SECONDS)
                        .filter(death -> Objects.equals(death.victim.side, first.victim.side)
                                && death.isNear(first, MASS_METRES)
                                && !taken.contains(death))
                        .toList();
                if (mass.size() >= MASS_DEATHS) {
                    taken.addAll(mass);
                    masses.add(mass);
                }
            }
        }
        return masses;
    }

    private Topic massCasualties(List<Casualty> mass) {
        Topic topic = Topic.about(AgendaItem.Kind.MASS_CASUALTIES, mass, gazetteer);
        topic.weight = mass.size();
        String side = requireNonNull(topic.side).name;
        topic.name(side + " loses " + mass.size());
        List<String> squads = mass.stream()
                .map(death -> death.victim.squad)
                .filter(Objects::nonNull)
                .map(squad -> squad.name)
                .distinct()
                .toList();
        String weapon = mass.stream()
                .collect(Collectors.groupingBy(death -> death.weapon, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(use -> !use.getKey().isBlank() && use.getValue() * 2 > mass.size())
                .map(use -> ", " + (use.getValue() == mass.size() ? "all" : "most") + " to the " + use.getKey())
                .findAny()
                .orElse("");
        topic.summary = side + " lost " + mass.size() + (squads.isEmpty() ? "" : " from " + Phrases.shortList(squads))
                + (topic.end > topic.start ? " in " + Phrases.duration(topic.end - topic.start) : " at once") + weapon;
        return topic;
    }

    /** Team kills by one unit, each soon after the last. */
    private static List<List<Casualty>> incidentsOf(List<Casualty> deaths) {
        List<List<Casualty>> incidents = new ArrayList<>();
        Map<Assignment, List<Casualty>> latest = new HashMap<>();
        for (Casualty death : deaths) {
            if (death.cause == Cause.FRIENDLY) {
                List<Casualty> incident = latest.get(death.attacker);
                if (incident == null || death.seconds - incident.get(incident.size() - 1).seconds > INCIDENT_SECONDS) {
                    incident = new ArrayList<>();
                    incidents.add(incident);
                    latest.put(requireNonNull(death.attacker), incident);
                }
                incident.add(death);
            }
        }
        return incidents;
    }

    private Topic friendlyFire(List<Casualty> incident) {
        Topic topic = Topic.about(AgendaItem.Kind.FRIENDLY_FIRE, incident, gazetteer);
        topic.weight = 2.5 + 1.5 * incident.size();
        Casualty first = incident.get(0);
        Assignment attacker = requireNonNull(first.attacker);
        topic.name(requireNonNull(topic.side).name + " friendly fire");
        String victims = Phrases.shortList(
                incident.stream().map(death -> death.victim.profile.name()).toList());
        boolean allies = !Objects.equals(attacker.side, first.victim.side);
        SquadTally squad = topic.squads.size() == 1 ? first.victim.squad : null;
        String ownSide = squad != null && squad.equals(attacker.squad)
                ? "their own squad"
                : allies ? "their allies" : "their own side";
        topic.summary = victims + (squad == null ? "" : " of " + squad.name) + (incident.size() == 1 ? " was" : " were")
                + " killed by "
                + (hideKills
                        ? ownSide
                        : attacker.profile.name()
                                + (allies
                                        ? " of " + SideLabels.squadOf(attacker)
                                        : attacker.squad == null ? "" : " of " + attacker.squad.name))
                + meansOf(first);
        return topic;
    }
}
