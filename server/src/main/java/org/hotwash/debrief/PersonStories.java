package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.hotwash.debrief.PersonStory.Kind;
import org.hotwash.debrief.PersonStory.Moment;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** Puts each player's lives, route and moments together. */
final class PersonStories {
    /** Hits that follow the first within this long are one wound. */
    private static final double BURST_SECONDS = 10;

    /** A hit this soon before a death is that death, and no wound. */
    private static final double FATAL_SECONDS = 2;

    /** A shorter move is not told, in metres. A parachute's always is. */
    private static final double SHORTEST_MOVE = 300;

    private static final int IN_SIGHT = 1_500;

    private final RecordingPass played;
    private final Debrief debrief;
    private final PersonWords words;
    private final double over;
    private final Map<Person, List<Leg>> legs;
    private final Map<Integer, List<Moment>> treatments = new HashMap<>();
    private final Map<SquadTally, List<Battle.Presence>> survivors;

    private PersonStories(RecordingPass played, Itineraries ways, Debrief debrief, Gazetteer gazetteer) {
        this.played = played;
        this.debrief = debrief;
        words = new PersonWords(debrief, played.combat.casualties, gazetteer);
        over = played.overSeconds();
        legs = Battle.groupsOf(ways.legs.stream(), leg -> leg.who().person);
        survivors = Battle.groupsOf(
                played.roster.actors().stream().flatMap(this::atTheEnd), survivor -> survivor.who().squad);
        for (int i = 0; i < debrief.treatments().size(); i++) {
            Treatment aid = debrief.treatments().get(i);
            Moment moment = new Moment(Kind.TREATMENT, aid.seconds(), i, null, null, aid.at());
            Stream.of(aid.patient(), aid.medic())
                    .filter(Objects::nonNull)
                    .map(Kill.Party::player)
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(player -> treatments
                            .computeIfAbsent(player, absent -> new ArrayList<>())
                            .add(moment));
        }
    }

    /** In the order of {@link Debrief#players()}. */
    static List<PersonStory> of(RecordingPass played, Itineraries ways, Debrief debrief, Gazetteer gazetteer) {
        return played.roster.people.stream()
                .map(new PersonStories(played, ways, debrief, gazetteer)::storyOf)
                .toList();
    }

    private PersonStory storyOf(Person person) {
        Debrief.Player row = debrief.players().get(person.index);
        List<Lifetime> lives = Lifetime.of(person, played.combat.casualties, over);
        List<Leg> moves = legs.getOrDefault(person, List.of()).stream()
                .filter(leg -> leg.start() < over && isWorthTelling(leg))
                .sorted(Comparator.comparingDouble(Leg::start))
                .toList();
        List<Moment> moments = momentsOf(person, row.figures().moments(), lives, moves);
        List<SquadStory.Leg> route = SquadRoute.told(
                lives.stream().flatMap(life -> life.route().stream()).toList(), debrief.idleSeconds());
        List<GroundPoint> spots = Stream.concat(
                        route.stream().flatMap(leg -> leg.points().stream()).map(SquadStory.Waypoint::spot),
                        moments.stream().flatMap(this::endsOf))
                .toList();
        PersonHighlights highlights = new PersonHighlights(row, words, debrief, lives, moments, moves);
        return new PersonStory(
                row.name(),
                row.key(),
                person.keys(),
                row.force(),
                words.headline(row, lives),
                words.summary(row, lives, moments, moves),
                squadFateOf(person.mainAssignment().squad),
                highlights.peakSeconds(),
                spots.isEmpty() ? null : Gazetteer.boxOf(spots),
                route,
                livesOf(lives, moments),
                highlights.all());
    }

    static boolean isWorthTelling(Leg leg) {
        return leg.mode() == Trail.Mode.PARACHUTE || leg.metres() >= SHORTEST_MOVE;
    }

    /** The kills come from the debrief's own row, which has none where they are hidden. */
    private List<Moment> momentsOf(Person person, Figures.Moments own, List<Lifetime> lives, List<Leg> moves) {
        List<Moment> moments = new ArrayList<>();
        for (Leg leg : moves) {
            moments.add(new Moment(Kind.MOVE, leg.start(), null, null, words.move(leg), leg.from()));
        }
        Stream.of(own.kills(), own.teamKills(), own.civilianKills(), own.vehicleKills())
                .flatMap(List::stream)
                .sorted()
                .forEach(index -> moments.add(lossOf(Kind.KILL, index)));
        lives.forEach(life -> addWounds(person.wounds, life, moments));
        for (int index : own.downs()) {
            Down down = debrief.downs().get(index);
            moments.add(new Moment(Kind.DOWN, down.startSeconds(), index, null, null, down.at()));
        }
        moments.addAll(treatments.getOrDefault(person.index, List.of()));
        own.deaths().forEach(index -> moments.add(lossOf(Kind.DEATH, index)));
        moments.sort(Comparator.comparingDouble(Moment::seconds));
        return moments;
    }

    /** Both ends of a kill or a death, unless it came from so far that the route would shrink to nothing. */
    private Stream<GroundPoint> endsOf(Moment moment) {
        if (moment.index() == null || (moment.kind() != Kind.KILL && moment.kind() != Kind.DEATH)) {
            return Stream.empty();
        }
        Kill kill = debrief.kills().get(moment.index());
        return kill.range() == null || kill.range() > IN_SIGHT
                ? Stream.empty()
                : Stream.of(kill.at(), kill.from()).filter(Objects::nonNull);
    }

    private Moment lossOf(Kind kind, int index) {
        Kill kill = debrief.kills().get(index);
        return new Moment(kind, kill.seconds(), index, null, null, kill.at());
    }

    private void addWounds(List<Wounding> all, Lifetime life, List<Moment> moments) {
        double until = life.death() == null ? life.end() : life.end() - FATAL_SECONDS;
        List<Wounding> hits = all.stream()
                .filter(hit -> hit.seconds() >= life.start() && hit.seconds() <= until)
                .toList();
        int from = 0;
        for (int to = 1; to <= hits.size(); to++) {
            Wounding first = hits.get(from);
            if (to < hits.size() && isOneBurst(first, hits.get(to))) {
                continue;
            }
            Assignment attacker = first.attacker();
            PersonStory.Wound wound = new PersonStory.Wound(
                    first.victim().party(),
                    attacker == null ? null : debrief.hideKills() ? attacker.anonymous() : attacker.party(),
                    to - from,
                    first.weapon(),
                    first.range(),
                    first.from());
            moments.add(new Moment(Kind.WOUND, first.seconds(), null, wound, null, first.at()));
            from = to;
        }
    }

    private static boolean isOneBurst(Wounding first, Wounding next) {
        return next.seconds() - first.seconds() <= BURST_SECONDS
                && Objects.equals(first.attacker(), next.attacker())
                && first.weapon().equals(next.weapon());
    }

    /** Each moment goes to the last life that had begun by then, and a death to the one that it ended. */
    private List<PersonStory.Life> livesOf(List<Lifetime> lives, List<Moment> moments) {
        List<PersonStory.Life> told = new ArrayList<>();
        int from = 0;
        for (Lifetime life : lives) {
            double next =
                    told.size() + 1 < lives.size() ? lives.get(told.size() + 1).start() : Double.POSITIVE_INFINITY;
            int to = from;
            while (to < moments.size()
                    && (moments.get(to).seconds() < next || moments.get(to).seconds() <= life.end())) {
                to++;
            }
            told.add(new PersonStory.Life(
                    life.start(),
                    life.end(),
                    life.fate(),
                    life.endedAt(),
                    words.ending(life),
                    List.copyOf(moments.subList(from, to))));
            from = to;
        }
        return told;
    }

    /** The unit, if it was alive at the end. */
    private Stream<Battle.Presence> atTheEnd(TrackedEntity unit) {
        double seconds = Math.min(over, unit.trail.end());
        Trail.Stretch stretch = Lifetime.lastsUntil(seconds, over) ? unit.trail.stretchAt(seconds) : null;
        boolean dead = unit.killedAt >= seconds - Lifetime.DYING_SECONDS;
        return stretch == null || dead
                ? Stream.empty()
                : Stream.of(new Battle.Presence(stretch.who(), stretch.at(seconds)));
    }

    private @Nullable Message squadFateOf(@Nullable SquadTally squad) {
        return squad == null || squad.isOnePerson()
                ? null
                : words.squadFate(
                        debrief.squads().get(squad.index),
                        played.rows.hasUnitRows
                                ? Integer.valueOf(
                                        survivors.getOrDefault(squad, List.of()).size())
                                : null);
    }
}
