package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Every burst, hit and kill in order of time, from which the fire between two parties is picked.
 *
 * @param timed whether shots have times of their own. Otherwise they have only their frame's.
 */
public record FireLog(List<Who> cast, List<Entry> entries, boolean hasShots, boolean hasHits, boolean timed) {
    /** {@code p12.0} is whoever entity 12 was in its first profile, and {@code s12.0} is their squad. */
    private static final Pattern PARTY = Pattern.compile("([ps])(\\d{1,9})\\.(\\d{1,9})");

    /** A silence as long as this ends an exchange. */
    private static final double LULL_SECONDS = 60;

    /** Two players' reports may reach the server this much out of order. */
    private static final double LAG_SECONDS = 0.5;

    /** How long before an exchange a shot at something else may really have begun it. */
    private static final double RUN_UP_SECONDS = 15;

    private static final int MOST_LINES = 2000;

    public enum Kind {
        @JsonProperty("shot")
        SHOT,
        @JsonProperty("hit")
        HIT,
        @JsonProperty("kill")
        KILL
    }

    /** What can be said of who fired first. */
    public enum Opening {
        @JsonProperty("first")
        FIRST,
        @JsonProperty("unanswered")
        UNANSWERED,
        @JsonProperty("tooClose")
        TOO_CLOSE,
        /** The other had just fired at something else, or at nothing. */
        @JsonProperty("otherFire")
        OTHER_FIRE,
        @JsonProperty("unrecorded")
        UNRECORDED
    }

    /** @param unheard whether some of their shots are known to be missing */
    record Who(
            int entity,
            int profile,
            String name,
            boolean vehicle,
            @Nullable Integer squad,
            @Nullable Integer person,
            boolean unheard) {}

    /**
     * @param from an index in the cast
     * @param at the target and then anyone aboard it. Empty for a shot with no enemy near its line.
     * @param late whether it is a death some time after the blow, and so no act of the attacker's
     */
    record Entry(
            double seconds,
            int frame,
            Kind kind,
            int from,
            List<Integer> at,
            String weapon,
            @Nullable Integer range,
            int count,
            boolean late) {
        Entry andAnother() {
            return new Entry(seconds, frame, kind, from, at, weapon, range, count + 1, late);
        }
    }

    /**
     * A shot, a hit or a kill, or a run of them.
     *
     * @param party 0 or 1: whose fire it is
     * @param orderUnknown whether the other party's fire is too near in time to say which came first
     */
    public record Line(
            double seconds,
            Kind kind,
            int party,
            int attacker,
            String attackerName,
            int target,
            String targetName,
            boolean targetIsVehicle,
            String weapon,
            @Nullable Integer range,
            int count,
            boolean orderUnknown) {}

    /** Its lead is from the first line to the other party's first. */
    public record Exchange(Opening opening, @Nullable Double leadSeconds, List<Line> lines) {}

    /** The omitted are later lines, which are past the limit. */
    public record Between(List<Exchange> exchanges, int omitted, boolean hasShots, boolean hasHits, boolean timed) {}

    /** Empty if a key names nobody. A person who is set against their own squad does not count as one of it. */
    public Optional<Between> between(String one, String other) {
        return partyOf(one)
                .flatMap(first -> partyOf(other)
                        .map(second -> new Pair(
                                        this,
                                        one.startsWith("s") ? first.and(second.negate()) : first,
                                        other.startsWith("s") ? second.and(first.negate()) : second)
                                .log()));
    }

    private Optional<Predicate<Who>> partyOf(String key) {
        Matcher parts = PARTY.matcher(key);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int entity = Integer.parseInt(parts.group(2));
        int profile = Integer.parseInt(parts.group(3));
        List<Who> named = cast.stream()
                .filter(who -> who.entity == entity && who.profile == profile)
                .toList();
        if (parts.group(1).equals("s")) {
            return named.stream()
                    .map(Who::squad)
                    .flatMap(squad -> Optional.ofNullable(squad).stream())
                    .findFirst()
                    .map(squad -> who -> squad.equals(who.squad));
        }
        Optional<Integer> person = named.stream()
                .flatMap(who -> Optional.ofNullable(who.person).stream())
                .findFirst();
        return named.stream()
                .findFirst()
                .map(any -> who -> person.isPresent()
                        ? person.get().equals(who.person)
                        : who.entity == entity && who.person == null);
    }

    /** A frame's number says only that something happened before the next, so neighbours may be an instant apart. */
    private boolean areTooClose(Entry one, Entry other) {
        return Math.abs(one.seconds - other.seconds) <= LAG_SECONDS
                || (!timed && Math.abs(one.frame - other.frame) <= 1);
    }

    private record Pair(FireLog all, Predicate<Who> first, Predicate<Who> second) {
        Between log() {
            List<Entry> found = all.entries.stream().filter(this::isBetween).toList();
            int shown = Math.min(found.size(), MOST_LINES);
            List<Exchange> exchanges = new ArrayList<>();
            for (int start = 0, end = 1; start < shown; end++) {
                if (end == found.size()
                        || (!found.get(end).late
                                && found.get(end).seconds - found.get(end - 1).seconds > LULL_SECONDS)) {
                    exchanges.add(exchangeOf(found.subList(start, end), shown - start));
                    start = end;
                }
            }
            return new Between(exchanges, found.size() - shown, all.hasShots, all.hasHits, all.timed);
        }

        private boolean isBetween(Entry entry) {
            int party = partyOf(entry.from);
            return party >= 0 && entry.at.stream().anyMatch(target -> partyOf(target) == 1 - party);
        }

        /** -1 for neither, or both. */
        private int partyOf(int index) {
            Who who = all.cast.get(index);
            return first.test(who) == second.test(who) ? -1 : first.test(who) ? 0 : 1;
        }

        private Exchange exchangeOf(List<Entry> fire, int room) {
            Entry opener = fire.get(0);
            int other = 1 - partyOf(opener.from);
            Entry answer = fire.stream()
                    .filter(entry -> !entry.late && partyOf(entry.from) == other)
                    .findFirst()
                    .orElse(null);
            return new Exchange(
                    openingOf(fire, other, answer),
                    answer == null ? null : Math.round((answer.seconds - opener.seconds) * 10) / 10.0,
                    fire.stream().limit(room).map(entry -> lineOf(entry, fire)).toList());
        }

        private Opening openingOf(List<Entry> fire, int other, @Nullable Entry answer) {
            Entry opener = fire.get(0);
            if (answer != null && all.areTooClose(opener, answer)) {
                return Opening.TOO_CLOSE;
            }
            boolean unheard = all.cast.stream().anyMatch(who -> who.unheard && (other == 0 ? first : second).test(who));
            if (!all.hasShots || unheard || opener.late) {
                return Opening.UNRECORDED;
            }
            boolean otherFire = all.entries.stream()
                    .anyMatch(entry -> entry.seconds >= opener.seconds - RUN_UP_SECONDS
                            && (entry.seconds <= opener.seconds || all.areTooClose(entry, opener))
                            && entry.kind == Kind.SHOT
                            && partyOf(entry.from) == other);
            return otherFire ? Opening.OTHER_FIRE : answer == null ? Opening.UNANSWERED : Opening.FIRST;
        }

        private Line lineOf(Entry entry, List<Entry> fire) {
            int party = partyOf(entry.from);
            Who from = all.cast.get(entry.from);
            Who at = all.cast.get(entry.at.get(0));
            return new Line(
                    entry.seconds,
                    entry.kind,
                    party,
                    from.entity,
                    from.name,
                    at.entity,
                    at.name,
                    at.vehicle,
                    entry.weapon,
                    entry.range,
                    entry.count,
                    fire.stream().anyMatch(near -> all.areTooClose(entry, near) && partyOf(near.from) != party));
        }
    }
}
