package org.hotwash.debrief;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.recording.Playable;

/** All that is worked out from one recording. The same package always gives the same. */
public record Analysis(
        Debrief debrief,
        HeatMaps heat,
        List<SquadStory> squads,
        List<PersonStory> people,
        List<Participant> participants,
        FireLog fire) {
    /** A measure of the memory that it takes. */
    public long rows() {
        return heat.layers().stream().mapToLong(layer -> layer.cells().size()).sum()
                + squads.stream().mapToLong(SquadStory::rows).sum()
                + fire.entries().size()
                + fire.cast().size()
                + people.stream().mapToLong(PersonStory::rows).sum()
                + (long) debrief.charts().seconds().size() * debrief.sides().size()
                + 5L
                        * (1
                                + debrief.kills().size()
                                + debrief.downs().size()
                                + debrief.treatments().size()
                                + debrief.players().size()
                                + debrief.squads().size()
                                + debrief.agenda().size());
    }

    /** The player whom a link's {@code person}, {@code follow} or {@code select} means. */
    public Optional<PersonStory> person(String key) {
        return people.stream().filter(story -> story.keys().contains(key)).findFirst();
    }

    /** In the order of {@link Debrief#players()}. UIDs are real only if the reader shows private entries. */
    public static List<Participant> participantsOf(PackageReader source) throws IOException {
        Verdicts verdicts = PackageVerdicts.of(source);
        RecordingPass played = new RecordingPass(source, verdicts);
        played.playOn(source, false);
        Engagements.find(played.combat, played.evidence(), Gazetteer.EMPTY);
        return participantsOf(played.roster, StatisticsTables.of(played, false).players());
    }

    private static List<Participant> participantsOf(Forces roster, List<Debrief.Player> players) {
        return roster.people.stream()
                .map(person -> new Participant(
                        person.uid,
                        person.names(),
                        person.mainAssignment().profile.group(),
                        players.get(person.index)))
                .toList();
    }

    public static Analysis of(Playable source, Verdicts verdicts, Gazetteer terrain, boolean hideKills)
            throws IOException {
        RecordingPass played = new RecordingPass(source, verdicts);
        played.playOn(source, false);
        return of(played, source.winner(), verdicts, terrain, hideKills);
    }

    /** It leaves the pass fit to go on. */
    static Analysis of(
            RecordingPass played, String winningFaction, Verdicts verdicts, Gazetteer terrain, boolean hideKills) {
        Forces roster = played.roster;
        double idleSeconds = played.idleSeconds();
        Gazetteer gazetteer = terrain.with(played.landmarks.all(roster, idleSeconds));
        Tally.Evidence known = played.evidence();
        List<Engagements.Found> engagements = Engagements.find(played.combat, known, gazetteer);

        List<Topic> topics = new ArrayList<>();
        FightTopics fights = new FightTopics(roster, gazetteer);
        engagements.stream().findFirst().flatMap(fights::firstContact).ifPresent(topics::add);
        engagements.forEach(found -> topics.add(fights.engagement(found)));
        topics.addAll(new LossTopics(gazetteer, hideKills).of(played.combat.casualties));
        topics.addAll(new NoticeTopics(roster, gazetteer).of(played.notices, winningFaction));

        StatisticsTables tables = StatisticsTables.of(played, hideKills);
        SideTally winner = roster.sideOf(winningFaction);
        Battle battle = new Battle(played, gazetteer);
        List<SquadStory> routes = SquadStories.of(played, known, hideKills);
        List<SquadStory> squads = Optional.ofNullable(terrain.ground())
                .flatMap(MappedGround::read)
                .map(land -> Exposure.addTo(routes, battle, land))
                .orElse(routes);
        List<Finding> findings = Findings.of(battle, squads, hideKills);
        List<AgendaItem> agenda = Agenda.of(topics, engagements, idleSeconds);
        Charts charts = played.charts();
        Itineraries ways = new Itineraries(roster, played.combat.casualties, played.combat.contacts);
        Story story = Story.of(played, ways, gazetteer, topics, agenda, findings, charts, winner);
        Debrief debrief = new Debrief(
                Debrief.VERSION,
                played.duration,
                played.start,
                played.end,
                idleSeconds,
                hideKills,
                story.result(),
                story.summary(),
                winner == null ? null : winner.side,
                winner == null ? null : winner.name.toString(),
                tables.sides(),
                roster.allies(verdicts),
                tables.squads(),
                tables.players(),
                tables.weapons(),
                tables.kills(),
                tables.downs(),
                played.treatments.all(),
                engagements.stream().map(Engagements.Found::engagement).toList(),
                agenda,
                story.phases(),
                story.movements(),
                findings,
                charts);
        return new Analysis(
                debrief,
                played.heat.maps(roster.sides),
                squads,
                PersonStories.of(played, ways, debrief, gazetteer),
                participantsOf(roster, debrief.players()),
                played.combat.log.build(played.combat.hasShots, played.combat.hasHits, hideKills));
    }
}
