package org.hotwash.harness.reforger;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.harness.enforce.run.Callback;
import org.hotwash.harness.enforce.run.EnforceInterpreter;
import org.hotwash.harness.enforce.run.Instance;

/** The game's clock and its frames. Time passes only when a test says so. */
public final class GameClock {
    /** The engine's 32-bit count of milliseconds wraps half a minute into every test. */
    private static final int FIRST_TICK = Integer.MAX_VALUE - 30_000;

    private record Due(long ms, Runnable action) {}

    /** Runs after each frame. */
    public Runnable onFrame = () -> {};

    /** How far the clock moves within a frame, as the scripts work. */
    int nanosAStatement;

    private final EnforceInterpreter machine;
    private final int frameMs;
    private final List<Due> waiting = new ArrayList<>();
    private final List<Callback> everyFrame = new ArrayList<>();
    private Instant epoch = Instant.parse("2026-03-07T18:00:00Z");
    private long now;
    private long nextFrame;
    private EnforceInterpreter.Work beforeFrame;

    GameClock(EnforceInterpreter machine, int frameMs) {
        this.machine = machine;
        this.frameMs = frameMs;
        beforeFrame = machine.work();
        machine.answers(
                "System.GetTickCount",
                call -> FIRST_TICK + (int) (now + workInFrame().statements() * nanosAStatement / 1_000_000));
        machine.answers("System.GetFPS", call -> 1000f / frameMs);
        machine.does(
                "System.GetYearMonthDayUTC",
                call -> call.output(0, utc().getYear(), utc().getMonthValue(), utc().getDayOfMonth()));
        machine.does(
                "System.GetHourMinuteSecondUTC",
                call -> call.output(0, utc().getHour(), utc().getMinute(), utc().getSecond()));
    }

    Instance callQueue() {
        return new Instance("ScriptCallQueue")
                .does("CallLater", call -> {
                    if (!call.flag(2) || call.whole(1) != 0) {
                        throw new UnsupportedOperationException("the stand-in covers only calls in every frame");
                    }
                    everyFrame.add(call.callback(0));
                })
                .does("Remove", call -> everyFrame.remove(call.callback(0)));
    }

    /** Sets the real time at which the game's time is zero. */
    public void startAt(Instant time) {
        epoch = time;
    }

    private LocalDateTime utc() {
        return LocalDateTime.ofInstant(epoch.plusMillis(now), ZoneOffset.UTC);
    }

    public long now() {
        return now;
    }

    EnforceInterpreter.Work workInFrame() {
        return machine.work().since(beforeFrame);
    }

    /** In the first frame that begins once the time has passed. */
    void after(int ms, Runnable action) {
        waiting.add(new Due(now + ms, action));
    }

    public void advanceTo(long ms) {
        for (; nextFrame <= ms; nextFrame += frameMs) {
            now = nextFrame;
            beforeFrame = machine.work();
            List<Due> due = waiting.stream().filter(one -> one.ms() <= now).toList();
            waiting.removeAll(due);
            due.forEach(one -> one.action().run());
            List.copyOf(everyFrame).forEach(callback -> machine.call(callback));
            onFrame.run();
        }
        now = Math.max(now, ms);
    }
}
