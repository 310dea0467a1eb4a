package org.hotwash.formats.ocap;

import java.util.Optional;
import org.hotwash.mission.Detail;

/** One OCAP writer has no {@code endMission}, and gives the result in a last message. Packages keep that as it came. */
public final class OcapOutcome {
    private static final int LAST_SECONDS = 30;

    private OcapOutcome() {}

    public static Optional<Detail.Outcome> of(Detail.Other event, double secondsLeft) {
        return event.name().equals("mission_message") && secondsLeft <= LAST_SECONDS
                ? event.values().stream().findFirst().map(text -> new Detail.Outcome("", text.asText()))
                : Optional.empty();
    }
}
