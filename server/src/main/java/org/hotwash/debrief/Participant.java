package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonIgnoreType;
import java.util.List;

/**
 * A player with what identifies them across recordings. It may hold a UID, so it must never be sent to a viewer.
 *
 * @param uid as the reader gives it, or empty
 * @param names every name that they used, in order of first use
 * @param squad the name of their main squad, or empty
 * @param player their row, with kill counts never hidden
 */
@JsonIgnoreType
public record Participant(String uid, List<String> names, String squad, Debrief.Player player) {}
