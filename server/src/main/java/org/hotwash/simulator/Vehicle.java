package org.hotwash.simulator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** A vehicle, which takes its riders with it wherever it is moved. */
final class Vehicle extends Combatant {
    final VehicleType type;
    private final String callsign;

    /** The crew boards before any passenger, so the driver is first. */
    final List<Soldier> riders = new ArrayList<>();

    final Deque<Point> route = new ArrayDeque<>();
    double speed;
    double aboveGround;
    double waitUntil;

    Vehicle(int id, Army army, VehicleType type, String callsign, Point position) {
        super(id, army, position);
        this.type = type;
        this.callsign = callsign;
    }

    void moveTo(Point point, double heading) {
        position = point;
        bearing = heading;
        for (Soldier rider : riders) {
            rider.position = point;
            rider.bearing = heading;
        }
    }

    void takeAboard(Soldier soldier) {
        riders.add(soldier);
        soldier.vehicle = this;
        soldier.running = false;
        moveTo(position, bearing);
    }

    void letOut(Soldier soldier) {
        riders.remove(soldier);
        soldier.vehicle = null;
        soldier.goal = position;
    }

    boolean isParked() {
        return route.isEmpty() && aboveGround == 0;
    }

    @Override
    Kind kind() {
        return Kind.VEHICLE;
    }

    @Override
    Profile profile() {
        return new Profile(type.nameIn(army), "", false, army.key(), callsign, type.className());
    }

    @Override
    Sample sample(Ground ground) {
        List<Seat> seats = riders.stream().map(Vehicle::seatOf).toList();
        return new Sample(
                id,
                ground.positionOf(position, aboveGround),
                (int) Math.round(bearing),
                life,
                false,
                seats,
                Pose.of(Pose.Stance.UNKNOWN, attitude(ground), turret(ground)));
    }

    /** It lies on the ground under its wheels. A helicopter dips its nose to go faster. */
    private Pose.Attitude attitude(Ground ground) {
        return aboveGround > 0
                ? new Pose.Attitude((int) Math.round(-speed / 5), 0)
                : new Pose.Attitude(
                        ground.slope(position.offset(bearing, -2, 0), position.offset(bearing, 2, 0)),
                        ground.slope(position.offset(bearing, 0, 1.5), position.offset(bearing, 0, -1.5)));
    }

    /** The gun follows the enemy that its crew sees, and otherwise points ahead. */
    private Pose.@Nullable Aim turret(Ground ground) {
        if (!type.crew().contains(SoldierRole.GUNNER)) {
            return null;
        }
        Group crew = riders.isEmpty() ? null : riders.get(0).group;
        Group enemy = crew == null
                ? null
                : type == VehicleType.TANK && crew.enemyVehicle != null ? crew.enemyVehicle : crew.enemyInfantry;
        return enemy == null
                ? new Pose.Aim((int) Math.round(bearing), 0)
                : new Pose.Aim(
                        (int) Math.round(position.bearingTo(enemy.location())),
                        ground.slope(position, enemy.location()));
    }

    private static Seat seatOf(Soldier rider) {
        Seat.Role role = switch (rider.role) {
            case DRIVER, PILOT -> Seat.Role.DRIVER;
            case GUNNER, CREW_CHIEF -> Seat.Role.GUNNER;
            case COMMANDER -> Seat.Role.COMMANDER;
            default -> Seat.Role.PASSENGER;
        };
        return new Seat(rider.id, role);
    }
}
