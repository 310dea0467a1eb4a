package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.access.Role;
import org.hotwash.access.Shown;
import org.hotwash.review.Sight;

/** Puts what the shelf shows a caller into the terms of rooms and notes. */
final class Sights {
    private Sights() {}

    /** Empty if they may not see it at all. */
    static Optional<Sight> of(Shown shown, Role role) {
        if (shown instanceof Shown.Running running && !running.vantage().delay().isZero()) {
            long horizonMs =
                    running.activity().durationMs() - running.vantage().delay().toMillis();
            return Optional.of(new Sight(false, horizonMs));
        }
        return shown instanceof Shown.Running || shown instanceof Shown.Finished
                ? Optional.of(Sight.whole(role == Role.ADMIN))
                : Optional.empty();
    }

    /** Refuses the request if they may not. */
    static Sight of(Context context, Lookup lookup) throws IOException {
        return of(lookup.any(context), Gate.role(context)).orElseThrow(Lookup::noSuchRecording);
    }
}
