package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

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
        String fate = wreck.cause == Cause.MISHAP
                ? vehicle.actor.isAircraft() ? "crashed" : "accident"
                : vehicle.actor.isAircraft() && !crew.isEmpty() && wreck.isHostile() ? "shotDown" : "destroyed";
        Message name = Phrases.text(vehicle.profile.name());
        topic.name(Message.of("story.vehicle.title", "fate", fate)
                .with(
                        "vehicle",
                        vehicle.side == null
                                ? name
                                : Message.of("story.vehicle.ofSide", "side", vehicle.side.name)
                                        .with("name", name)));
        Message blamed = wreck.cause == Cause.MISHAP ? null : blamedFor(wreck);
        topic.summary = Message.of("story.vehicle.lost", "fate", fate)
                .with(
                        "vehicle",
                        vehicle.side == null
                                ? Message.of("story.vehicle.unused", "name", name)
                                : Message.of("story.vehicle.owned", "name", name)
                                        .with("owner", SideLabels.squadOf(vehicle)))
                .with("toll", hideKills ? 0 : toll)
                .with(
                        "by",
                        blamed == null
                                ? ""
                                : Message.of("story.vehicle.by", "attacker", blamed)
                                        .with("means", meansOf(List.of(wreck))))
                .with("aboard", crew.size());
        return topic;
    }

    private @Nullable Message blamedFor(Casualty casualty) {
        Assignment attacker = casualty.attacker;
        if (attacker == null) {
            return null;
        } else if (attacker.side != null && attacker.side.equals(casualty.victim.side)) {
            return Message.of("story.vehicle.ownSide");
        }
        Message name =
                hideKills && attacker.side != null && attacker.anonymous().squad() == null
                        ? attacker.side.name
                        : SideLabels.squadOf(attacker);
        return casualty.cause == Cause.FRIENDLY ? Message.of("story.vehicle.allies", "attacker", name) : name;
    }

    /** {@code (RPG-7, 120 m)}, as far as it is known and holds for all of them. */
    private static Message meansOf(List<Casualty> casualties) {
        Casualty first = casualties.get(0);
        List<Message> means = new ArrayList<>();
        if (!first.weapon.isBlank() && casualties.stream().allMatch(other -> other.weapon.equals(first.weapon))) {
            means.add(Phrases.text(first.weapon));
        }
        if (first.range != null && casualties.size() == 1) {
            means.add(Phrases.length(first.range));
        }
        return means.isEmpty()
                ? Phrases.text("")
                : Message.of("story.means", "means", Phrases.join("story.comma", means));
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
        SideTally side = requireNonNull(topic.side);
        topic.name(Message.of("story.mass.title", "side", side.name).with("deaths", mass.size()));
        List<SquadTally> squads =
                mass.stream().map(death -> death.victim.squad).distinct().toList();
        List<Message> sentences = new ArrayList<>();
        sentences.add(Message.of(
                        "story.mass.lost",
                        "squads",
                        SideLabels.squadsOf(side, squads.stream().anyMatch(Objects::isNull) ? List.of() : squads))
                .with("deaths", mass.size())
                .with("byOwnSide", Casualty.teamKillsAmong(mass))
                .with(
                        "when",
                        topic.end > topic.start
                                ? Message.of("story.within", "duration", Phrases.duration(topic.end - topic.start))
                                : Message.of("story.atOnce")));
        mass.stream()
                .collect(Collectors.groupingBy(death -> death.weapon, Collectors.counting()))
                .forEach((weapon, count) -> {
                    if (!weapon.isBlank() && count * 2 > mass.size()) {
                        sentences.add(Message.of("story.mass.weapon", "weapon", weapon)
                                .with("count", count));
                    }
                });
        topic.summary = Phrases.paragraph(sentences);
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
        topic.name(Message.of("story.friendly.title", "side", requireNonNull(topic.side).name));
        Message victims = Phrases.names(
                incident.stream().map(death -> death.victim.profile.name()).toList());
        SquadTally squad = incident.stream().allMatch(death -> Objects.equals(death.victim.squad, first.victim.squad))
                ? first.victim.squad
                : null;
        boolean allies = !Objects.equals(attacker.side, first.victim.side);
        Message killer = Phrases.text(attacker.profile.name());
        if (hideKills) {
            killer = Message.of(
                    "story.friendly.unnamed",
                    "who",
                    squad != null && squad.equals(attacker.squad) ? "squad" : allies ? "allies" : "side");
        } else if (allies || attacker.squad != null) {
            killer = memberOf(
                    killer, allies ? SideLabels.squadOf(attacker) : Phrases.text(requireNonNull(attacker.squad).name));
        }
        topic.summary = Message.of("story.friendly.killed", "count", incident.size())
                .with("victims", squad == null ? victims : memberOf(victims, Phrases.text(squad.name)))
                .with("attacker", killer)
                .with("means", meansOf(incident));
        return topic;
    }

    private static Message memberOf(Message names, Message squad) {
        return Message.of("story.memberOf", "names", names).with("squad", squad);
    }
}
