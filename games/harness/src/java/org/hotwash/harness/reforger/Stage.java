package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.Values.bytes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Description;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;

/** Acts out the simulator's battle in a stand-in game, one of the simulator's frames at a time. */
public final class Stage {
    final StandInGame game;
    final Map<Integer, Thing> things = new HashMap<>();

    /** The ids of those who are connected, by UID. */
    final Map<String, Integer> playerIds = new HashMap<>();

    /** The UIDs of those whom a player plays. The simulator's other players are cast as AI. */
    final Set<String> humans = new HashSet<>();

    private final Battle battle;
    private final int mostPlayers;
    private final Happenings happenings;
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private final List<Integer> spawnOrder = new ArrayList<>();
    private int frame;

    public Stage(StandInGame game, BattleOptions options, int mostPlayers) {
        this.game = game;
        this.mostPlayers = mostPlayers;
        battle = new Battle(options);
        happenings = new Happenings(this);
        MissionInfo info = battle.info();
        info.factions().forEach(game.factions::add);
        game.header.with("m_sName", bytes(info.title())).with("m_sAuthor", bytes(info.author()));
        game.timers.startAt(info.startedAt());
    }

    static Vec vectorOf(Position position) {
        return new Vec(position.east() / 100f, position.up() / 100f, position.north() / 100f);
    }

    /** The simulator's id for one of the addon's, which numbers entities from 1 as they appear. */
    int simulatedId(int recordedId) {
        return spawnOrder.get(recordedId - 1);
    }

    public int playerCount() {
        return humans.size();
    }

    public boolean hasNext() {
        return battle.hasNext();
    }

    public void playUntil(int endFrame) {
        while (frame < endFrame && hasNext()) {
            playFrame();
        }
    }

    /** Gives the simulator's own account of the frame. */
    public List<Update> playFrame() {
        List<Update> updates = battle.next();
        long end = battle.info().nominalMs(frame + 1) - 1;
        for (Update update : updates) {
            if (update instanceof Update.Declare declare) {
                declare.entities().forEach(this::spawn);
            } else if (update instanceof Update.Frame rows) {
                show(rows);
            } else if (update instanceof Update.Events events) {
                for (Event event : events.events()) {
                    game.timers.advanceTo(event.ms());
                    happenings.enact(event.detail());
                }
            }
        }
        game.timers.advanceTo(end);
        if (!battle.hasNext()) {
            game.endMission(happenings.winner);
        }
        frame++;
        return updates;
    }

    private void spawn(Description declared) {
        Profile is = declared.applyTo(Profile.placeholder(declared.kind(), declared.id()));
        Thing thing = declared.kind() == Kind.UNIT
                ? new Soldier(game, is.name(), is.faction(), Vec.ZERO)
                : new Conveyance(game, is.name(), is.role(), is.faction(), Vec.ZERO);
        things.put(declared.id(), game.spawn(thing));
        spawnOrder.add(declared.id());
        if (frame == 0 && is.player() && humans.size() < mostPlayers) {
            humans.add(is.uid());
            playerIds.put(is.uid(), game.lobby.join(is.name(), is.uid()));
        }
        describe(declared.id(), is);
    }

    private void describe(int id, Profile is) {
        profiles.put(id, is);
        if (things.get(id) instanceof Soldier soldier) {
            soldier.group = is.group();
            soldier.label = "#AR-Role_" + is.role().replace(' ', '_');
            if (is.player() && playerIds.containsKey(is.uid())) {
                game.lobby.control(playerIds.get(is.uid()), soldier);
            }
        }
    }

    private void show(Update.Frame rows) {
        rows.changes().forEach(change -> describe(change.id(), change.applyTo(profiles.get(change.id()))));
        for (int id : rows.removed()) {
            // Some go without a word, since the game may not announce every deletion.
            if (id % 2 == 0) {
                game.remove(things.get(id));
            }
            things.remove(id).delete();
        }
        rows.samples().forEach(this::show);
        if (frame == 0) {
            game.start();
        }
        game.timers.advanceTo(rows.ms());
    }

    private void show(Sample sample) {
        Thing thing = things.get(sample.id());
        thing.origin = vectorOf(sample.position());
        thing.bearing = sample.bearing();
        if (thing instanceof Soldier soldier) {
            soldier.life = sample.life();
            soldier.place = sample.mounted() ? soldier.place : null;
        } else if (thing instanceof Conveyance vehicle) {
            vehicle.destroyed = sample.life() == Life.DEAD;
            sample.crew().forEach(seat -> vehicle.seat((Soldier) things.get(seat.unit()), seat.role()));
        }
    }
}
