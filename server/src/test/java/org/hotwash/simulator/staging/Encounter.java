package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.Movement;
import org.hotwash.mission.Detail;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** What happens in a sector once the fight has begun, to {@code us}. Each mistake has a near miss that is none. */
record Encounter(Sector sector, Stage stage, Dice dice, List<Squad> us, List<Squad> them) {
    /** Each with the number of squads that a side needs for it. */
    enum Plot {
        FRIENDLY_FIRE(2, Encounter::friendlyFire),
        CRASH(2, Encounter::crash),
        DESTROYED_ALONE(1, Encounter::destroyedAlone),
        DESTROYED_BESIDE_HELP(2, Encounter::destroyedBesideHelp),
        FLANKED(2, Encounter::flanked),
        FLANKING(2, encounter -> encounter.reversed().flanked()),
        BLAST(2, Encounter::blast),
        BURST(1, Encounter::burst),
        CREW_LOST(1, Encounter::crewLost),
        LEADERS_LOST(3, Encounter::leadersLost),
        WOUNDED_LEFT(2, encounter -> encounter.wounded(true)),
        WOUNDED_TREATED(2, encounter -> encounter.wounded(false)),
        WITHDRAWAL(2, Encounter::withdrawal),
        MARCHING_ON(1, Encounter::marchingOn),
        GUNSHIP(2, Encounter::gunship);

        final int squads;

        @SuppressWarnings("ImmutableEnumChecker") // The scripts hold no state.
        final Consumer<Encounter> script;

        Plot(int squads, Consumer<Encounter> script) {
            this.squads = squads;
            this.script = script;
        }
    }

    private Encounter reversed() {
        return new Encounter(sector, stage, dice, them, us);
    }

    private List<Squad> first() {
        return us.subList(0, 1);
    }

    private void friendlyFire() {
        List<Actor> shooters = us.get(1).unhurt().subList(0, stage.count(1, 3));
        List<Actor> dead = new ArrayList<>();
        for (int left = stage.count(3, 5); left > 0 && !us.get(0).unhurt().isEmpty(); left--) {
            sector.fight(2, 60);
            dead.add(stage.kill(dice.oneOf(shooters), sector.anyOf(first()), sector.now));
        }
        stage.truth.expect(Finding.Kind.FRIENDLY_FIRE, dead);
        sector.lose(them, us, stage.count(0, 3), 60);
    }

    /** The game calls it four team kills in one spot. One real team kill follows. */
    private void crash() {
        Actor car = driveUp("UAZ-469", "car", 5);
        List<Actor> aboard = aboard(car);
        aboard.forEach(man -> stage.die(aboard.get(0), man, sector.now, "", Truth.Blow.CRASH));
        stage.die(aboard.get(0), car, sector.now, "", Truth.Blow.CRASH);
        sector.fight(60, 200);
        stage.kill(sector.anyOf(us.subList(1, 2)), sector.anyOf(first()), sector.now);
    }

    private void destroyedAlone() {
        sector.lose(them, us, stage.count(0, 2), 40);
        List<Actor> dead = sector.lose(us, them, us.get(0).unhurt().size() - stage.count(0, 1), dice.between(20, 100));
        stage.truth.expect(Finding.Kind.ISOLATED_SQUAD, dead);
    }

    private void destroyedBesideHelp() {
        sector.lose(first(), them, us.get(0).unhurt().size(), dice.between(20, 100));
        sector.lose(them, us, stage.count(1, 4), 60);
    }

    /** One of their squads keeps up the fire while the other goes round, on foot or by car. */
    private void flanked() {
        List<Squad> base = them.subList(0, 1);
        List<Squad> hook = them.subList(1, 2);
        Point target = Squad.centreOf(us);
        double front = target.bearingTo(Squad.centreOf(base));
        double angle = dice.between(80, 170) * (dice.chance(0.5) ? 1 : -1);
        double wide = dice.between(400, 750);
        List<Point> way = List.of(
                target.ahead(front + angle / 3, wide),
                target.ahead(front + 2 * angle / 3, wide),
                target.ahead(front + angle, 0.8 * wide),
                target.ahead(front + angle, dice.between(180, 280)));
        Journey journey = dice.chance(0.25)
                ? sector.travel.drive(hook, sector.now, way)
                : sector.travel.walk(hook, sector.now, way, front + angle + 180);
        hook.get(0).front = front + angle + 180;
        sector.exchange(base, us, journey.end());
        sector.manoeuvre(journey, Movement.Manoeuvre.FLANKING);
        List<Squad> struck = List.of(dice.oneOf(us));
        List<Actor> dead = new ArrayList<>();
        for (int left = stage.count(3, 5); left > 0 && !Squad.unhurt(struck).isEmpty(); left--) {
            double until = sector.now + dice.between(5, 40);
            sector.fire(hook, struck, until);
            sector.exchange(base, us, until);
            dead.add(stage.kill(sector.anyOf(hook), sector.anyOf(struck), until));
        }
        stage.truth.expect(Finding.Kind.FLANK_FIRE, dead);
    }

    private void blast() {
        List<Actor> huddle =
                us.get(0).unhurt().stream().limit(stage.count(3, 6)).toList();
        Point spot = Squad.centreOf(first());
        double radius = dice.between(2, 8);
        for (Actor man : huddle) {
            man.waitUntil(sector.now);
            man.run(sector.now + 20, dice.near(spot, radius));
        }
        sector.now += dice.between(30, 90);
        Actor shooter = sector.anyOf(them);
        String weapon = dice.oneOf(List.of("RPG-7V2", "M203", "GP-25", "M72 LAW", "Mk19", "M136 (HEDP)"));
        stage.shoot(shooter, huddle.get(0), sector.now, weapon, 3);
        stage.reportByMod(
                sector.now, new Detail.Explosion(stage.recorder.positionOf(spot, 0), shooter.id, weapon, null));
        for (Actor man : huddle) {
            stage.reportByMod(sector.now, new Detail.Hit(man.id, shooter.id, weapon, null));
            stage.die(shooter, man, sector.now + dice.between(0, 0.3), weapon, Truth.Blow.BLAST);
        }
        stage.truth.expect(Finding.Kind.BUNCHING, huddle);
        sector.lose(them, us, stage.count(0, 3), 60);
    }

    /** One gunner sweeps a line from end to end, within one frame of an OCAP file. */
    private void burst() {
        Actor gunner = sector.anyOf(them);
        List<Actor> line = us.get(0).unhurt();
        for (int place : List.of(0, line.size() / 2, line.size() - 1)) {
            stage.kill(gunner, line.get(place), sector.now += dice.between(0.3, 1.5));
        }
        sector.lose(them, us, stage.count(0, 3), 60);
    }

    private void crewLost() {
        Actor carrier = driveUp("BTR-70", "apc", stage.count(3, 4));
        Actor shooter = sector.anyOf(them);
        stage.hit(shooter, carrier, sector.now, "RPG-7V2");
        stage.reportByMod(
                sector.now,
                new Detail.Explosion(stage.recorder.positionOf(carrier.last().at(), 0), shooter.id, "RPG-7V2", null));
        stage.die(shooter, carrier, sector.now, "RPG-7V2", Truth.Blow.WRECK);
        aboard(carrier).forEach(man -> stage.die(shooter, man, sector.now, "RPG-7V2", Truth.Blow.WRECK));
        sector.lose(them, us, stage.count(0, 3), 60);
    }

    /** A crew comes up from the rear, and is still well short of the line when this returns. */
    private Actor driveUp(String name, String className, int size) {
        Point from = Squad.centreOf(us).ahead(us.get(0).front, -1300);
        Actor vehicle = stage.vehicle(name, className, from);
        Squad crew = stage.crew(us.get(0).side, size, from, "Crewman");
        crew.front = us.get(0).front;
        double start = sector.now;
        vehicle.waitUntil(start);
        sector.travel.cruise(
                vehicle,
                from.ahead(crew.front + dice.between(-20, 20), dice.between(600, 900)),
                0,
                dice.between(8, 20));
        sector.exchange(us, them, vehicle.last().seconds());
        crew.members.forEach(man -> man.ride(vehicle, start - 30, sector.now + 10));
        sector.travel.note(
                Movement.Kind.CONVOY, crew.members, start, vehicle.last().at());
        return vehicle;
    }

    private List<Actor> aboard(Actor vehicle) {
        return stage.cast.stream()
                .filter(man -> vehicle.equals(man.vehicleAt(sector.now)))
                .toList();
    }

    private void leadersLost() {
        List<Actor> dead = new ArrayList<>();
        for (Squad squad : us) {
            sector.fight(5, 120);
            dead.add(stage.kill(sector.anyOf(them), squad.unhurt().get(0), sector.now));
            sector.lose(them, us, stage.count(0, 1), 20);
        }
        stage.truth.expect(Finding.Kind.LEADERS_LOST, dead);
    }

    /** Some who are left bleed to death. One who is treated may be slow to wake, which only the mods tell from waiting. */
    private void wounded(boolean left) {
        List<Actor> wounded = new ArrayList<>();
        Actor medic = us.get(1).unhurt().get(3);
        double over = sector.now;
        for (int count = stage.count(2, 4); count > 0; count--) {
            sector.fight(5, 60);
            Actor man = sector.anyOf(first());
            Actor shooter = sector.anyOf(them);
            stage.hit(shooter, man, sector.now, Stage.rifleOf(shooter));
            man.falls = sector.now;
            double reached = sector.now + (left ? dice.between(300, 720) : dice.between(10, 40));
            if (left && dice.chance(0.5)) {
                stage.die(shooter, man, reached, "", Truth.Blow.BULLET);
            } else {
                man.aided = reached;
                man.wakes = reached + dice.between(10, stage.recorder == Recorder.MOD ? 300 : 40);
                stage.reportByMod(reached, new Detail.Treated(man.id, medic.id, "bandage", "Field Dressing"));
            }
            over = Math.max(over, Math.min(man.dies, man.wakes));
            wounded.add(man);
        }
        sector.fight(30, 200);
        sector.now = Math.max(sector.now, over);
        if (left) {
            stage.truth.expect(Finding.Kind.WOUNDED_WAITING, wounded);
        }
    }

    private void withdrawal() {
        sector.lose(them, us, stage.count(0, 1), 60);
        sector.lose(us, them, stage.count(2, 5), 60);
        sector.withdraw(us, them);
    }

    /** With no enemy left, going in any direction is no withdrawal. */
    private void marchingOn() {
        sector.lose(us, them, stage.count(0, 2), 40);
        sector.lose(them, us, Squad.unhurt(them).size(), 40);
        double course = dice.between(0, 360);
        Point goal = Squad.centreOf(us).ahead(course, dice.between(500, 900));
        sector.now = sector.travel
                .walk(us, sector.now + dice.between(10, 120), List.of(goal), course)
                .end();
    }

    /** It comes in low from behind our line, hovers and fires. It never lands: its crew bail out on the way home. */
    private void gunship() {
        Point line = Squad.centreOf(us);
        double front = us.get(0).front;
        Point pad = line.ahead(front, -dice.between(3000, 5000));
        Actor gunship = stage.vehicle("UH-1Y", "heli", pad);
        Squad crew = stage.crew(us.get(0).side, stage.count(2, 4), pad, "Pilot");
        double start = sector.now;
        gunship.waitUntil(start);
        List<Double> passes = new ArrayList<>();
        for (int pass = stage.count(2, 4); pass > 0; pass--) {
            sector.travel.cruise(gunship, line.offset(front, -1500, dice.between(-900, 900)), 150, 50);
            sector.travel.cruise(gunship, line.offset(front, -300, dice.between(-150, 150)), dice.between(15, 80), 40);
            passes.add(gunship.last().seconds());
            gunship.waitUntil(gunship.last().seconds() + dice.between(5, 40));
        }
        sector.travel.cruise(gunship, line.ahead(front, -2500), 400, 50);
        sector.travel.abandon(gunship, crew.members, start - 60);
        for (double seconds : passes) {
            sector.exchange(us, them, seconds);
            stage.kill(crew.members.get(1), sector.anyOf(them), seconds);
        }
        sector.now = gunship.dies + 60;
    }
}
