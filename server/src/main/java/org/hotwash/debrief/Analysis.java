package org.hotwash.debrief;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.recording.PackageReader;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.atlas.Atlas;

/** All that is worked out from one recording. The same package always gives the same. */
public record Analysis(Debrief debrief, HeatMaps heat, List<Participant> participants) {
    /** A measure of the memory that it takes. */
    public long rows() {
        return heat.layers().stream().mapToLong(layer -> layer.cells().size()).sum()
                + (long) debrief.charts().seconds().size() * debrief.sides().size()
                + 5L
                        * (1
                                + debrief.kills().size()
                                + debrief.downs().size()
                                + debrief.players().size()
                                + debrief.squads().size()
                                + debrief.agenda().size());
    }

    public static Debrief debriefOf(PackageReader source, Atlas atlas, boolean hideKills) throws IOException {
        return of(source, Gazetteer.of(atlas, source.manifest().mission()), hideKills)
                .debrief();
    }

    public static HeatMaps heatOf(PackageReader source) throws IOException {
        return new RecordingPass(source).heat.maps();
    }

    /** In the order of {@link Debrief#players()}. UIDs are real only if the reader shows private entries. */
    public static List<Participant> participantsOf(PackageReader source) throws IOException {
        return of(source, new Gazetteer(List.of(), GridSystem.USUAL), false).participants();
    }

    public static Analysis of(PackageReader source, Gazetteer gazetteer, boolean hideKills) throws IOException {
        RecordingPass played = new RecordingPass(source);
        Forces roster = played.roster;
        Tally.Evidence known = played.evidence();
        SideLabels labels = new SideLabels(source.manifest().mission());
        List<Engagements.Found> engagements = Engagements.find(played.combat, known, gazetteer);

        List<Topic> topics = new ArrayList<>();
        FightTopics fights = new FightTopics(labels, roster.squads, gazetteer);
        engagements.stream().findFirst().flatMap(fights::firstContact).ifPresent(topics::add);
        engagements.forEach(found -> topics.add(fights.engagement(found)));
        topics.addAll(new LossTopics(labels, gazetteer, hideKills).of(played.combat.casualties));
        topics.addAll(new NoticeTopics(labels, gazetteer).of(played.notices));

        List<Kill> kills = played.combat.casualties.stream()
                .map(casualty -> casualty.toKill(hideKills))
                .toList();
        StatisticsTables tables = new StatisticsTables(roster, labels, known, kills, played.downs.all(), hideKills);
        List<Debrief.Force> sides = tables.sides();
        Debrief debrief = new Debrief(
                Debrief.VERSION,
                played.duration,
                played.movement.idle.seconds(),
                hideKills,
                new BattleSummary(labels, sides, topics, played.combat, hideKills).tell(),
                labels.sideOf(source.manifest().winner()),
                sides,
                tables.squads(),
                tables.players(),
                tables.weapons(),
                kills,
                tables.downs(),
                engagements.stream().map(Engagements.Found::engagement).toList(),
                Agenda.of(topics, engagements, played.movement.idle.seconds()),
                played.chartBuilder.charts(roster.sides.keySet(), known));
        List<Participant> participants = roster.people.stream()
                .map(person -> new Participant(
                        person.uid,
                        person.names(),
                        person.mainAssignment().profile.group(),
                        debrief.players().get(person.index)))
                .toList();
        return new Analysis(debrief, played.heat.maps(), participants);
    }
}
