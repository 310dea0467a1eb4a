package org.hotwash.library;

import java.util.Optional;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.Manifest;
import org.jspecify.annotations.Nullable;

/** A trim as OCAP2 has it: its focus range, in the frames of the OCAP file. */
public record Focus(int startFrame, int endFrame) {

    /** Empty unless both are frame numbers, and the start comes first. */
    public static Optional<Focus> parse(String start, String end) {
        return start.matches("\\d{1,9}") && end.matches("\\d{1,9}")
                ? of(Integer.parseInt(start), Integer.parseInt(end))
                : Optional.empty();
    }

    /** Empty if the recording is not trimmed, or to less than a frame. */
    public static Optional<Focus> of(Manifest manifest) {
        return Optional.ofNullable(manifest.corrections())
                .map(Corrections::trim)
                .flatMap(trim -> of(manifest.frameAt(trim.fromMs()), manifest.frameAt(trim.toMs())));
    }

    /** For a recording that was an OCAP file, and so has evenly spaced frames. */
    public static Optional<Focus> of(Corrections.Trim trim, MissionInfo mission) {
        double frameMs = mission.frameSeconds() * 1000;
        return of((int) Math.round(trim.fromMs() / frameMs), (int) Math.round(trim.toMs() / frameMs));
    }

    private static Optional<Focus> of(int start, int end) {
        return start >= 0 && start < end ? Optional.of(new Focus(start, end)) : Optional.empty();
    }

    /** For a range whose frames were counted from 1. */
    public Optional<Focus> fromZero() {
        return of(Math.max(0, startFrame - 1), endFrame - 1);
    }

    /** Null if it has no length. */
    Corrections.@Nullable Trim toTrim(MissionInfo mission) {
        long fromMs = mission.nominalMs(startFrame);
        long toMs = mission.nominalMs(endFrame);
        return fromMs >= 0 && fromMs < toMs ? new Corrections.Trim(fromMs, toMs) : null;
    }

    /** Makes it the recording's trim, unless that would leave nothing of it. */
    public void suggestTo(Annotations annotations, Manifest manifest) {
        if (startFrame < manifest.lastFrame() && endFrame > manifest.firstFrame()) {
            annotations.suggest(
                    new Focus(Math.max(startFrame, manifest.firstFrame()), Math.min(endFrame, manifest.lastFrame()))
                            .toTrim(manifest.mission()));
        }
    }
}
