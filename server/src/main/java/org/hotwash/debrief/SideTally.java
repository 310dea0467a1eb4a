package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Verdicts;
import org.jspecify.annotations.Nullable;

/** One of the verdicts' forces while the recording is played through. Hostile factions that share a side have one each. */
final class SideTally implements Comparable<SideTally> {
    /** In the list of sides; null for a faction that an event names and that had no units. */
    final @Nullable Integer index;

    final Side side;
    final Message name;
    final Verdicts.Force force;
    final Tally tally = new Tally();

    /** One that shares its side with another, and has no name, goes by its factions' keys. */
    SideTally(@Nullable Integer index, Verdicts.Force force, boolean sharesSide) {
        this.index = index;
        this.force = force;
        side = force.side();
        name = !force.name().isEmpty() || sharesSide
                ? Phrases.text(force.name().isEmpty() ? String.join(" / ", force.factions()) : force.name())
                : Message.of(
                        switch (side) {
                            case WEST -> "side.blufor";
                            case EAST -> "side.opfor";
                            case GUER -> "side.independent";
                            case CIV -> "side.civilian";
                        });
    }

    /** Of one that has units. */
    int row() {
        return requireNonNull(index);
    }

    @Override
    public int compareTo(SideTally other) {
        return Integer.compare(row(), other.row());
    }
}
