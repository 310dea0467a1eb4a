package org.hotwash.recording;

import java.util.Map;
import java.util.TreeMap;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.assembly.Assembler;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a recording ends. That is its last frame of positions, unless a hit or a kill comes later, or the frame is
 * a stray one that a recorder had only begun. Other late events, such as the outcome, do not make it longer.
 */
final class Ending {

    /** A last frame is stray if the one before it has this many times its rows. */
    private static final int STRAY_RATIO = 3;

    private record Frame(TrackChunk.Tick tick, int rows) {}

    private @Nullable Frame last;
    private @Nullable Frame beforeLast;

    /** The latest hit or kill of each frame that is not known to have positions after it. */
    private final TreeMap<Integer, Long> attacks = new TreeMap<>();

    /** In order of frame. Only the last two count. */
    void add(Snapshot snapshot) {
        beforeLast = last;
        last = new Frame(
                new TrackChunk.Tick(snapshot.frame(), snapshot.ms()),
                snapshot.samples().size());
        attacks.headMap(snapshot.frame()).clear();
    }

    void add(Event event) {
        if (event.detail() instanceof Detail.Attack) {
            attacks.merge(event.frame(), event.ms(), Math::max);
        }
    }

    /** Only an OCAP file can have a stray frame, since the feed's frames hold until they are changed. */
    Manifest applyTo(Manifest manifest, boolean fromOcap) {
        if (manifest.blocksOf(Series.TRACKS).isEmpty()) {
            return manifest;
        }
        int frame = manifest.lastFrame();
        long ms = manifest.lastMs();
        // One wrong number must not make a recording days long.
        long latestMs = ms + manifest.mission().nominalMs(Assembler.LONGEST_SILENCE);
        boolean hasLateAttack = false;
        for (Map.Entry<Integer, Long> attack : attacks.subMap(
                        frame, true, (int) Math.min(Integer.MAX_VALUE, (long) frame + Assembler.LONGEST_SILENCE), true)
                .entrySet()) {
            if (attack.getValue() <= latestMs) {
                hasLateAttack = true;
                frame = attack.getKey();
                ms = Math.max(ms, attack.getValue());
            }
        }
        if (fromOcap
                && !hasLateAttack
                && last != null
                && beforeLast != null
                && last.rows * STRAY_RATIO <= beforeLast.rows) {
            return manifest.endingAt(beforeLast.tick.frame(), beforeLast.tick.ms());
        } else if (ms == manifest.lastMs()) {
            return manifest;
        }
        Manifest longer = manifest.endingAt(frame, ms);
        return frame - manifest.lastFrame() > Manifest.USUAL_LATENESS_FRAMES
                ? longer.warningOf("warning.positionsStop")
                : longer;
    }
}
