package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Faction;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Update;
import org.hotwash.terrain.GameWorld;

/**
 * A simulated mission, one frame at a time.
 *
 * <p>Each element is a frame's updates in order: the start (first frame only), a declaration if anything appears, a row
 * for everything present, the events up to the next frame if there are any, and the end (last frame only). Rows come
 * before events, so a soldier who is killed in one frame is first shown dead in the next.
 *
 * <p>Frames are worked out on demand and not kept, so a battle of any length fits in memory. Not thread-safe.
 */
public final class Battle implements Iterator<List<Update>> {
    public static final String GAME = "reforger";
    public static final String WORLD = "hotwash_island";

    private final MissionInfo info;
    private final int frames;
    private final Battlefield field;
    private final Simulation simulation;
    private final Sampler sampler;
    private int frame;

    public Battle(BattleOptions options) {
        this(options, new CombatListener() {});
    }

    public Battle(BattleOptions options, CombatListener listener) {
        this(options, listener, List.of());
        field.report(new Detail.Phase(Detail.Phase.GAME));
    }

    /** It leaves the caller to say when the game begins. */
    Battle(BattleOptions options, CombatListener listener, List<Faction> moreFactions) {
        field = new Battlefield(options, listener);
        frames = options.frames();
        info = new MissionInfo(
                options.scenario().title,
                "Hotwash",
                WORLD,
                field.ground.terrain,
                GAME,
                "Demo",
                "",
                options.frameSeconds(),
                options.startedAt(),
                Stream.concat(Stream.of(Army.US.faction(), Army.USSR.faction()), moreFactions.stream())
                        .toList());

        ArmyBuilder.raiseBothArmies(field, options.units(), options.vehicles());

        simulation = new Simulation(field);
        sampler = new Sampler(field);
    }

    /** The island on which every battle is fought. It is made when it is first needed. */
    public static GameWorld land() {
        return Ground.SHARED.island;
    }

    public MissionInfo info() {
        return info;
    }

    @Override
    public boolean hasNext() {
        return frame < frames;
    }

    @Override
    public List<Update> next() {
        if (!hasNext()) {
            throw new NoSuchElementException("the battle ended after " + frames + " frames");
        }
        boolean last = frame == frames - 1;
        long ms = info.nominalMs(frame);
        List<Update> updates = new ArrayList<>();
        if (frame == 0) {
            updates.add(new Update.Start(info, Axes.EAST_NORTH_UP));
        }
        field.beginFrame(frame, ms);
        updates.addAll(sampler.sample(frame, ms, simulation.turnOver()));
        if (last) {
            // Nothing is played out, since no later row could show what came of it.
            field.report(new Detail.Phase(Detail.Phase.DEBRIEFING));
            field.report(field.objectives.outcome());
        } else {
            simulation.play(ms, info.nominalMs(frame + 1));
        }
        List<Event> events = field.takeEvents();
        if (!events.isEmpty()) {
            updates.add(new Update.Events(frame, events));
        }
        if (last) {
            updates.add(new Update.End("missionEnd"));
        }
        frame++;
        return List.copyOf(updates);
    }
}
