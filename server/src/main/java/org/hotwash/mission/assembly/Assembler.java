package org.hotwash.mission.assembly;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/**
 * Turns updates into a recording: a full snapshot for each frame, the events, and the entities.
 *
 * <p>Give it every update through {@link #preview}, in any order, then again through {@link #accept}, in the order of
 * {@link #rank} within rising frames. Memory follows the number of entities and open markers.
 */
public final class Assembler {
    /** Past this, a stretch with no frames counts as a pause, so that one stray number cannot swell an export. */
    public static final int LONGEST_SILENCE = 20_000;

    /** Of the markers that a next part starts with. */
    static final int MOST_CARRIED_MARKERS = 20_000;

    private static final int MOST_CARRIED_STATES = 5_000;

    private static final int NONE = -1;

    /** How the source's frame numbers become the recording's. */
    public enum Numbering {
        /** For a file, whose numbers are final. */
        UNCHANGED,
        /** As the feed numbers them, less pauses and long silences. */
        FIRST_PART,
        /** The same, but counting from 0 again. */
        LATER_PART;

        public static Numbering of(RecordingId recording) {
            return recording.part() > 1 ? LATER_PART : FIRST_PART;
        }
    }

    private final RecordingSink sink;
    private final Numbering numbering;
    private final Warnings warnings = new Warnings();
    private final EntityTracker tracker = new EntityTracker(warnings);
    private final Map<String, Detail.Marker> markers = new LinkedHashMap<>();
    private final Map<Class<?>, Map<List<String>, Detail>> states = new LinkedHashMap<>();
    private Update.@Nullable Frame first;
    private @Nullable Timeline timeline;
    private Policy policy = Policy.EVERYTHING;
    private int stride = 1;
    private double feedFrameSeconds = 1;
    private int openFrame = NONE;
    private long openMs;
    private int closedFrame = NONE;

    public Assembler(RecordingSink sink, Numbering numbering) {
        this.sink = sink;
        this.numbering = numbering;
    }

    /** From 0 to 3. A command applies to its whole frame, and rows override a declaration. */
    public static int rank(Update update) {
        if (update instanceof Update.Control) {
            return 0;
        } else if (update instanceof Update.Declare) {
            return 1;
        }
        return update instanceof Update.Frame ? 2 : 3;
    }

    public void preview(Update update) {
        tracker.preview(update);
        if (update instanceof Update.Frame frame && (first == null || frame.frame() < first.frame())) {
            first = frame;
        }
    }

    /** Call it before {@link #resume} and {@link #accept}. Without it, everything is recorded. */
    public void setPolicy(Policy given, MissionInfo mission) {
        policy = given;
        feedFrameSeconds = mission.frameSeconds();
        stride = given.stride(feedFrameSeconds);
    }

    /** Starts from what {@link #carry} gave for the previous part. Call it between the two passes. */
    public void resume(List<Update> carried) throws IOException {
        for (Update update : carried) {
            tracker.resume(update);
            if (update instanceof Update.Control control) {
                timeline().apply(control);
            } else if (update instanceof Update.Events events) {
                for (Event event : events.events()) {
                    record(event);
                }
            }
        }
    }

    public void accept(Update update) throws IOException {
        if (update.frame() != openFrame) {
            closeFrame();
        }
        if (update instanceof Update.Frame frame) {
            // Only a live view meets a frame that has been handed over. Its rows count from the next one.
            if (frame.frame() > closedFrame) {
                openMs = openFrame == NONE ? frame.ms() : Math.min(openMs, frame.ms());
                openFrame = frame.frame();
                timeline().beginFrame(openFrame, openMs);
            }
            tracker.apply(frame);
        } else if (update instanceof Update.Declare declare) {
            tracker.apply(declare);
        } else if (update instanceof Update.Control control) {
            timeline().apply(control);
        } else if (update instanceof Update.Warning warning) {
            warnings.add(warning.warning());
        } else if (update instanceof Update.Events events) {
            for (Event event : events.events()) {
                Detail detail = timeline().isRecording() ? event.detail() : afterPause(event.detail());
                if (detail != null) {
                    record(new Event(
                            timeline().recordingFrame(event.frame()), timeline().time(event.ms()), detail));
                }
            }
        }
    }

    /** What is kept of an event that falls in a pause or a delay. */
    private @Nullable Detail afterPause(Detail detail) {
        if (detail instanceof Detail.Standing state) {
            return state.holds() || knownLike(state).containsKey(state.subject()) ? state.restated() : null;
        }
        return detail instanceof Detail.MarkerChange || detail instanceof Detail.Outcome ? detail : null;
    }

    private void record(Event event) throws IOException {
        // A file has no next part.
        if (numbering != Numbering.UNCHANGED && event.detail() instanceof Detail.MarkerChange change) {
            markers.compute(change.id(), (id, marker) -> Detail.Marker.after(marker, change));
            if (markers.size() > MOST_CARRIED_MARKERS) {
                markers.remove(markers.keySet().iterator().next());
            }
        } else if (event.detail() instanceof Detail.Standing state) {
            Map<List<String>, Detail> known = knownLike(state);
            if (state.holds()) {
                known.put(state.subject(), state.restated());
            } else {
                known.remove(state.subject());
            }
            if (known.size() > MOST_CARRIED_STATES) {
                known.remove(known.keySet().iterator().next());
            }
        }
        sink.add(event);
    }

    /** Each type has its own bound, so that a minefield cannot push out who holds the bases. */
    private Map<List<String>, Detail> knownLike(Detail.Standing state) {
        return states.computeIfAbsent(state.getClass(), type -> new LinkedHashMap<>());
    }

    /** Hands over the frame in hand, without waiting for an update of a later one. */
    public void closeFrame() throws IOException {
        if (openFrame == NONE) {
            return;
        }
        closedFrame = openFrame;
        tracker.dropAbsent(openFrame);
        int frame = timeline().recordingFrame(openFrame);
        if (timeline().isRecording() && timeline().keeps(frame)) {
            sink.add(new Snapshot(frame, timeline().recordFrame(frame, openMs), tracker.capture(frame)));
        }
        openFrame = NONE;
    }

    private Timeline timeline() {
        if (timeline == null) {
            int firstFrame = first == null ? 0 : first.frame();
            int origin = switch (numbering) {
                case UNCHANGED -> 0;
                case FIRST_PART -> firstFrame > LONGEST_SILENCE ? firstFrame : 0;
                case LATER_PART -> firstFrame;
            };
            int longestSilence = numbering == Numbering.UNCHANGED ? Integer.MAX_VALUE : LONGEST_SILENCE;
            timeline = new Timeline(origin, longestSilence, numbering == Numbering.LATER_PART, policy, stride);
        }
        return timeline;
    }

    /** Hands over the last frame. Then {@link #entities} and {@link #carry} are complete. */
    public Remarks finish(String endReason, List<Remarks.Gap> gaps) throws IOException {
        closeFrame();
        if (timeline == null) {
            return new Remarks(endReason, warnings.toList(), gaps, List.of());
        }
        List<Remarks.Gap> placed = gaps.stream()
                .map(gap -> new Remarks.Gap(
                        timeline().since(gap.fromMs()), timeline().since(gap.toMs()), gap.messages()))
                .toList();
        return new Remarks(endReason, warnings.toList(), placed, timeline().pauses());
    }

    /** With the recording's own start and frame length. */
    public MissionInfo describe(MissionInfo given) {
        return timeline == null ? given : timeline.describe(given);
    }

    public List<Entity> entities() {
        return tracker.entities();
    }

    /** The usual time from one of the recording's frames to the next. */
    public double frameSeconds() {
        return feedFrameSeconds * stride;
    }

    /** An entity as it is now, with that one profile. Null if {@link #entities} does not list it. */
    public @Nullable Entity current(int id) {
        return tracker.current(id);
    }

    public List<Update> carry() {
        List<Update> state = new ArrayList<>(tracker.carry());
        if (!timeline().isDelayed()) {
            state.add(new Update.Control(0, timeline().isRecording()));
        }
        state.add(new Update.Events(
                0,
                Stream.concat(
                                states.values().stream().flatMap(known -> known.values().stream()),
                                markers.values().stream())
                        .map(detail -> new Event(0, 0, detail))
                        .toList()));
        return state;
    }
}
