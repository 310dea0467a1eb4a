package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hotwash.mission.verdict.Loss;
import org.jspecify.annotations.Nullable;

/** The running figures of a person, squad, side or weapon. */
final class Tally {
    /**
     * What a recording's data can show.
     *
     * @param everyShooter whether someone with no shots can be taken not to have fired
     */
    record Evidence(
            boolean attackers,
            boolean shots,
            boolean everyShooter,
            boolean hits,
            boolean downs,
            boolean treatments,
            boolean tracks) {}

    final List<Integer> kills = new ArrayList<>();
    final List<Integer> teamKills = new ArrayList<>();
    final List<Integer> civilianKills = new ArrayList<>();
    final List<Integer> vehicleKills = new ArrayList<>();
    final List<Integer> deaths = new ArrayList<>();
    final List<Integer> vehiclesLost = new ArrayList<>();
    final List<Integer> downs = new ArrayList<>();
    final List<Integer> treatments = new ArrayList<>();
    final List<Integer> treatmentsReceived = new ArrayList<>();
    /** The first treatment of each player, or of each unit of the AI. */
    final Map<Object, Integer> patients = new LinkedHashMap<>();

    final SortedSet<Integer> engagements = new TreeSet<>();
    final SortedSet<Integer> entities = new TreeSet<>();
    int shots;
    int hits;

    /** Whether the game has said that it missed some of its shots. */
    boolean missesShots;

    double metresOnFoot;
    double metresMounted;
    double secondsAlive;

    List<Integer> of(Loss.Figure figure) {
        return switch (figure) {
            case DEATHS -> deaths;
            case VEHICLES_LOST -> vehiclesLost;
            case KILLS -> kills;
            case TEAM_KILLS -> teamKills;
            case CIVILIAN_KILLS -> civilianKills;
            case VEHICLE_KILLS -> vehicleKills;
        };
    }

    /** Whether it did harm, and yet none of its shots arrived. */
    boolean isUnheard() {
        return shots == 0 && hits + kills.size() + teamKills.size() + civilianKills.size() + vehicleKills.size() > 0;
    }

    boolean knowsShots(Evidence known) {
        return !missesShots && (shots > 0 || (known.everyShooter() && !isUnheard()));
    }

    /** Of a side, squad or person. Only sides and squads have vehicles to lose. */
    Figures figures(Evidence known, List<Kill> allKills, List<Down> allDowns, boolean hidden, boolean hasVehicles) {
        boolean scored = known.attackers() && !hidden;
        Integer longest = scored ? longestOf(allKills) : null;
        List<Down> own = downs.stream().map(allDowns::get).toList();
        OptionalDouble toAid = own.stream()
                .filter(down -> down.outcome() == Down.Outcome.RECOVERED)
                .mapToDouble(Tally::lengthOf)
                .average();
        return new Figures(
                when(scored, kills.size()),
                when(scored, teamKills.size()),
                when(scored, civilianKills.size()),
                when(scored, vehicleKills.size()),
                deaths.size(),
                when(hasVehicles, vehiclesLost.size()),
                when(knowsShots(known), shots),
                when(known.hits(), hits),
                longest == null ? null : allKills.get(longest).range(),
                when(known.tracks(), metresOnFoot),
                when(known.tracks(), metresMounted),
                when(known.tracks(), secondsAlive),
                when(known.downs(), downs.size()),
                when(known.downs(), own.stream().mapToDouble(Tally::lengthOf).sum()),
                when(toAid.isPresent(), toAid.orElse(0)),
                when(known.treatments(), treatments.size()),
                when(known.treatments(), patients.size()),
                when(known.treatments(), treatmentsReceived.size()),
                moments(scored, longest));
    }

    Figures figuresOfWeapon(Evidence known, List<Kill> allKills) {
        Integer longest = longestOf(allKills);
        return new Figures(
                when(known.attackers(), kills.size()),
                when(known.attackers(), teamKills.size()),
                when(known.attackers(), civilianKills.size()),
                when(known.attackers(), vehicleKills.size()),
                null,
                null,
                // Most sources name no weapon for a shot, and none reports a mine or a fire mission as one.
                when(shots > 0, shots),
                when(known.hits(), hits),
                longest == null ? null : allKills.get(longest).range(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                moments(true, longest));
    }

    private Figures.Moments moments(boolean scored, @Nullable Integer longest) {
        return new Figures.Moments(
                scored ? List.copyOf(kills) : List.of(),
                scored ? List.copyOf(teamKills) : List.of(),
                scored ? List.copyOf(civilianKills) : List.of(),
                scored ? List.copyOf(vehicleKills) : List.of(),
                List.copyOf(deaths),
                List.copyOf(vehiclesLost),
                longest,
                List.copyOf(downs),
                List.copyOf(treatments),
                List.copyOf(patients.values()),
                List.copyOf(treatmentsReceived),
                List.copyOf(engagements));
    }

    private @Nullable Integer longestOf(List<Kill> allKills) {
        return kills.stream()
                .filter(kill -> allKills.get(kill).range() != null)
                .max(Comparator.comparing(
                        kill -> requireNonNull(allKills.get(kill).range())))
                .orElse(null);
    }

    private static double lengthOf(Down down) {
        return down.endSeconds() - down.startSeconds();
    }

    static @Nullable Integer when(boolean known, double value) {
        return known ? (int) Math.rint(value) : null;
    }
}
