package org.hotwash.export.report;

import java.util.List;
import org.hotwash.review.Outline;
import org.hotwash.review.Step;

/**
 * A step as the report tells it.
 *
 * @param number its place in the leader's order, or else among the phases or the findings; 0 for none
 * @param label what it is, or empty
 * @param when with the link that opens it
 * @param losses each side's dead
 * @param parts the movements, fights and losses inside it, in order of time
 */
record Point(
        Step step,
        Chapter chapter,
        int number,
        String label,
        String text,
        Cell when,
        List<Cell> losses,
        List<Point> parts,
        boolean pictured) {
    String title() {
        return isSummary() ? label : step.title();
    }

    /** Whether it is the opening of Hotwash's own order, which is about no one moment. */
    boolean isSummary() {
        return number == 0 && step.id().equals(Outline.RESULT);
    }
}
