package org.hotwash.export.report;

import java.util.Locale;
import org.hotwash.export.picture.Blow;
import org.hotwash.review.Step;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * Links into a recording's replay. Each is empty where the site's address is not known.
 *
 * @param page the replay's address, or empty
 */
public record ReplayLinks(String page) {
    /** A smaller box would show nothing of its surroundings. */
    private static final double LEAST_METRES = 200;

    public static ReplayLinks onSite(String site, String id) {
        return new ReplayLinks(site.isEmpty() ? "" : site + "/r/" + id);
    }

    public boolean known() {
        return !page.isEmpty();
    }

    public String at(double seconds, @Nullable Bounds box) {
        return withQuery("?t=" + (long) seconds + viewOf(box));
    }

    /** A step's box is the ground that it shows, whatever its view says. */
    String to(Step step) {
        String ground = viewOf(step.box());
        return withQuery(
                ground.isEmpty()
                        ? step.view()
                        : step.withParameter("view", null).view() + ground);
    }

    /** Opens its incident, which is named by its time on the package's clock. */
    String to(Blow blow, long ms) {
        Bounds ends = blow.spots()
                .map(spot -> Bounds.around(spot.east(), spot.north(), LEAST_METRES / 2))
                .reduce(Bounds::union)
                .orElse(null);
        return withQuery(
                "?t=" + (long) blow.seconds() + "&incident=" + blow.victim().entity() + "-" + ms + viewOf(ends));
    }

    private static String viewOf(@Nullable Bounds box) {
        return box == null
                ? ""
                : String.format(
                        Locale.ROOT,
                        "&view=%.0f,%.0f,%.0f,%.0f",
                        box.west() + box.width() / 2,
                        box.south() + box.depth() / 2,
                        Math.max(LEAST_METRES, box.width()),
                        Math.max(LEAST_METRES, box.depth()));
    }

    String withQuery(String query) {
        return known() ? page + query : "";
    }
}
