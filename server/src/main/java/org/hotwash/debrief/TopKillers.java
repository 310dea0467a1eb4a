package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** Finds the few soldiers, or the one vehicle or gun, that made much of a side's kills. */
record TopKillers(Battle battle) {
    private static final int MOST_NAMED = 3;
    private static final int FEWEST_KILLS = 4;

    /** Of their side's kills. The smaller is enough for a vehicle, and for soldiers who are far above the rest. */
    private static final double SOLDIERS_SHARE = 0.25;

    private static final double SINGLE_SHARE = 0.1;

    /** Each must have so many times the kills of the side's other killers. */
    private static final double ABOVE_THE_REST = 2;

    private static final double FAR_ABOVE = 3;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        List<SideTally> reviewed = battle.reviewed();
        Battle.groupsOf(
                        battle.deaths.stream().filter(Casualty::isHostile),
                        death -> death.attacker == null ? null : death.attacker.side)
                .forEach((side, kills) -> {
                    if (reviewed.contains(side) || kills.stream().anyMatch(kill -> kill.victim.person != null)) {
                        vehicle(side, kills).ifPresent(found::add);
                        soldiers(side, kills).ifPresent(found::add);
                    }
                });
        return found;
    }

    private Optional<FindingDraft> vehicle(SideTally side, List<Casualty> all) {
        return Casualty.killsByVehicle(all).values().stream()
                .max(Comparator.comparingInt(List::size))
                .filter(kills -> kills.size() >= Math.max(FEWEST_KILLS + 1, SINGLE_SHARE * all.size()))
                .map(kills -> {
                    String name =
                            requireNonNull(kills.get(0).firedFrom).declared().name();
                    FindingDraft draft = draftOf(side, kills, all);
                    // Where its gunner is the side's best, the vehicle says more.
                    draft.weight *= 1.1;
                    draft.title = Message.of("finding.killers.vehicleTitle", "side", side.name)
                            .with("vehicle", name)
                            .with("kills", kills.size());
                    draft.summary = Message.of("finding.killers.vehicle", "side", side.name)
                            .with("vehicle", name)
                            .with("kills", kills.size())
                            .with("total", all.size())
                            .with("pace", draft.pace());
                    return draft;
                });
    }

    private Optional<FindingDraft> soldiers(SideTally side, List<Casualty> all) {
        List<List<Casualty>> killers =
                Battle.groupsOf(all.stream(), kill -> soldierOf(requireNonNull(kill.attacker))).values().stream()
                        .sorted(Comparator.comparingInt(kills -> -kills.size()))
                        .toList();
        for (int count = Math.min(MOST_NAMED, killers.size()); count > 0; count--) {
            List<List<Casualty>> few = killers.subList(0, count);
            List<Casualty> kills = few.stream()
                    .flatMap(List::stream)
                    .sorted(Comparator.comparingInt(kill -> kill.index))
                    .toList();
            int least = few.get(count - 1).size();
            double usual = (double) (all.size() - kills.size()) / Math.max(1, killers.size() - count);
            // Nobody is left out who did as much as one who is named.
            boolean tied = count < killers.size() && killers.get(count).size() == least;
            if (!tied
                    && least >= Math.max(FEWEST_KILLS, ABOVE_THE_REST * usual)
                    && kills.size()
                            >= (least > FEWEST_KILLS + 1 && least >= FAR_ABOVE * usual ? SINGLE_SHARE : SOLDIERS_SHARE)
                                    * all.size()
                    && side.tally.entities.size() >= 3 * count) {
                FindingDraft draft = draftOf(side, kills, all);
                draft.title = Message.of("finding.killers.title", "side", side.name)
                        .with("count", count)
                        .with("kills", kills.size());
                draft.summary = Message.of("finding.killers.summary", "side", side.name)
                        .with("count", count)
                        .with(
                                "names",
                                count == 1
                                        ? Phrases.text(nameOf(kills))
                                        : Phrases.list(few.stream()
                                                .map(TopKillers::scoreOf)
                                                .toList()))
                        .with("kills", kills.size())
                        .with("total", all.size());
                return Optional.of(draft);
            }
        }
        return Optional.empty();
    }

    /** A player over all their lives, or else one AI soldier. */
    private static @Nullable Object soldierOf(Assignment attacker) {
        return attacker.actor.isVehicle() ? null : Objects.requireNonNullElse(attacker.person, attacker.actor);
    }

    private static String nameOf(List<Casualty> kills) {
        Assignment killer = requireNonNull(kills.get(0).attacker);
        return killer.person == null ? killer.profile.name() : killer.person.name();
    }

    private static Message scoreOf(List<Casualty> kills) {
        TrackedEntity vehicle = kills.get(0).firedFrom;
        boolean mounted = vehicle != null && kills.stream().allMatch(kill -> vehicle.equals(kill.firedFrom));
        return Message.of("finding.killers.score", "name", nameOf(kills))
                .with("kills", kills.size())
                .with("mounted", String.valueOf(mounted))
                .with("vehicle", mounted ? requireNonNull(vehicle).declared().name() : "");
    }

    private FindingDraft draftOf(SideTally side, List<Casualty> kills, List<Casualty> all) {
        FindingDraft draft = new FindingDraft(Finding.Kind.TOP_KILLERS, side, kills);
        draft.squads = Topic.squadsOf(kills.stream().map(kill -> requireNonNull(kill.attacker)));
        draft.weight = Math.min(12, Math.sqrt(battle.weightOf(kills)) * (1 + 3.0 * kills.size() / all.size()));
        return draft;
    }
}
