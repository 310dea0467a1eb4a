package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hotwash.debrief.SquadStory.Leg;
import org.hotwash.debrief.SquadStory.Strength;
import org.hotwash.debrief.SquadStory.Waypoint;
import org.jspecify.annotations.Nullable;

/** Follows a squad through time as its members part and meet again, and counts them. */
final class SquadRoute {
    private final int step;
    private final double idleSeconds;
    private final List<SquadParty.Member> members = new ArrayList<>();
    private final List<SquadParty> parties = new ArrayList<>();
    private final List<Leg> legs = new ArrayList<>();
    private final List<Strength> strength = new ArrayList<>();
    private @Nullable SquadParty main;

    SquadRoute(int step, double idleSeconds) {
        this.step = step;
        this.idleSeconds = idleSeconds;
    }

    /** Cuts a trail wherever it breaks or changes squad, and gives each piece to its squad's route. */
    static void enlist(Trail trail, List<SquadRoute> routes) {
        List<Trail.Stretch> all = trail.stretches();
        int from = 0;
        for (int to = 1; to <= all.size(); to++) {
            SquadTally squad = all.get(from).who().squad;
            Trail.Stretch next = to < all.size() ? all.get(to) : null;
            if (next != null && next.joined() && squad != null && squad.equals(next.who().squad)) {
                continue;
            }
            if (squad != null) {
                SquadRoute route = routes.get(squad.index);
                double end = all.get(to - 1).end();
                // Between the two rows of a teleport, the unit still lives.
                boolean goesOn = next != null && next.start() - end <= route.step;
                route.members.add(new SquadParty.Member(
                        all.subList(from, to),
                        goesOn ? Math.nextDown(requireNonNull(next).start()) : end));
            }
            from = to;
        }
    }

    /** Up to the recording's last row. */
    void follow(int lastSeconds) {
        members.sort(Comparator.comparingDouble(SquadParty.Member::start));
        int joined = 0;
        int seconds = -step;
        while (seconds < lastSeconds && (joined < members.size() || !parties.isEmpty())) {
            int next = parties.isEmpty() ? (int) Math.ceil(members.get(joined).start()) : 0;
            seconds = Math.min(lastSeconds, Math.max(next, seconds + step));
            List<SquadParty.Member> loose = new ArrayList<>();
            for (SquadParty party : parties) {
                party.moveOn(seconds, loose);
            }
            for (; joined < members.size() && members.get(joined).start() <= seconds; joined++) {
                if (members.get(joined).moveOn(seconds)) {
                    loose.add(members.get(joined));
                }
            }
            regroup(loose, seconds);
            int living = parties.stream().mapToInt(SquadParty::size).sum();
            if (living
                    != (strength.isEmpty()
                            ? 0
                            : strength.get(strength.size() - 1).living())) {
                strength.add(new Strength(seconds, living));
            }
        }
        parties.forEach(party -> legs.addAll(party.end()));
    }

    List<Leg> legs() {
        return told(legs, idleSeconds);
    }

    /** Without the places where they only stood before the start, such as a lobby at the edge of the world. */
    static List<Leg> told(List<Leg> legs, double idleSeconds) {
        List<Leg> told = legs.stream()
                .filter(leg -> leg.points().get(leg.points().size() - 1).seconds() > idleSeconds
                        || SquadParty.goesSomewhere(leg.points()))
                .toList();
        return (told.isEmpty() ? legs : told)
                .stream()
                        .sorted(Comparator.comparingInt(
                                leg -> leg.points().get(0).seconds()))
                        .toList();
    }

    List<Strength> strength() {
        return List.copyOf(strength);
    }

    private void regroup(List<SquadParty.Member> loose, int seconds) {
        loose.forEach(member -> parties.add(new SquadParty(member, seconds)));
        // The larger takes in the smaller, and among equals the older.
        parties.sort(Comparator.comparingInt(party -> -party.size()));
        List<SquadParty> kept = new ArrayList<>();
        for (SquadParty party : parties) {
            SquadParty near = party.size() == 0
                    ? null
                    : kept.stream().filter(party::isWith).findFirst().orElse(null);
            if (near != null) {
                near.takeIn(party, seconds);
            }
            if (party.size() == 0) {
                legs.addAll(party.end());
            } else {
                kept.add(party);
            }
        }
        parties.clear();
        parties.addAll(kept);
        for (SquadParty party : parties) {
            if (main == null || party.size() > main.size()) {
                main = party;
            }
        }
        for (SquadParty party : parties) {
            party.note(
                    new Waypoint(seconds, party.centre().east(), party.centre().north()), party.equals(main));
        }
    }
}
