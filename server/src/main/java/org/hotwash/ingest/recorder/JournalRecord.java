package org.hotwash.ingest.recorder;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Policy;
import org.jspecify.annotations.Nullable;

/** What a record of a {@link Journal} says. {@link RecordCodec} gives the bytes. */
sealed interface JournalRecord {

    /**
     * Opens every journal, with all that is known from the session's earlier ones.
     *
     * @param at milliseconds since 1970
     * @param resumable whether the game chose the session id, and so may come back to it after the mission is over
     * @param missionOver whether an earlier journal saw the mission end
     */
    record Opened(
            RecordingId recording,
            long at,
            boolean resumable,
            boolean missionOver,
            Update.@Nullable Start start,
            List<ReceivedNumbers.Run> sequences,
            List<Long> fingerprints,
            @JsonProperty("terms") PartSettings settings)
            implements JournalRecord {
        public Opened {
            // Older journals have none.
            settings = requireNonNullElse(settings, PartSettings.first(Policy.EVERYTHING));
        }

        static Opened first(long at, boolean resumable, Policy policy) {
            return new Opened(
                    RecordingId.first(), at, resumable, false, null, List.of(), List.of(), PartSettings.first(policy));
        }
    }

    /** The new messages of one request. */
    record Received(long at, List<FeedMessage> messages) implements JournalRecord {}

    /** The entities and markers as the previous part left them. */
    record Carried(List<Update> state) implements JournalRecord {}

    /** All that comes before this record is in the package, and was handed to the outbox. */
    record Published() implements JournalRecord {}
}
