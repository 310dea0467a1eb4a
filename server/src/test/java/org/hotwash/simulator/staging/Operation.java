package org.hotwash.simulator.staging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Movement;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Side;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** Stages a whole operation from a seed: a main fight for an objective, and three encounters elsewhere on the island. */
final class Operation {
    /** Who plays, and with how many lives. */
    enum Mode {
        ONE_LIFE,
        CO_OP,
        RESPAWNS
    }

    private static final int ENCOUNTERS = 3;

    final Stage stage;
    final Recorder recorder;
    final Mode mode;
    final List<Encounter.Plot> plots = new ArrayList<>();

    private final Dice dice;
    private final Side attacker;
    private final double briefingEnds;
    private final List<Sector> sectors = new ArrayList<>();

    /** Any nine seeds in a row have every recorder with every mode. */
    Operation(int seed) {
        dice = new Dice(seed);
        recorder = List.of(Recorder.values()).get(seed % 3);
        mode = List.of(Mode.values()).get((seed + seed / 3) % 3);
        attacker = dice.oneOf(List.of(Side.WEST, Side.EAST));
        stage = new Stage(dice, recorder, mode == Mode.CO_OP ? Set.of(attacker) : Set.of(Side.WEST, Side.EAST));
        briefingEnds = dice.between(120, 600);

        Sector main = open(stage.count(3, 4));
        List<Encounter.Plot> deck = new ArrayList<>(List.of(Encounter.Plot.values()));
        while (plots.size() < ENCOUNTERS) {
            Encounter.Plot plot = deck.remove(dice.below(deck.size()));
            plots.add(plot);
            Sector sector = open(plot.squads);
            boolean attacking = mode == Mode.CO_OP || dice.chance(0.5);
            plot.script.accept(new Encounter(
                    sector,
                    stage,
                    dice,
                    attacking ? sector.attackers : sector.defenders,
                    attacking ? sector.defenders : sector.attackers));
        }
        fightOver(main);
        if (mode == Mode.RESPAWNS) {
            sectors.forEach(this::respawn);
        }
        // Chance may have brought someone by.
        stage.truth.mistakes.removeIf(mistake -> mistake.kind() == Finding.Kind.ISOLATED_SQUAD
                && mistake.victims().stream().anyMatch(man -> stage.truth.helpFor(man) < 700));
        List.of(Side.WEST, Side.EAST).forEach(this::expectTopKillers);
    }

    void write(Path file) throws IOException {
        double end = stage.cast.stream()
                .mapToDouble(actor -> actor.last().seconds())
                .max()
                .orElseThrow();
        recorder.write(stage, 60 + Math.max(end, lastSecond()), file);
    }

    private double lastSecond() {
        return sectors.stream().mapToDouble(sector -> sector.now).max().orElseThrow();
    }

    private Sector open(int squads) {
        Sector.Arrival arrival = dice.oneOf(List.of(Sector.Arrival.values()));
        Sector.Site site = Sector.Site.find(
                arrival, sectors.stream().map(sector -> sector.site).toList(), dice);
        Sector sector = new Sector(stage, site, attacker, squads);
        sectors.add(sector);
        sector.approach(arrival, briefingEnds);
        return sector;
    }

    /** It keeps the whole operation's losses level, either to the end or until the fight turns. */
    private void fightOver(Sector sector) {
        Truth truth = stage.truth;
        List<Squad> attackers = sector.attackers;
        List<Squad> defenders = sector.defenders;
        Side defender = defenders.get(0).side;
        Point objective =
                sector.site.post().ahead(attackers.get(0).front, dice.chance(0.5) ? 0 : dice.between(100, 500));
        stage.reportByMod(0, objective(objective, defender, true));
        List<Actor> aces = dice.chance(0.4)
                ? Squad.unhurt(dice.chance(0.5) ? attackers : defenders).subList(4, 4 + stage.count(2, 3))
                : List.of();
        boolean turns = dice.chance(0.6);
        double gap = dice.between(40, 100);
        for (int left = turns ? stage.count(12, 18) : stage.count(26, 36); left > 0; left--) {
            long behind = truth.lossesOf(attacker, 0, sector.now + 1) - truth.lossesOf(defender, 0, sector.now + 1);
            fall(sector, dice.chance(behind == 0 ? 0.5 : behind > 0 ? 0.15 : 0.85) ? attackers : defenders, aces, gap);
        }
        if (!turns) {
            return;
        }
        double turn = sector.now + 1;
        List<Squad> losers = dice.chance(0.7) ? defenders : attackers;
        List<Squad> winners = losers.equals(defenders) ? attackers : defenders;
        for (int left = 24; left > 0 && Squad.unhurt(losers).size() > 5; left--) {
            fall(sector, dice.chance(0.88) ? losers : winners, aces, gap);
        }
        if (truth.swingAt(turn) >= 0.33) {
            truth.mistakes.add(new Truth.Mistake(Finding.Kind.TURNING_POINT, List.of(), turn));
        }
        sector.withdraw(losers, winners);
        if (winners.equals(attackers)) {
            sector.manoeuvre(
                    sector.travel.walk(attackers, sector.now, List.of(objective), attackers.get(0).front),
                    Movement.Manoeuvre.OBJECTIVE);
            sector.now += dice.between(0, 60);
            stage.report(sector.now, objective(objective, attacker, false));
        }
    }

    /** Aces stay alive, and make most of their side's kills. */
    private void fall(Sector sector, List<Squad> squads, List<Actor> aces, double gap) {
        sector.fight(3, gap);
        List<Actor> exposed =
                Squad.unhurt(squads).stream().filter(man -> !aces.contains(man)).toList();
        if (exposed.size() > 4) {
            Actor victim = dice.oneOf(exposed);
            boolean byAce = !aces.isEmpty() && aces.get(0).side() != victim.side() && dice.chance(0.85);
            List<Squad> enemy = squads.equals(sector.attackers) ? sector.defenders : sector.attackers;
            stage.kill(byAce ? dice.oneOf(aces) : sector.anyOf(enemy), victim, sector.now);
        }
    }

    private Detail objective(Point at, Side holder, boolean held) {
        boolean byMod = recorder == Recorder.MOD;
        return new Detail.Objective(
                "sector",
                "Radio Hill",
                holder.name(),
                "",
                false,
                recorder.positionOf(at, 0),
                byMod ? "hill" : "",
                "",
                byMod ? 7_500 : null,
                false,
                held,
                false);
    }

    /** Three players who made half of a side's dozen kills or more. */
    private void expectTopKillers(Side side) {
        List<Truth.Death> kills = stage.truth.killsBy(side);
        List<Truth.Death> best = kills.stream()
                .collect(Collectors.groupingBy(death -> death.attacker().id, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(own -> -own.size()))
                .limit(3)
                .flatMap(List::stream)
                .toList();
        if (kills.size() >= 12
                && best.size() >= 9
                && 2 * best.size() >= kills.size()
                && best.get(0).attacker().profile.player()) {
            stage.truth.mistakes.add(new Truth.Mistake(
                    Finding.Kind.TOP_KILLERS,
                    best.stream().map(Truth.Death::victim).toList(),
                    0));
        }
    }

    /** The dead come back in their squads, far in the rear. Some wait there, some teleport and some walk forward. */
    private void respawn(Sector sector) {
        double axis = sector.site.start().bearingTo(sector.site.post());
        for (Squad squad : Stream.concat(sector.attackers.stream(), sector.defenders.stream())
                .toList()) {
            double back = squad.side == attacker ? -1 : 1;
            Point base = Land.ashore(sector.site.post().ahead(axis, 2000 * back));
            Point forward = sector.site.post().ahead(axis, 1200 * back);
            for (Actor dead : squad.members.stream()
                    .filter(man -> man.dies < lastSecond())
                    .toList()) {
                Actor man = stage.enter(
                        dead.profile,
                        squad,
                        new Actor.Key(dead.dies + dice.between(15, 60), dice.near(base, 20), 0, 0));
                dead.leaves = dead.dies + dice.between(60, 300);
                double ready = man.appears + dice.between(30, 200);
                sector.travel.mill(List.of(man), base, 30, ready);
                man.waitUntil(ready);
                if (dice.chance(0.3)) {
                    man.teleport(ready, dice.near(forward, 30));
                } else if (dice.chance(0.5)) {
                    man.run(ready + base.distanceTo(forward) / 3, dice.near(forward, 30));
                    sector.travel.note(Movement.Kind.FOOT, List.of(man), ready, forward);
                }
            }
        }
    }
}
