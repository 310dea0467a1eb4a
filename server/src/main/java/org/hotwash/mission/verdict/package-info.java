/**
 * Decides from what a game reported who is who, who is friendly, and who is to blame for each loss. Nothing else does.
 *
 * <p>{@link org.hotwash.mission.verdict.Evidence} gathers facts as a recording streams by. {@link
 * org.hotwash.mission.verdict.Verdicts#of} judges them, at the end or as often as a live view asks.
 */
package org.hotwash.mission.verdict;
