package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.hotwash.harness.battle.StagedBattle;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.simulator.BattleOptions;

/** The simulator's battle in a stand-in for Arma Reforger. */
public final class ReforgerBattle extends StagedBattle {
    final ReforgerGame game;
    final Map<Integer, GameEntity> things = new HashMap<>();

    /** The ids of those who are connected, by UID. */
    final Map<String, Integer> playerIds = new HashMap<>();

    /** Whether every life ends as in ACE's medical system. */
    boolean aceMedical;

    private final ReforgerBattleEvents happenings;

    public ReforgerBattle(ReforgerGame game, BattleOptions options, int mostPlayers) {
        super(options, mostPlayers);
        this.game = game;
        happenings = new ReforgerBattleEvents(this);
        info.factions().forEach(game.factions::add);
        game.header.with("m_sName", bytes(info.title())).with("m_sAuthor", bytes(info.author()));
        game.timers.startAt(info.startedAt());
    }

    static Vec vectorOf(Position position) {
        return new Vec(position.east() / 100f, position.up() / 100f, position.north() / 100f);
    }

    @Override
    protected void spawn(int id, Kind kind, Profile is) {
        GameEntity thing = kind == Kind.UNIT
                ? new Soldier(game, is.name(), is.faction(), Vec.ZERO)
                : new GameVehicle(game, is.name(), is.role(), is.faction(), Vec.ZERO);
        things.put(id, game.spawn(thing));
    }

    @Override
    protected void admit(Profile is) {
        playerIds.put(is.uid(), game.lobby.join(is.name(), is.uid()));
    }

    @Override
    protected void describe(int id, Profile is) {
        if (things.get(id) instanceof Soldier soldier) {
            soldier.group = is.group();
            soldier.label = "#AR-Role_" + is.role().replace(' ', '_');
            if (is.player() && playerIds.containsKey(is.uid())) {
                game.lobby.control(playerIds.get(is.uid()), soldier);
            }
        }
    }

    @Override
    protected void remove(int id) {
        // Some go without a word, since the game may not announce every deletion.
        if (id % 2 == 0) {
            game.remove(things.get(id));
        }
        things.remove(id).delete();
    }

    @Override
    protected void show(Sample sample) {
        GameEntity thing = things.get(sample.id());
        thing.origin = vectorOf(sample.position());
        thing.bearing = sample.bearing();
        if (thing instanceof Soldier soldier) {
            soldier.life = sample.life();
            soldier.stance = sample.pose().stance();
            soldier.place = sample.mounted() ? soldier.place : null;
        } else if (thing instanceof GameVehicle vehicle) {
            vehicle.destroyed = sample.life() == Life.DEAD;
            vehicle.attitude = Objects.requireNonNullElse(sample.pose().attitude(), vehicle.attitude);
            vehicle.aim = sample.pose().turret();
            sample.crew().forEach(seat -> vehicle.seat((Soldier) things.get(seat.unit()), seat.role()));
        }
    }

    @Override
    protected void startMission() {
        game.start();
    }

    @Override
    protected void advanceTo(long ms) {
        game.timers.advanceTo(ms);
    }

    @Override
    protected void enact(Detail detail) {
        happenings.enact(detail);
    }

    @Override
    protected void endMission() {
        game.endMission(happenings.winner);
    }

    @Override
    protected Event witnessed(Event event) {
        return happenings.witnessed(event);
    }

    /** The game gives vehicles no group. */
    @Override
    protected Profile witnessed(Kind kind, Profile is) {
        return kind == Kind.UNIT ? is : new Profile(is.name(), is.uid(), is.player(), is.faction(), "", is.role());
    }
}
