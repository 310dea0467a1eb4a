package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.access.Role;
import org.hotwash.access.Visibility;
import org.hotwash.review.ViewerRights;
import org.hotwash.web.http.AccessCheck;

/** Puts what a caller may see into the terms of rooms and notes. */
final class ViewerRightsLookup {
    private ViewerRightsLookup() {}

    /** Empty if they may not see it at all. */
    static Optional<ViewerRights> of(Visibility visibility, Role role) {
        if (visibility instanceof Visibility.Running running
                && !running.scope().delay().isZero()) {
            long horizonMs =
                    running.partStatus().durationMs() - running.scope().delay().toMillis();
            return Optional.of(new ViewerRights(false, horizonMs));
        }
        return visibility instanceof Visibility.Running || visibility instanceof Visibility.Finished
                ? Optional.of(ViewerRights.whole(role == Role.ADMIN))
                : Optional.empty();
    }

    /** Refuses the request if they may not. */
    static ViewerRights of(Context context, RecordingLookup lookup) throws IOException {
        return of(lookup.any(context), AccessCheck.role(context)).orElseThrow(RecordingLookup::noSuchRecording);
    }
}
