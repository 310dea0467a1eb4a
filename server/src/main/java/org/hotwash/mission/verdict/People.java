package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.mission.Profile;

/**
 * Finds the person behind each player's body. A person is known by UID, or else by name. Nobody plays two bodies at
 * once, so of two that live together either one is abandoned, or there are two people of that name.
 */
final class People {
    /** How long two bodies must both be in use to be two people. */
    private static final long TOGETHER_MS = 30_000;

    /** Bounds the work where a file gives everyone the same name. */
    private static final int MOST_COMPARED = 16;

    /** A body while one player has it, and when it last lived so. */
    private static final class Turn {
        final List<Stint> stints = new ArrayList<>();
        final String key;
        int end = Trace.NEVER;

        /** Whether the AI had the body before and after, as when a Game Master takes over a soldier. */
        boolean borrowed;

        Turn(String key) {
            this.key = key;
        }

        Stint first() {
            return stints.get(0);
        }

        Trace trace() {
            return first().trace;
        }
    }

    /** A person, with the turns that may still be going on. */
    private record Player(int number, Deque<Turn> turns) {}

    private final Evidence evidence;
    private final Map<String, Set<String>> uidsOfNames = new HashMap<>();
    private final Map<String, Deque<Player>> byKey = new HashMap<>();
    private final Map<Turn, Integer> abandonedFrom = new LinkedHashMap<>();
    private int count;

    private People(Evidence evidence) {
        this.evidence = evidence;
    }

    /** Gives each player's stint its person, and marks the abandoned bodies. */
    static void identify(Cast cast, Evidence evidence) {
        People people = new People(evidence);
        cast.all().stream()
                .flatMap(List::stream)
                .filter(stint -> stint.player && !stint.reported().uid().isEmpty())
                .forEach(stint -> people.uidsOfNames
                        .computeIfAbsent(stint.reported().name(), name -> new HashSet<>())
                        .add(stint.reported().uid()));
        cast.all().stream()
                .flatMap(stints -> people.turnsOf(stints).stream())
                .sorted(Comparator.comparingInt(turn -> turn.first().frame))
                .forEachOrdered(people::assign);
        people.abandonedFrom.forEach((turn, frame) -> {
            for (Stint stint : cast.from(turn.trace().id, frame)) {
                if (stint.player && !Objects.equals(stint.person, turn.first().person)) {
                    break;
                }
                stint.nobody = requireNonNullElse(stint.nobody, Spell.Nobody.ABANDONED);
            }
        });
    }

    private List<Turn> turnsOf(List<Stint> stints) {
        List<Turn> turns = new ArrayList<>();
        Turn turn = null;
        for (int i = 0; i < stints.size(); i++) {
            Stint stint = stints.get(i);
            if (!stint.player) {
                if (turn != null) {
                    turn.borrowed = turn.first().frame > stints.get(0).frame && stint.standing;
                }
                turn = null;
                continue;
            }
            String key = keyOf(stint.reported());
            // A body that lives again, or comes out of the lobby, begins anew.
            if (turn == null || !turn.key.equals(key) || (stint.standing && !stints.get(i - 1).standing)) {
                turn = new Turn(key);
                turns.add(turn);
            }
            turn.stints.add(stint);
            if (stint.standing && stint.nobody == null) {
                turn.end = i + 1 < stints.size() ? stints.get(i + 1).frame - 1 : stint.trace.lastFrame;
            }
        }
        return turns;
    }

    /** A game may learn a player's UID only some time after their name. */
    private String keyOf(Profile is) {
        Set<String> known = uidsOfNames.getOrDefault(is.name(), Set.of());
        return is.uid().isEmpty() && known.size() == 1
                ? "uid " + known.iterator().next()
                : is.person();
    }

    private void assign(Turn turn) {
        Deque<Player> namesakes = byKey.computeIfAbsent(turn.key, key -> new ArrayDeque<>());
        boolean hasUid = turn.key.startsWith("uid ");
        Player player = namesakes.stream()
                .filter(one -> hasUid || overlapping(one, turn).noneMatch(other -> areTwoPeople(other, turn)))
                .min(Comparator.comparing(
                        one -> !one.turns().getLast().first().faction.equals(turn.first().faction)))
                .orElse(null);
        if (player == null) {
            player = new Player(count++, new ArrayDeque<>());
            keep(namesakes, player);
        }
        overlapping(player, turn).toList().forEach(other -> abandonOne(other, turn));
        player.turns().removeIf(other -> other.end < turn.first().frame);
        keep(player.turns(), turn);
        int number = player.number();
        turn.stints.forEach(stint -> stint.person = number);
    }

    private static <T> void keep(Deque<T> latest, T one) {
        if (latest.size() == MOST_COMPARED) {
            latest.remove();
        }
        latest.add(one);
    }

    private Stream<Turn> overlapping(Player player, Turn turn) {
        int start = turn.first().frame;
        return player.turns().stream()
                .filter(other -> turn.end >= start && other.end >= start && !abandonedFrom.containsKey(other));
    }

    private boolean areTwoPeople(Turn older, Turn newer) {
        Trace one = older.trace();
        Trace other = newer.trace();
        int start = newer.first().frame;
        if (evidence.strikes.containsKey(List.of(one.id, other.id))
                && evidence.strikes.containsKey(List.of(other.id, one.id))) {
            return true;
        } else if (newer.borrowed) {
            return false;
        } else if (older.first().frame == start && !older.first().group.equals(newer.first().group)) {
            return true;
        } else if (!older.first().faction.equals(newer.first().faction)) {
            // Someone who changes sides leaves a body that never stirs again.
            return older.first().frame == start || one.lastActiveFrame > start || !other.isActive();
        }
        int bothFrom = Math.max(start, Math.max(one.firstActiveFrame, other.firstActiveFrame));
        int bothUntil = Math.min(Math.min(older.end, newer.end), Math.min(one.lastActiveFrame, other.lastActiveFrame));
        return (bothUntil - bothFrom) * evidence.traces.frameMs() >= TOGETHER_MS;
    }

    private void abandonOne(Turn older, Turn newer) {
        // Its player comes back to the older one.
        if (newer.borrowed
                && older.end > newer.end
                && (older.trace().wasAttacked || older.trace().lastActiveFrame > newer.end)) {
            return;
        }
        int byUse = Integer.compare(older.trace().lastActiveFrame, newer.trace().lastActiveFrame);
        Turn left = byUse < 0 || (byUse == 0 && older.first().frame < newer.first().frame) ? older : newer;
        int from = Math.max(newer.first().frame, left.trace().lastActiveFrame + 1);
        Death death = left.trace().death;
        // A respawn can show in the rows before the death does.
        if (from <= Math.min(older.end, newer.end) && (death == null || death.frame > from + 1)) {
            abandonedFrom.put(left, from);
        }
    }
}
