package org.hotwash.testing;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Sends a small mission as numbered batches. Unit 1 is as many metres east as the frame's number. */
public final class Mission {
    private Game game;
    private int sequence;
    private int nextFrame;
    private int frameMs = 1000;

    public Mission(Game game, String session) {
        this.game = game.as(session);
    }

    public Mission start(String title) throws IOException {
        return start(title, "'serverId':''");
    }

    public Mission start(String title, String keys) throws IOException {
        return send(
                        "start",
                        "'worldName':'Altis','missionName':'" + title + "','captureDelay':" + frameMs / 1000.0 + ","
                                + keys)
                .declare(1, "Able");
    }

    /** Goes on through another connection, as after a restart. */
    public Mission through(Game other) {
        game = other.as(game.session());
        return this;
    }

    public Mission everyMs(int ms) {
        frameMs = ms;
        return this;
    }

    public Mission declare(int id, String name) throws IOException {
        return send(
                "entities",
                "'entities':[{'id':%d,'type':'unit','name':'%s','side':'WEST','startFrameNum':%d}]"
                        .formatted(id, name, nextFrame));
    }

    public Mission frames(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            frame("", "");
        }
        return this;
    }

    /** The rows and the keys each begin with a comma. */
    public Mission frame(String moreRows, String moreKeys) throws IOException {
        send(
                "frames",
                "'frameNum':%d,'ms':%d,'rows':[[1,%d,0,0,0]%s]%s"
                        .formatted(nextFrame, (long) nextFrame * frameMs, nextFrame * 100, moreRows, moreKeys));
        nextFrame++;
        return this;
    }

    /** In the frame that was sent last. */
    public Mission event(String type, String keys) throws IOException {
        return send(
                "events",
                "'events':[{'frame':%d,'ms':%d,'type':'%s',%s}]"
                        .formatted(nextFrame - 1, (nextFrame - 1L) * frameMs, type, keys));
    }

    public Mission note(String text) throws IOException {
        return event("note", "'text':'" + text + "'");
    }

    public Mission marker(String id, int east) throws IOException {
        return event("marker", "'id':'%s','position':[%d,0,0]".formatted(id, east * 100));
    }

    public Mission command(String action) throws IOException {
        return send("control", "'action':'" + action + "','frameNum':" + nextFrame);
    }

    public Mission end() throws IOException {
        return send("end", "'endReason':'missionEnd'");
    }

    private Mission send(String kind, String keys) throws IOException {
        game.batch("{'seq':" + ++sequence + ",'kind':'" + kind + "'," + keys + "}");
        return this;
    }

    public static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }
}
