package org.hotwash.simulator;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Update;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/**
 * A battle as real games report one: with {@link Misreporting} of its deaths, and a {@link Sideshow} of all that looks
 * like a soldier or a loss and is none. What really happened is kept apart, for tests to judge the verdicts by.
 */
public final class QuirkyBattle implements Iterator<List<Update>> {
    /** A death or wreck that counts. The range is in centimetres, and null where no recording could tell it. */
    public record TrueLoss(
            long ms,
            int victim,
            Cause cause,
            @Nullable Integer attacker,
            String weapon,
            @Nullable Integer range) {}

    private final Battle battle;
    private final Misreporting misreporting;
    private final Sideshow sideshow;

    public QuirkyBattle(BattleOptions options, Consumer<TrueLoss> truth) {
        battle = new Battle(options, new CombatListener() {}, Sideshow.FACTIONS);
        Consumer<TrueLoss> counted = loss -> {
            if (loss.ms() >= sideshowStartMs(battle.info())) {
                truth.accept(loss);
            }
        };
        misreporting = new Misreporting(options.seed(), counted);
        sideshow = new Sideshow(counted);
    }

    private static long sideshowStartMs(MissionInfo info) {
        return info.nominalMs((int) Math.ceil(Sideshow.START_SECONDS / info.frameSeconds()));
    }

    @Override
    public boolean hasNext() {
        return battle.hasNext();
    }

    @Override
    public List<Update> next() {
        List<Update> updates = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        List<ProfileChange> declared = new ArrayList<>();
        Update.Frame rows = null;
        Update end = null;
        for (Update update : battle.next()) {
            if (update instanceof Update.Start) {
                updates.add(update);
            } else if (update instanceof Update.Declare declare) {
                declared.addAll(declare.entities());
            } else if (update instanceof Update.Frame frame) {
                rows = frame;
            } else if (update instanceof Update.Events batch) {
                events.addAll(batch.events());
            } else {
                end = update;
            }
        }
        FrameReport report = new FrameReport(requireNonNull(rows), declared, events);
        misreporting.distort(report);
        sideshow.addTo(report, end != null);
        updates.addAll(report.updates());
        if (end != null) {
            updates.add(end);
        }
        return updates;
    }
}
