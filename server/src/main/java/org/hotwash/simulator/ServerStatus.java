package org.hotwash.simulator;

import java.time.Duration;
import java.time.LocalDateTime;
import org.hotwash.mission.Detail;

/** Reports the game's clock and the server's frame rate, which sags when much is being fought at once. */
final class ServerStatus {
    private static final LocalDateTime DAWN = LocalDateTime.of(1989, 8, 14, 5, 40);
    private static final int TIME_MULTIPLIER = 2;
    private static final double SECONDS_BETWEEN_CLOCKS = 300;
    private static final double SECONDS_BETWEEN_RATES = 30;

    private final Battlefield field;
    private double clockDue;
    private double rateDue;

    ServerStatus(Battlefield field) {
        this.field = field;
    }

    void step() {
        if (field.now() >= clockDue) {
            clockDue += SECONDS_BETWEEN_CLOCKS;
            LocalDateTime date = DAWN.plus(Duration.ofSeconds((long) (field.now() * TIME_MULTIPLIER)));
            field.report(new Detail.GameClock(date, (double) TIME_MULTIPLIER));
        }
        if (field.now() >= rateDue) {
            rateDue += SECONDS_BETWEEN_RATES;
            long fighting = field.squads.stream()
                    .filter(squad -> squad.inContact(field.now()))
                    .count();
            double fps = 60 - 18.0 * fighting / field.squads.size() - field.dice.between(0, 3);
            field.report(new Detail.FrameRate(Math.round(fps * 10) / 10.0));
        }
    }
}
