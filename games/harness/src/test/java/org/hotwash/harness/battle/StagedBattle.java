package org.hotwash.harness.battle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.testing.Recorded;

/** Acts out the simulator's battle in a stand-in game, one of the simulator's frames at a time. */
public abstract class StagedBattle {
    /** The UIDs of those whom a player plays. The simulator's other players are cast as AI. */
    public final Set<String> humans = new HashSet<>();

    protected final MissionInfo info;

    private final BattleOptions options;
    private final Battle battle;
    private final int mostPlayers;
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private final List<Integer> spawnOrder = new ArrayList<>();
    private int frame;

    protected StagedBattle(BattleOptions options, int mostPlayers) {
        this.options = options;
        this.mostPlayers = mostPlayers;
        battle = new Battle(options);
        info = battle.info();
    }

    /** In the order in which the game's scripts come across them. */
    protected List<ProfileChange> asMet(List<ProfileChange> arrivals) {
        return arrivals;
    }

    protected abstract void spawn(int id, Kind kind, Profile is);

    /** Connects a player who is there from the start. */
    protected abstract void admit(Profile is);

    protected abstract void describe(int id, Profile is);

    protected abstract void remove(int id);

    protected abstract void show(Sample sample);

    protected abstract void startMission();

    protected abstract void advanceTo(long ms);

    protected abstract void enact(Detail detail);

    protected abstract void endMission();

    /** What this game can tell of one of the simulator's events, or null if nothing. */
    protected abstract Event witnessed(Event event);

    /** What this game can tell of one of the simulator's profiles. */
    protected abstract Profile witnessed(Kind kind, Profile is);

    /** The simulator's id for a recorded one. The scripts number entities from 1 as they meet them. */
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

    public void playToEnd() {
        playUntil(Integer.MAX_VALUE);
    }

    /** Sets a recording of this battle beside its ground truth. */
    public TruthComparison compare(Recorded recorded) {
        return new TruthComparison(recorded, GroundTruth.of(options), this);
    }

    /** Gives the simulator's own account of the frame. The last one also ends the mission. */
    public List<Update> playFrame() {
        List<Update> updates = battle.next();
        for (Update update : updates) {
            if (update instanceof Update.Declare declare) {
                asMet(declare.entities()).forEach(this::bringOn);
            } else if (update instanceof Update.Frame rows) {
                arrange(rows);
            } else if (update instanceof Update.Events events) {
                for (Event event : events.events()) {
                    advanceTo(event.ms());
                    enact(event.detail());
                }
            }
        }
        advanceTo(info.nominalMs(frame + 1) - 1);
        if (!battle.hasNext()) {
            endMission();
        }
        frame++;
        return updates;
    }

    private void bringOn(ProfileChange declared) {
        Profile is = declared.applyTo(Profile.placeholder(declared.kind(), declared.id()));
        spawn(declared.id(), declared.kind(), is);
        spawnOrder.add(declared.id());
        if (frame == 0 && is.player() && humans.size() < mostPlayers) {
            humans.add(is.uid());
            admit(is);
        }
        profiles.put(declared.id(), is);
        describe(declared.id(), is);
    }

    private void arrange(Update.Frame rows) {
        for (ProfileChange change : rows.changes()) {
            describe(change.id(), profiles.compute(change.id(), (id, old) -> change.applyTo(old)));
        }
        rows.removed().forEach(this::remove);
        rows.samples().forEach(this::show);
        if (frame == 0) {
            startMission();
        }
        advanceTo(rows.ms());
    }
}
