package org.hotwash.mission.verdict;

import java.util.List;
import java.util.stream.Stream;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/**
 * An attack, as it was when it fell. Null is unknown.
 *
 * @param attacker as they were when they fired
 * @param player the attacker's {@link Profile#person()}, or empty for the AI
 * @param at where the victim was
 * @param range in centimetres
 * @param notes how it differs from what was reported
 */
record Blow(
        long ms,
        Loss.Party attacker,
        String player,
        @Nullable Integer firedFrom,
        String weapon,
        @Nullable Position from,
        @Nullable Position at,
        @Nullable Integer range,
        List<Loss.Note> notes) {

    Blow noting(Loss.Note note) {
        List<Loss.Note> more =
                Stream.concat(Stream.of(note), notes.stream()).distinct().toList();
        return new Blow(ms, attacker, player, firedFrom, weapon, from, at, range, more);
    }

    Blow withoutNote(Loss.Note note) {
        List<Loss.Note> fewer = notes.stream().filter(other -> other != note).toList();
        return new Blow(ms, attacker, player, firedFrom, weapon, from, at, range, fewer);
    }

    Blow withWeapon(String other) {
        return new Blow(ms, attacker, player, firedFrom, other, from, at, range, notes);
    }

    Blow by(Loss.Party other) {
        return new Blow(ms, other, player, firedFrom, weapon, from, at, range, notes);
    }

    Blow from(Position other) {
        return new Blow(ms, attacker, player, firedFrom, weapon, other, at, range, notes);
    }

    Blow fromUnknownPlace() {
        return new Blow(ms, attacker, player, firedFrom, weapon, null, at, null, notes).noting(Loss.Note.RANGE_UNKNOWN);
    }

    /** A shot that has found a victim here. */
    Blow landing(long when, @Nullable Position where) {
        return new Blow(when, attacker, player, firedFrom, weapon, from, where, rangeOf(from, where), notes);
    }

    boolean isBySameAs(Blow other) {
        return attacker.entity() == other.attacker.entity() || (!player.isEmpty() && player.equals(other.player));
    }

    static @Nullable Integer rangeOf(@Nullable Position from, @Nullable Position to) {
        return from == null || to == null ? null : (int) Math.round(from.distanceTo(to));
    }
}
