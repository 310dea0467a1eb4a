package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonIgnoreType;
import java.util.List;

/**
 * A player with what identifies them across recordings. It may hold a UID, so it must never be sent to a viewer.
 *
 * @param identity {@code uid …} or else {@code name …}, as {@link org.hotwash.mission.Profile#person()} gives it
 * @param names every name that they used, in order of first use
 * @param player their row, with kill counts never hidden
 */
@JsonIgnoreType
public record Participant(String identity, List<String> names, Debrief.Player player) {}
