package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;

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
        topic.name(Message.of("story.fight.title", "kind", characterOf(fight, engagement)));
        topic.summary = summaryOf(fight, engagement);
        return topic;
    }

    /** Empty if nobody is known to have fired in it. */
    Optional<Topic> firstContact(Engagements.Found first) {
        Contact opening = first.fight().opening;
        if (opening == null) {
            return Optional.empty();
        }
        Topic topic = new Topic(AgendaItem.Kind.FIRST_CONTACT, opening.seconds());
        topic.end = Math.max(topic.start, Math.min(first.fight().end, topic.start + PEAK_SECONDS));
        topic.side = opening.attacker().side;
        topic.engagement = first.index();
        topic.squads = Topic.squadsOf(
                opening.struck() ? Stream.of(opening.attacker(), opening.target()) : Stream.of(opening.attacker()));
        topic.casualties = first.fight().casualties.stream()
                .filter(casualty -> casualty.seconds <= topic.end)
                .toList();
        topic.weight = 6;
        GroundPoint from = opening.from();
        topic.locate(from == null ? List.of(opening.at()) : List.of(opening.at(), from), gazetteer);
        topic.name(Message.of("story.contact.title"));
        // Whom a miss was meant for is a guess, so only a squad that was struck is named.
        Message told = Message.of(
                        opening.struck() ? "story.contact.struck" : "story.contact.fired",
                        "attacker",
                        SideLabels.squadOf(opening.attacker()))
                .with(
                        "target",
                        opening.struck()
                                ? SideLabels.squadOf(opening.target())
                                : requireNonNull(opening.target().side).name);
        List<Message> sentences = new ArrayList<>(List.of(Phrases.withRange(told, opening.range())));
        SideLabels.lossesOf(topic.casualties)
                .ifPresent(losses -> sentences.add(Message.of("story.contact.losses", "losses", losses)
                        .with("duration", Phrases.duration(PEAK_SECONDS))));
        topic.summary = Phrases.paragraph(sentences);
        return Optional.of(topic);
    }

    private static String characterOf(Fight fight, Engagement engagement) {
        List<Casualty> struck =
                fight.casualties.stream().filter(Casualty::isHostile).toList();
        List<Casualty> fromTheAir = struck.stream()
                .filter(casualty -> casualty.firedFrom != null && casualty.firedFrom.isAircraft())
                .toList();
        long deaths = Casualty.deathsAmong(fight.casualties) - Casualty.teamKillsAmong(fight.casualties);
        Engagement.Ranges ranges = engagement.ranges();
        if (fight.casualties.stream().allMatch(casualty -> casualty.cause == Cause.FRIENDLY)) {
            return fight.firing.size() > 1 ? "exchange" : "harassing";
        } else if (fromTheAir.size() * 2 > struck.size()) {
            return fromTheAir.stream().anyMatch(casualty -> casualty.victim.actor.isAircraft())
                    ? "airCombat"
                    : "airAttack";
        } else if (ranges != null && ranges.median() >= LONG_RANGE) {
            return "longRange";
        } else if (isAmbush(fight)) {
            return "ambush";
        } else if (deaths >= BATTLE_DEATHS) {
            return "battle";
        } else if (deaths < FIREFIGHT_DEATHS) {
            return "skirmish";
        }
        return ranges != null && ranges.median() <= CLOSE_RANGE ? "close" : "firefight";
    }

    /** Most of the dying was done in the first moments, and all of that by those who were fired on. */
    private static boolean isAmbush(Fight fight) {
        Contact opening = fight.opening;
        List<Casualty> early = fight.casualties.stream()
                .filter(casualty -> casualty.isHostile() && casualty.seconds <= fight.start + PEAK_SECONDS)
                .toList();
        return opening != null
                && Casualty.deathsAmong(early) >= FIREFIGHT_DEATHS
                && early.size() * 2 > fight.casualties.size()
                && early.stream().allMatch(casualty -> Objects.equals(casualty.victim.side, opening.target().side));
    }

    private Message summaryOf(Fight fight, Engagement engagement) {
        Map<Boolean, List<Engagement.Part>> camps = engagement.sides().stream()
                .collect(Collectors.partitioningBy(
                        part -> roster.areAllies(sideOf(engagement.sides().get(0)), sideOf(part), fight.start)));
        List<Engagement.Part> openers = requireNonNull(camps.get(true));
        List<Engagement.Part> others = requireNonNull(camps.get(false));
        Engagement.Ranges ranges = engagement.ranges();
        List<Message> wipedOut = fight.casualties.stream()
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
        String how =
                others.isEmpty() ? "underFire" : oneSided ? "firedOn" : fight.opening == null ? "fought" : "firedFirst";
        Message met = Message.of("story.fight.met", "how", how)
                .with("first", partiesOf(openers))
                .with("second", others.isEmpty() ? "" : partiesOf(others));
        // Someone who bleeds out may die after the last shot.
        double last = fight.casualties.stream()
                .mapToDouble(casualty -> casualty.seconds)
                .reduce(fight.end, Math::max);
        List<Message> sentences = new ArrayList<>();
        sentences.add(Phrases.withRange(met, ranges == null ? null : ranges.median()));
        sentences.add(SideLabels.lossesOf(fight.casualties)
                .map(losses -> last > fight.start
                        ? Message.of("story.lossesIn", "losses", losses)
                                .with("duration", Phrases.duration(last - fight.start))
                        : Message.of("story.losses", "losses", losses))
                .orElseGet(() -> Message.of("story.noLosses")));
        if (!wipedOut.isEmpty()) {
            sentences.add(Message.of("story.fight.wipedOut", "count", wipedOut.size())
                    .with("squads", Phrases.list(wipedOut)));
        }
        return Phrases.paragraph(sentences);
    }

    private SideTally sideOf(Engagement.Part part) {
        return roster.sides.get(part.force());
    }

    private Message partiesOf(List<Engagement.Part> parts) {
        return Phrases.list(parts.stream()
                .map(part -> SideLabels.squadsOf(
                        sideOf(part),
                        part.squads().stream().map(roster.squads::get).toList()))
                .toList());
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
