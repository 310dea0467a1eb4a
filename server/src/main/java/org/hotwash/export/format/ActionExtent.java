package org.hotwash.export.format;

import java.io.IOException;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.hotwash.terrain.Bounds;
import org.locationtech.jts.geom.Envelope;

/** Where a recording's action lies. */
public final class ActionExtent {
    private static final double MARGIN_METRES = 200;

    private ActionExtent() {}

    /** Around its engagements or, where nobody fought, around all that is in it. */
    public static Bounds of(PackageReader source, Debrief debrief) throws IOException {
        Envelope all = new Envelope();
        for (Engagement engagement : debrief.engagements()) {
            all.expandToInclude(engagement.box().west(), engagement.box().south());
            all.expandToInclude(engagement.box().east(), engagement.box().north());
        }
        if (all.isNull()) {
            for (Manifest.Block block : source.manifest().blocksOf(Series.TRACKS)) {
                source.tracks(block).tracks().stream()
                        .flatMap(track -> track.samples().stream())
                        .map(Sample::position)
                        .filter(Position::isKnown)
                        .forEach(at -> all.expandToInclude(at.east() / 100.0, at.north() / 100.0));
            }
        }
        Bounds box = all.isNull()
                ? Bounds.square(0)
                : new Bounds(all.getMinX(), all.getMinY(), all.getMaxX(), all.getMaxY());
        return box.grown(MARGIN_METRES);
    }
}
