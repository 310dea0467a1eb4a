package org.hotwash.export.preview;

import java.util.List;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Finding;
import org.hotwash.export.picture.EvidenceLayer;
import org.hotwash.export.picture.Troop;
import org.hotwash.export.report.Chapter;
import org.hotwash.terrain.Bounds;

/**
 * A fight, a loss or a finding: all who fell in it, whatever the time.
 *
 * @param troops who was there at its peak
 */
record Evidence(Chapter chapter, Bounds box, List<Troop> troops) implements Gist.Subject {
    @Override
    public void draw(Symbols symbols) {
        Debrief debrief = symbols.debrief();
        Finding finding = chapter.finding();
        EvidenceLayer layer = symbols.evidence();
        symbols.troops(troops, finding == null ? 1 : Symbols.RECEDED);
        if (finding == null) {
            layer.kills(chapter.kills().stream().map(debrief.kills()::get).toList());
        } else {
            layer.finding(finding);
        }
    }
}
