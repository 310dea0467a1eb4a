package org.hotwash.library;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Loss;
import org.hotwash.mission.verdict.Spell;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;

/**
 * What the catalog keeps of a package.
 *
 * @param players how many different people played
 * @param kills how many units were killed by an enemy
 */
public record RecordingSummary(
        RecordingId recording,
        MissionInfo mission,
        long durationMs,
        int players,
        int kills,
        List<Force> sides,
        String winner,
        List<Remarks.Warning> warnings) {

    /** One of the verdicts' forces. Its name is empty if it has none but its side's. */
    public record Force(Side side, String name, int players, int units, int kills, int deaths) {}

    /** A summary, with what is kept only for searching and for the list's pictures. */
    record Digest(RecordingSummary summary, Set<String> playerNames, String preview, boolean hideKills) {}

    static Digest digest(PackageReader source) throws IOException {
        Manifest manifest = source.manifest();
        Verdicts verdicts = PackageVerdicts.of(source);
        Lineup lineup = new Lineup(verdicts, source.entities());
        List<Tally> tallies =
                Stream.generate(Tally::new).limit(verdicts.forces().size()).toList();
        Set<String> names = new TreeSet<>();
        for (Entity entity : lineup.entities()) {
            for (Spell spell : lineup.spellsOf(entity)) {
                Lineup.Member unit = lineup.of(entity, spell);
                if (entity.kind() == Kind.UNIT && unit.force() != null) {
                    Tally tally = tallies.get(unit.force());
                    tally.units.add(entity.id());
                    if (spell.person() != null) {
                        tally.people.add(spell.person());
                        names.add(unit.profile().name());
                    }
                }
            }
        }
        Function<Loss.Party, Tally> tallyOf = party -> tallies.get(requireNonNull(
                requireNonNull(lineup.at(party.entity(), party.frame())).force()));
        for (Loss loss : verdicts.losses()) {
            if (loss.debit() == Loss.Figure.DEATHS) {
                tallyOf.apply(loss.victim()).deaths++;
            }
            if (loss.credit() == Loss.Figure.KILLS) {
                tallyOf.apply(requireNonNull(loss.attacker())).kills++;
            }
        }
        List<Force> sides = new ArrayList<>();
        for (int i = 0; i < tallies.size(); i++) {
            Verdicts.Force force = verdicts.forces().get(i);
            Tally tally = tallies.get(i);
            if (!tally.units.isEmpty()) {
                sides.add(new Force(
                        force.side(),
                        force.name(),
                        tally.people.size(),
                        tally.units.size(),
                        tally.kills,
                        tally.deaths));
            }
        }
        RecordingSummary summary = new RecordingSummary(
                new RecordingId(manifest.id(), manifest.part(), manifest.previous()),
                manifest.mission(),
                manifest.duration().toMillis(),
                (int) tallies.stream()
                        .flatMap(tally -> tally.people.stream())
                        .distinct()
                        .count(),
                sides.stream().mapToInt(Force::kills).sum(),
                sides,
                source.winner(),
                manifest.remarks().warnings());
        return new Digest(summary, names, Preview.draw(source, verdicts, lineup), manifest.hideKills());
    }

    private static final class Tally {
        final Set<Integer> people = new HashSet<>();
        final Set<Integer> units = new HashSet<>();
        int kills;
        int deaths;
    }
}
