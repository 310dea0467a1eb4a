package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells of each engagement, and of the first contact. */
record FightTopics(Forces roster, Gazetteer gazetteer) {
    private static final double PEAK_SECONDS = 30;
    private static final int LONG_RANGE = 600;
    private static final int CLOSE_RANGE = 50;
    private static final int BATTLE_DEATHS = 10;
    private static final int FIREFIGHT_DEATHS = 3;
    /** Fewer than this is a crew, whose end is told with its vehicle's. */
    private static final int SMALLEST_SQUAD = 4;

    Topic engagement(Engagements.Found found) {
        Fight fight = found.fight();
        Engagement engagement = found.engagement();
        Topic topic = new Topic(AgendaItem.Kind.ENGAGEMENT, fight.start);
        topic.end = fight.end;
        topic.peak = peakOf(fight);
        topic.place = engagement.place();
        topic.box = engagement.box();
        topic.side = fight.opening == null ? null : fight.opening.attacker().side;
        topic.engagement = found.index();
        topic.casualties = fight.casualties;
        topic.squads = engagement.sides().stream()
                .flatMap(part -> part.squads().stream())
                .toList();
        topic.weight = fight.casualties.stream().mapToDouble(Casualty::weight).sum()
                + StrictMath.log10(1 + fight.aimedShots) / 2;
        topic.name(characterOf(fight, engagement));
        topic.summary = summaryOf(fight, engagement);
        return topic;
    }

    /** Empty if nobody is known to have fired in it. */
    Optional<Topic> firstContact(Engagements.Found first) {
        Fight.Exchange opening = first.fight().opening;
        if (opening == null) {
            return Optional.empty();
        }
        Topic topic = new Topic(AgendaItem.Kind.FIRST_CONTACT, opening.seconds());
        topic.end = Math.max(topic.start, Math.min(first.fight().end, topic.start + PEAK_SECONDS));
        topic.side = opening.attacker().side;
        topic.engagement = first.index();
        topic.squads = Topic.squadsOf(Stream.of(opening.attacker(), opening.target()));
        topic.casualties = first.fight().casualties.stream()
                .filter(casualty -> casualty.seconds <= topic.end)
                .toList();
        topic.weight = 6;
        GroundPoint from = opening.from();
        topic.locate(from == null ? List.of(opening.at()) : List.of(opening.at(), from), gazetteer);
        topic.name("First contact");
        String losses = SideLabels.lossesOf(topic.casualties);
        topic.summary =
                SideLabels.squadOf(opening.attacker()) + " opened fire on " + SideLabels.squadOf(opening.target())
                        + (from == null ? "" : " from " + Phrases.roughLength((int) from.distanceTo(opening.at())))
                        + (losses.isEmpty() ? "" : "; " + losses + " in the first moments");
        return Optional.of(topic);
    }

    private static String characterOf(Fight fight, Engagement engagement) {
        List<Casualty> struck =
                fight.casualties.stream().filter(Casualty::isHostile).toList();
        List<Casualty> fromTheAir = struck.stream()
                .filter(casualty -> casualty.firedFrom != null && casualty.firedFrom.isAircraft())
                .toList();
        long deaths = Casualty.deathsAmong(fight.casualties);
        Engagement.Ranges ranges = engagement.ranges();
        if (fight.casualties.isEmpty()) {
            return fight.firing.size() > 1 ? "Exchange of fire" : "Harassing fire";
        } else if (fromTheAir.size() * 2 > struck.size()) {
            return fromTheAir.stream().anyMatch(casualty -> casualty.victim.actor.isAircraft())
                    ? "Air combat"
                    : "Air attack";
        } else if (ranges != null && ranges.median() >= LONG_RANGE) {
            return "Long-range fire";
        } else if (isAmbush(fight)) {
            return "Ambush";
        } else if (deaths >= BATTLE_DEATHS) {
            return "Battle";
        } else if (deaths < FIREFIGHT_DEATHS) {
            return "Skirmish";
        }
        return ranges != null && ranges.median() <= CLOSE_RANGE ? "Close combat" : "Firefight";
    }

    /** Most of the dying was done in the first moments, and all of that by those who were fired on. */
    private static boolean isAmbush(Fight fight) {
        Fight.Exchange opening = fight.opening;
        List<Casualty> early = fight.casualties.stream()
                .filter(casualty -> casualty.seconds <= fight.start + PEAK_SECONDS)
                .toList();
        return opening != null
                && Casualty.deathsAmong(early) >= FIREFIGHT_DEATHS
                && early.size() * 2 > fight.casualties.size()
                && early.stream().allMatch(casualty -> Objects.equals(casualty.victim.side, opening.target().side));
    }

    private String summaryOf(Fight fight, Engagement engagement) {
        Map<Boolean, List<Engagement.Part>> camps = engagement.sides().stream()
                .collect(Collectors.partitioningBy(
                        part -> roster.areAllies(sideOf(engagement.sides().get(0)), sideOf(part), fight.start)));
        List<Engagement.Part> openers = requireNonNull(camps.get(true));
        List<Engagement.Part> others = requireNonNull(camps.get(false));
        Engagement.Ranges ranges = engagement.ranges();
        String losses = SideLabels.lossesOf(fight.casualties);
        List<String> wipedOut = fight.casualties.stream()
                .filter(casualty ->
                        casualty.lastOfSquad && requireNonNull(casualty.victim.squad).largest >= SMALLEST_SQUAD)
                .map(casualty -> SideLabels.squadOf(casualty.victim))
                .distinct()
                .toList();
        List<SideTally> first = openers.stream().map(this::sideOf).toList();
        boolean oneSided = fight.opening != null
                && fight.firing.stream().allMatch(first::contains)
                && fight.casualties.stream()
                        .noneMatch(casualty -> casualty.isHostile()
                                && first.stream().anyMatch(side -> side.equals(casualty.victim.side)));
        return partiesOf(openers)
                + (others.isEmpty() ? " came under fire" : (oneSided ? " fired on " : " fought ") + partiesOf(others))
                + (ranges == null ? "" : " at about " + Phrases.roughLength(ranges.median()))
                + (oneSided || fight.opening == null ? "" : " and fired first") + "; "
                + (fight.end > fight.start ? "in " + Phrases.duration(fight.end - fight.start) + " " : "")
                + (losses.isEmpty() ? "nobody was killed" : losses)
                + (wipedOut.isEmpty()
                        ? ""
                        : "; " + (wipedOut.size() > 2 ? wipedOut.size() + " squads" : Phrases.list(wipedOut))
                                + (wipedOut.size() == 1 ? " was" : " were") + " wiped out");
    }

    private SideTally sideOf(Engagement.Part part) {
        return roster.sides.get(part.force());
    }

    private String partiesOf(List<Engagement.Part> parts) {
        return Phrases.list(parts.stream().map(this::partyOf).toList());
    }

    private String partyOf(Engagement.Part part) {
        List<String> names = part.squads().stream()
                .map(index -> roster.squads.get(index).name)
                .toList();
        return sideOf(part).name
                + (names.isEmpty()
                        ? ""
                        : names.size() == 1 ? " " + names.get(0) : " (" + Phrases.shortList(names) + ")");
    }

    /** The loss that the most others soon follow. */
    private static double peakOf(Fight fight) {
        double peak = fight.start;
        double most = 0;
        double weight = 0;
        int next = 0;
        for (Casualty first : fight.casualties) {
            while (next < fight.casualties.size()
                    && fight.casualties.get(next).seconds <= first.seconds + PEAK_SECONDS) {
                weight += fight.casualties.get(next++).weight();
            }
            if (weight > most && first.seconds <= fight.end) {
                most = weight;
                peak = first.seconds;
            }
            weight -= first.weight();
        }
        return peak;
    }
}
