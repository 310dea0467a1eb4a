package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.messages.Message;
import org.hotwash.mission.Detail;

/** Tells what a column's move was in the battle, from the fire at its two ends. */
record Manoeuvres(RecordingPass played) {
    /** With what a sentence says of it. */
    record Found(Movement.Manoeuvre kind, Message clause) {}

    private static final double SHORTEST = 180;
    private static final double BEFORE_SECONDS = 120;
    private static final double AFTER_SECONDS = 240;

    /** Fire from further off than this does not pin anyone. */
    static final double ENGAGED_METRES = 700;

    /** Fewer contacts than this may be strays. */
    private static final int ENGAGED = 3;

    /** How far round an enemy a column must go, and how far if friends hold that enemy from another side. */
    private static final double ALONE_DEGREES = 75;

    private static final double SUPPORTED_DEGREES = 40;
    private static final double APART_DEGREES = 60;
    private static final double POSITION_METRES = 250;

    /** An enemy, with where it and one of the column were when fire passed between them. */
    private record Foe(TrackedEntity enemy, GroundPoint at, GroundPoint own) {}

    Optional<Found> of(Column column) {
        if (column.guide().mode().flies() || column.guide().reach() < SHORTEST) {
            return arrival(column);
        }
        return withdrawal(column).or(() -> flanking(column)).or(() -> arrival(column));
    }

    /** It left an enemy that it had been fighting and that still stood, and did not go to fight another. */
    private Optional<Found> withdrawal(Column column) {
        Set<TrackedEntity> units = column.units();
        double start = column.start();
        List<Foe> foes = foesOf(units, start - BEFORE_SECONDS, start + BEFORE_SECONDS / 2, true);
        if (foes.size() < ENGAGED) {
            return Optional.empty();
        }
        GroundPoint enemy = centreOf(foes);
        double gained = column.to().distanceTo(enemy) - column.from().distanceTo(enemy);
        Set<TrackedEntity> known = foes.stream().map(Foe::enemy).collect(Collectors.toSet());
        long standing = known.stream()
                .filter(foe -> foe.trail.at(start + BEFORE_SECONDS / 2) != null)
                .count();
        long ahead = foesOf(units, (start + column.end()) / 2, column.end() + BEFORE_SECONDS, false).stream()
                .filter(foe -> GroundPoint.angleBetween(
                                column.to().bearingTo(foe.at), column.from().bearingTo(column.to()))
                        < 90)
                .count();
        return gained < 0.6 * column.guide().metres() || standing * 2 < known.size() || ahead >= ENGAGED
                ? Optional.empty()
                : Optional.of(new Found(Movement.Manoeuvre.WITHDRAWAL, Message.of("story.move.withdrew")));
    }

    /** It went round an enemy that stayed where it was, and then fired on that enemy. */
    private Optional<Found> flanking(Column column) {
        Set<TrackedEntity> units = column.units();
        List<Foe> foes = foesOf(units, (column.start() + column.end()) / 2, column.end() + AFTER_SECONDS, false);
        if (foes.size() < ENGAGED) {
            return Optional.empty();
        }
        GroundPoint enemy = centreOf(foes);
        long waiting = foes.stream()
                .map(foe -> foe.enemy.trail.at(column.start()))
                .filter(was -> was != null && was.distanceTo(enemy) <= POSITION_METRES)
                .count();
        GroundPoint firing = GroundPoint.medianOf(foes.stream()
                .filter(foe -> foe.at.distanceTo(enemy) <= 2 * POSITION_METRES)
                .map(Foe::own)
                .toList());
        double bearing = enemy.bearingTo(firing);
        double swept = GroundPoint.angleBetween(enemy.bearingTo(column.from()), bearing);
        List<GroundPoint> friends = between(column.start(), column.end() + AFTER_SECONDS).stream()
                .filter(fire -> column.side().equals(fire.attacker().side)
                        && !units.contains(fire.attacker().actor)
                        && fire.at().distanceTo(enemy) <= POSITION_METRES)
                .map(Contact::from)
                .filter(Objects::nonNull)
                .toList();
        boolean supported = friends.stream()
                                .filter(friend ->
                                        GroundPoint.angleBetween(enemy.bearingTo(friend), bearing) >= APART_DEGREES)
                                .count()
                        * 2
                > Math.max(ENGAGED, friends.size());
        // Whoever runs through a position also ends on its other side.
        double closest = enemy.distanceTo(firing);
        if (waiting * 2 < foes.size()
                || swept < (supported ? SUPPORTED_DEGREES : ALONE_DEGREES)
                || closest < POSITION_METRES / 5
                || column.from().distanceTo(enemy) < POSITION_METRES / 2) {
            return Optional.empty();
        }
        return Optional.of(new Found(
                Movement.Manoeuvre.FLANKING, Message.of("story.move.flanked", "way", Phrases.way(enemy, firing))));
    }

    /** It came to an objective from well outside, or made the last rush that took it. */
    private Optional<Found> arrival(Column column) {
        GroundPoint middle = column.middleAtTheEnd();
        return played.landmarks.objectives().stream()
                .filter(objective -> objective.at().distanceTo(middle) <= objective.radius()
                        && (objective.at().distanceTo(column.from()) > 1.5 * objective.radius()
                                || captured(column, objective)))
                .findFirst()
                .map(objective -> new Found(Movement.Manoeuvre.OBJECTIVE, Phrases.text("")));
    }

    private boolean captured(Column column, Gazetteer.Landmark place) {
        return played.notices.stream()
                .anyMatch(notice -> notice.detail() instanceof Detail.Objective objective
                        && objective.captures()
                        && objective.position() != null
                        && GroundPoint.of(objective.position()).equals(place.at())
                        && column.side().equals(played.roster.sideOf(objective.faction()))
                        && notice.seconds() > column.start()
                        && notice.seconds() <= column.end() + AFTER_SECONDS);
    }

    /** Those that these units fired on from nearby, and with {@code either} also those who fired on them. */
    private List<Foe> foesOf(Set<TrackedEntity> units, double from, double to, boolean either) {
        List<Foe> foes = new ArrayList<>();
        for (Contact fire : between(from, to)) {
            if (fire.from() != null && fire.from().distanceTo(fire.at()) <= ENGAGED_METRES) {
                if (units.contains(fire.attacker().actor)) {
                    foes.add(new Foe(fire.target().actor, fire.at(), fire.from()));
                } else if (either && units.contains(fire.target().actor)) {
                    foes.add(new Foe(fire.attacker().actor, fire.from(), fire.at()));
                }
            }
        }
        return foes;
    }

    private List<Contact> between(double from, double to) {
        List<Contact> contacts = played.combat.contacts;
        return contacts.subList(Trail.lastAt(contacts, Contact::seconds, from - 1), contacts.size()).stream()
                .dropWhile(fire -> fire.seconds() < from)
                .takeWhile(fire -> fire.seconds() <= to)
                .toList();
    }

    private static GroundPoint centreOf(List<Foe> foes) {
        return GroundPoint.medianOf(Clusters.of(foes.stream().map(Foe::at).toList(), spot -> spot, POSITION_METRES)
                .get(0));
    }
}
