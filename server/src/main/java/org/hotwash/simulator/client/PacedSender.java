package org.hotwash.simulator.client;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.mission.Update;

/** Sends a mission's updates at a multiple of real time. */
public final class PacedSender {
    private final FeedClient client;
    private final FeedEncoder encoder;
    private final double speed;
    private long firstFrameAt;
    private long firstFrameMs;
    private int frames;

    /** A speed of 0 never waits. */
    public PacedSender(FeedClient client, FeedEncoder encoder, double speed) {
        this.client = client;
        this.encoder = encoder;
        this.speed = speed;
    }

    public void send(List<Update> updates) throws IOException {
        for (Update update : updates) {
            if (update instanceof Update.Frame frame) {
                awaitTurn(frame.ms());
            }
        }
        for (FeedEncoder.Request request : encoder.write(updates)) {
            client.send(request);
        }
    }

    private void awaitTurn(long ms) throws IOException {
        if (frames++ == 0) {
            firstFrameAt = System.nanoTime();
            firstFrameMs = ms;
        } else if (speed > 0) {
            long due = (long) ((ms - firstFrameMs) * 1e6 / speed);
            Threads.sleep(Duration.ofNanos(due - (System.nanoTime() - firstFrameAt)));
        }
    }

    public int framesSent() {
        return frames;
    }
}
