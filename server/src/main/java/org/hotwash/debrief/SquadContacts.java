package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hotwash.debrief.SquadStory.Encounter;
import org.jspecify.annotations.Nullable;

/** Gathers the fire that one squad gave and took into encounters, and into a rose. Contacts come before the deaths. */
final class SquadContacts {
    private static final double QUIET_SECONDS = 90;
    private static final double LONGEST_SECONDS = 600;

    /** The target of a miss is a guess, so a burst or two that strike nobody name no enemy. */
    private static final int FEWEST_BURSTS = 3;

    private static final int POINTS = 16;

    /** Nearer than this, in metres, a direction means nothing. */
    private static final double POINT_BLANK = 3;

    private record Foe(int force, @Nullable Integer squad) {}

    private record Bout(List<Contact> contacts, List<Casualty> deaths, List<Casualty> kills) {
        double start() {
            return contacts.get(0).seconds();
        }

        double end() {
            return contacts.get(contacts.size() - 1).seconds();
        }
    }

    private final SquadTally squad;
    private final Tally.Evidence known;
    private final boolean hideKills;
    private final boolean hidesOwnKills;
    private final List<Bout> bouts = new ArrayList<>();
    private final int[] fire = new int[POINTS];
    private final int[] fatal = new int[POINTS];

    SquadContacts(SquadTally squad, Tally.Evidence known, boolean hideKills) {
        this.squad = squad;
        this.known = known;
        this.hideKills = hideKills;
        hidesOwnKills = hideKills && squad.isOnePerson();
    }

    void add(Contact contact) {
        if (isIncoming(contact)) {
            count(fire, contact.at(), contact.from());
        } else if (contact.from() == null || (hidesOwnKills && contact.struck())) {
            return;
        }
        Bout last = bouts.isEmpty() ? null : bouts.get(bouts.size() - 1);
        if (last == null
                || contact.seconds() - last.end() > QUIET_SECONDS
                || (contact.seconds() - last.start() > LONGEST_SECONDS && contact.seconds() > last.end())) {
            bouts.add(new Bout(new ArrayList<>(List.of(contact)), new ArrayList<>(), new ArrayList<>()));
        } else {
            last.contacts.add(contact);
        }
    }

    void addDeath(Casualty death) {
        if (death.isHostile()) {
            count(fatal, death.at, death.from);
        }
        Bout bout = boutOf(death);
        if (bout != null) {
            bout.deaths.add(death);
        }
    }

    void addKill(Casualty death) {
        Bout bout = boutOf(death);
        if (bout != null) {
            bout.kills.add(death);
        }
    }

    List<Encounter> encounters() {
        return bouts.stream().flatMap(bout -> encounterOf(bout).stream()).toList();
    }

    SquadStory.Rose rose() {
        return new SquadStory.Rose(
                known.shots() || known.hits() ? Arrays.stream(fire).boxed().toList() : null,
                known.attackers() ? Arrays.stream(fatal).boxed().toList() : null);
    }

    /** Whoever bleeds out belongs to the last bout before it. Any other death must fall within one. */
    private @Nullable Bout boutOf(Casualty death) {
        Bout bout = bouts.isEmpty() ? null : bouts.get(Trail.lastAt(bouts, Bout::start, death.seconds));
        return bout != null && death.seconds >= bout.start() && (death.isHostile() || death.seconds <= bout.end())
                ? bout
                : null;
    }

    private Optional<Encounter> encounterOf(Bout bout) {
        Map<Foe, List<Contact>> byFoe = new LinkedHashMap<>();
        for (Contact contact : bout.contacts) {
            byFoe.computeIfAbsent(foeOf(contact), foe -> new ArrayList<>()).add(contact);
        }
        boolean hasLosses = !bout.deaths.isEmpty() || (!hidesOwnKills && !bout.kills.isEmpty());
        if (!hasLosses || byFoe.values().stream().anyMatch(SquadContacts::isSure)) {
            byFoe.values().removeIf(contacts -> !isSure(contacts));
        }
        List<Contact> sure = byFoe.values().stream().flatMap(List::stream).toList();
        if (sure.isEmpty()) {
            return Optional.empty();
        }
        GroundPoint at = GroundPoint.medianOf(sure.stream().map(this::ownSpot).toList());
        List<SquadStory.Enemy> enemies = byFoe.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .map(entry ->
                        new SquadStory.Enemy(entry.getKey().force, entry.getKey().squad, enemySpot(entry.getValue())))
                .toList();
        List<GroundPoint> spots = new ArrayList<>(List.of(at));
        enemies.stream().map(SquadStory.Enemy::at).filter(Objects::nonNull).forEach(spots::add);
        spots.addAll(Casualty.spotsOf(bout.deaths, 0));
        List<Integer> ranges = sure.stream()
                .map(Contact::range)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        return Optional.of(new Encounter(
                bout.start(),
                bout.end(),
                at,
                Gazetteer.boxOf(spots),
                enemies,
                ranges.isEmpty() ? null : ranges.get(ranges.size() / 2),
                Casualty.indicesOf(bout.deaths),
                (int) Casualty.teamKillsAmong(bout.deaths),
                hidesOwnKills || !known.attackers() ? null : Casualty.indicesOf(bout.kills)));
    }

    private static boolean isSure(List<Contact> contacts) {
        return contacts.size() >= FEWEST_BURSTS || contacts.stream().anyMatch(Contact::struck);
    }

    private boolean isIncoming(Contact contact) {
        return squad.equals(contact.target().squad);
    }

    private Foe foeOf(Contact contact) {
        Assignment enemy = isIncoming(contact) ? contact.attacker() : contact.target();
        return new Foe(
                requireNonNull(enemy.side).row(),
                hideKills && isIncoming(contact) ? enemy.anonymous().squad() : enemy.squadIndex());
    }

    private GroundPoint ownSpot(Contact contact) {
        return isIncoming(contact) ? contact.at() : requireNonNull(contact.from());
    }

    private @Nullable GroundPoint enemySpot(List<Contact> contacts) {
        List<GroundPoint> spots = contacts.stream()
                .map(contact -> isIncoming(contact) ? contact.from() : contact.at())
                .filter(Objects::nonNull)
                .toList();
        return spots.isEmpty() ? null : GroundPoint.medianOf(spots);
    }

    private static void count(int[] rose, @Nullable GroundPoint at, @Nullable GroundPoint from) {
        if (at != null && from != null && at.distanceTo(from) >= POINT_BLANK) {
            rose[(int) Math.round(at.bearingTo(from) * POINTS / 360) % POINTS]++;
        }
    }
}
