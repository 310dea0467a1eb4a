package org.hotwash.library;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Side;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;

/**
 * What the catalog keeps of a package.
 *
 * @param players how many different people played, by UID or else by name
 * @param kills how many times a unit was killed, by anyone or anything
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

    /** One side, with the names of its factions. Its kills are of units of other sides. */
    public record Force(Side side, String name, int players, int units, int kills, int deaths) {}

    /** A summary, with what is kept only for searching and for the list's pictures. */
    record Digest(RecordingSummary summary, Set<String> playerNames, String preview, boolean hideKills) {}

    static Digest digest(PackageReader source) throws IOException {
        Manifest manifest = source.manifest();
        MissionInfo mission = manifest.mission();
        Map<Integer, Entity> units = new HashMap<>();
        Map<Side, Tally> tallies = new EnumMap<>(Side.class);
        Function<Profile, Tally> tallyOf =
                is -> tallies.computeIfAbsent(mission.sideOf(is.faction()), side -> new Tally());
        Set<String> people = new HashSet<>();
        Set<String> names = new TreeSet<>();
        for (Entity unit : source.entities()) {
            if (unit.kind() == Kind.UNIT) {
                units.put(unit.id(), unit);
                tallyOf.apply(unit.declared()).units++;
                unit.profiles().stream()
                        .map(Entity.Change::profile)
                        .filter(Profile::player)
                        .forEach(is -> {
                            people.add(is.person());
                            names.add(is.name());
                            tallyOf.apply(is).people.add(is.person());
                        });
            }
        }
        source.forEachEvent(Series.EVENTS, event -> {
            if (event.detail() instanceof Detail.Killed killed && units.containsKey(killed.victim())) {
                Tally losing = tallyOf.apply(units.get(killed.victim()).profileAt(event.frame()));
                Entity attacker = units.get(killed.attacker());
                Tally scoring = attacker == null ? losing : tallyOf.apply(attacker.profileAt(event.frame()));
                losing.deaths++;
                scoring.kills += scoring.equals(losing) ? 0 : 1;
            }
        });
        List<Force> sides = new ArrayList<>();
        tallies.forEach((side, tally) -> sides.add(new Force(
                side, factionNames(mission, side), tally.people.size(), tally.units, tally.kills, tally.deaths)));
        RecordingSummary summary = new RecordingSummary(
                new RecordingId(manifest.id(), manifest.part(), manifest.previous()),
                mission,
                manifest.duration().toMillis(),
                people.size(),
                sides.stream().mapToInt(Force::deaths).sum(),
                sides,
                manifest.winner(),
                manifest.remarks().warnings());
        return new Digest(summary, names, Preview.draw(source, units), manifest.hideKills());
    }

    private static String factionNames(MissionInfo mission, Side side) {
        return mission.factions().stream()
                .filter(faction -> faction.side() == side)
                .map(Faction::name)
                .collect(Collectors.joining(", "));
    }

    private static final class Tally {
        final Set<String> people = new HashSet<>();
        int units;
        int kills;
        int deaths;
    }
}
