package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;

/**
 * Holds each argument of each finding's messages to the debrief's tables, and what only the tracks show to the marks
 * that are drawn for it. A message or an argument that it has no check for fails.
 */
final class FindingTruth {
    private final Debrief debrief;
    private final Finding finding;
    private final List<Kill> kills;
    private final List<Down> downs;
    private final String side;

    private FindingTruth(Debrief debrief, Finding finding) {
        this.debrief = debrief;
        this.finding = finding;
        kills = finding.kills().stream().map(debrief.kills()::get).toList();
        downs = finding.downs().stream().map(debrief.downs()::get).toList();
        side = debrief.nameOf(finding.force());
    }

    static void check(Debrief debrief) {
        assertThat(debrief.findings()).hasSizeLessThanOrEqualTo(25);
        assertThat(debrief.findings()).extracting(Finding::id).doesNotHaveDuplicates();
        for (Finding finding : debrief.findings()) {
            try {
                new FindingTruth(debrief, finding).check();
            } catch (AssertionError untrue) {
                throw new AssertionError(finding.summary() + "\n" + untrue.getMessage(), untrue);
            }
        }
    }

    private void check() {
        assertThat(finding.side())
                .isEqualTo(debrief.sides().get(finding.force()).side());
        assertThat(finding.peakSeconds()).isBetween(finding.startSeconds(), finding.endSeconds());
        assertThat(kills.size() + downs.size()).isPositive();
        assertThat(finding.kills()).doesNotHaveDuplicates();
        assertThat(kills).allSatisfy(kill -> {
            assertThat(kill.victim().vehicle()).isFalse();
            assertThat(kill.seconds()).isBetween(finding.startSeconds(), finding.endSeconds());
        });
        switch (finding.kind()) {
            case TOP_KILLERS -> {
                assertThat(debrief.hideKills()).isFalse();
                assertThat(kills).allMatch(kill -> kill.cause() == Cause.ENEMY && isOurs(kill.attacker()));
            }
            case TURNING_POINT ->
                assertThat(finding.startSeconds()).isEqualTo(kills.get(0).seconds());
            case FRIENDLY_FIRE ->
                assertThat(kills).allMatch(kill -> kill.cause() == Cause.FRIENDLY && isOurs(kill.victim()));
            default -> assertThat(kills).allMatch(kill -> isOurs(kill.victim()));
        }
        walk(finding.title());
        walk(finding.summary());
        for (Finding.Mark mark : finding.marks()) {
            walk(mark.label());
            assertThat(mark.from().east())
                    .isBetween((int) finding.box().west(), (int) finding.box().east());
            assertThat(mark.from().north())
                    .isBetween((int) finding.box().south(), (int) finding.box().north());
            if (mark.to() != null && !mark.label().id().startsWith("finding.")) {
                assertThat(mark.label()).isEqualTo(lengthOf(mark));
            }
        }
    }

    private void walk(Message message) {
        if (message.id().startsWith("finding.")) {
            Claim claim = new Claim(message);
            check(message.id().substring("finding.".length()), claim);
            assertThat(claim.unchecked)
                    .as("unchecked arguments of %s", message.id())
                    .isEmpty();
        }
        partsOf(message).forEach(this::walk);
    }

    private void check(String id, Claim claim) {
        claim.ifGiven("side", side);
        claim.ifGiven(
                "pace",
                finding.endSeconds() > finding.startSeconds()
                        ? "in " + Phrases.duration(finding.endSeconds() - finding.startSeconds())
                        : "at once");
        claim.ifGiven(
                "place", finding.place() == null ? "nowhere" : finding.place().phrase());
        switch (id) {
            case "friendly.title", "friendly.shooterTitle", "commander.title" ->
                assertThat(kills).isNotEmpty();
            case "friendly.shareTitle", "bunching.title" -> claim.is("deaths", kills.size());
            case "friendly.share" -> share(claim);
            case "friendly.incident" -> incident(claim);
            case "friendly.shooter" -> {
                assertThat(debrief.hideKills()).isFalse();
                assertThat(kills)
                        .extracting(kill -> kill.attacker().player())
                        .containsOnly(kills.get(0).attacker().player());
                claim.is("name", killerOf(kills.get(0))).is("deaths", kills.size());
            }
            case "isolated.title" -> claim.is("squad", side + " " + squad().name());
            case "isolated.summary" -> isolated(claim);
            case "flank.front" ->
                assertThat(claim.take("doing"))
                        .isIn("firing", "moving")
                        .isEqualTo(finding.summary().arguments().get("doing"));
            case "flank.title" -> claim.is("squad", victims()).is("quarter", quarter());
            case "flank.summary" -> flank(claim);
            case "inView.title" -> claim.is("squad", victims());
            case "inView.summary" -> crossing(claim);
            case "bunching.summary" -> bunching(claim);
            case "leaders.title" -> claim.is("leaders", kills.size());
            case "leaders.summary" -> leaders(claim);
            case "leaders.bySquad" -> {
                Object name = claim.take("name");
                Object squad = claim.take("squad");
                assertThat(kills)
                        .anyMatch(kill -> kill.victim().name().equals(name)
                                && debrief.squads()
                                        .get(kill.victim().squad())
                                        .name()
                                        .equals(squad));
            }
            case "leaders.byRole" -> {
                assertThat(kills).extracting(kill -> kill.victim().name()).contains(claim.text("name"));
                assertThat(Rank.of(claim.text("role"))).isIn(Rank.PLATOON, Rank.COMPANY);
            }
            case "commander.summary" -> {
                assertThat(kills).hasSize(1);
                assertThat(claim.text("leader"))
                        .startsWith(kills.get(0).victim().name());
                claim.is("byOwnSide", teamKills(kills))
                        .is("time", Phrases.clock(kills.get(0).seconds()))
                        .is(
                                "remaining",
                                Phrases.duration(
                                        debrief.endSeconds() - kills.get(0).seconds()));
            }
            case "wounded.title" ->
                claim.is("aided", downs.get(0).aid() != null).is("duration", Phrases.duration(waitOf(downs.get(0))));
            case "wounded.lay", "wounded.unaided", "wounded.aided" -> wounded(id, claim);
            case "wounded.friend" ->
                claim.is("distance", lengthOf(finding.marks().get(0)));
            case "killers.title" -> claim.is("count", killers().size()).is("kills", kills.size());
            case "killers.summary" -> killers(claim);
            case "killers.score" -> score(claim);
            case "killers.vehicleTitle" ->
                claim.is("kills", kills.size())
                        .is("vehicle", finding.summary().arguments().get("vehicle"));
            case "killers.vehicle" -> {
                assertThat(claim.text("vehicle")).isNotBlank();
                claim.is("kills", kills.size()).is("total", figures().kills());
            }
            case "turn.title" -> claim.is("loser", finding.summary().arguments().get("loser"));
            case "turn.level", "turn.summary" -> turn(id, claim);
            default -> throw new AssertionError("No check for finding." + id);
        }
    }

    private void share(Claim claim) {
        assertThat(kills).isEqualTo(deaths(kill -> isOurs(kill.victim()) && kill.cause() == Cause.FRIENDLY));
        long own = kills.stream().filter(kill -> isOurs(kill.attacker())).count();
        claim.is("deaths", kills.size())
                .is("dead", figures().deaths())
                .is("by", own == kills.size() ? "side" : own == 0 ? "allies" : "both");
    }

    private void incident(Claim claim) {
        boolean named = claim.text("named").equals("true");
        claim.is("squads", victims()).is("deaths", kills.size());
        String name = claim.text("name");
        // While kills are hidden, the table has no names to agree with.
        assertThat(kills).allMatch(kill -> named ? name.equals(kill.attacker().name()) : name.isEmpty());
    }

    private void isolated(Claim claim) {
        List<Kill> own = kills.stream()
                .filter(kill -> finding.squads().get(0).equals(kill.victim().squad()))
                .toList();
        int strength = (int) claim.take("strength");
        assertThat(strength)
                .isBetween(
                        own.size(), Math.min(2 * own.size(), squad().entities().size()));
        if (claim.text("reduced").equals("true")) {
            assertThat(squad().figures().moments().deaths().get(0))
                    .isLessThan(debrief.kills().indexOf(own.get(0)));
        }
        if (strength == squad().entities().size()) {
            assertThat(during(
                            kill -> finding.squads().get(0).equals(kill.victim().squad())))
                    .allMatch(kill -> own.stream()
                            .anyMatch(told ->
                                    told.victim().entity().equals(kill.victim().entity())));
        }
        Finding.Mark help = finding.marks().get(0);
        assertThat(own).extracting(Kill::at).contains(help.from());
        assertThat(help.from().distanceTo(help.to())).isGreaterThanOrEqualTo(300);
        claim.is("squad", side + " " + squad().name())
                .is("deaths", own.size())
                .is("survivors", strength - own.size())
                .is("attached", kills.size() - own.size())
                .is("byOwnSide", teamKills(own))
                .is("distance", lengthOf(help))
                .is("way", Phrases.way(help.from(), help.to()));
    }

    private void flank(Claim claim) {
        Finding.Mark front = finding.marks().get(0);
        Kill first = kills.get(0);
        assertThat(kills).allSatisfy(kill -> {
            assertThat(kill.cause()).isEqualTo(Cause.ENEMY);
            assertThat(Math.abs(turnTo(kill))).isGreaterThan(60);
            assertThat(GroundPoint.angleBetween(turnTo(kill), turnTo(first))).isLessThanOrEqualTo(70);
        });
        claim.is("squad", victims())
                .is("count", finding.squads().size())
                .is("doing", front.label().arguments().get("doing"))
                .is("front", Phrases.way(front.from(), front.to()))
                .is("quarter", quarter())
                .is("source", Phrases.way(first.at(), first.from()))
                .is("distance", Phrases.length(first.at().distanceTo(first.from())))
                .is("deaths", kills.size());
    }

    /** Clockwise from the squad's front to where the blow came from. */
    private double turnTo(Kill kill) {
        Finding.Mark front = finding.marks().get(0);
        return Math.IEEEremainder(
                kill.at().bearingTo(kill.from()) - front.from().bearingTo(front.to()), 360);
    }

    private String quarter() {
        double turn = turnTo(kills.get(0));
        return Math.abs(turn) >= 135 ? "rear" : turn > 0 ? "right" : "left";
    }

    private void crossing(Claim claim) {
        Finding.Mark way = finding.marks().get(0);
        Finding.Mark watched = finding.marks().get(1);
        assertThat(finding.squads()).hasSize(1);
        assertThat(kills).hasSizeGreaterThan(1).allMatch(kill -> kill.cause() == Cause.ENEMY);
        assertThat(way.from().distanceTo(way.to())).isGreaterThanOrEqualTo(50);
        claim.is("squad", victims())
                .is("distance", lengthOf(way))
                .is("range", lengthOf(watched))
                .is("way", Phrases.way(watched.from(), watched.to()))
                .is("deaths", kills.size());
    }

    private void bunching(Claim claim) {
        Message across = (Message) claim.take("across");
        int metres = (int) across.arguments().get("metres");
        kills.forEach(one -> assertThat(kills).allMatch(other -> one.at().distanceTo(other.at()) <= metres));
        String weapon = claim.text("weapon");
        assertThat(kills).allMatch(kill -> weapon.isEmpty() || weapon.equals(kill.weapon()));
        claim.is("squads", victims())
                .is("deaths", kills.size())
                .is("byOwnSide", teamKills(kills))
                .is("armed", !weapon.isEmpty());
    }

    private void leaders(Claim claim) {
        int dead = during(kill -> isOurs(kill.victim())).size();
        int listed = within((Message) claim.take("names"))
                .mapToInt(part -> part.id().equals("story.more")
                        ? (int) part.arguments().get("count")
                        : part.id().startsWith("finding.") ? 1 : 0)
                .sum();
        assertThat(listed).isEqualTo(kills.size());
        claim.is("leaders", kills.size()).is("dead", dead).is("others", dead - kills.size());
    }

    private void wounded(String id, Claim claim) {
        Down told = downs.get(0);
        assertThat(id)
                .isEqualTo(
                        debrief.treatments().isEmpty()
                                ? "wounded.lay"
                                : told.aid() == null ? "wounded.unaided" : "wounded.aided");
        assertThat(downs).allMatch(down -> isOurs(down.unit()) && down.at().distanceTo(told.at()) <= 100);
        Integer squad = told.unit().squad();
        claim.is("name", told.unit().name())
                .is(
                        "squad",
                        squad == null
                                ? side
                                : side + " " + debrief.squads().get(squad).name())
                .is("duration", Phrases.duration(waitOf(told)))
                .is("outcome", told.outcome().name().toLowerCase(Locale.ROOT))
                .is("others", downs.size() - 1)
                .is(
                        "shortest",
                        Phrases.duration(downs.stream()
                                .mapToDouble(FindingTruth::waitOf)
                                .min()
                                .orElseThrow()));
    }

    private static double waitOf(Down down) {
        return down.aid() == null
                ? down.endSeconds() - down.startSeconds()
                : down.aid().afterSeconds();
    }

    private void killers(Claim claim) {
        List<Kill> theirs = deaths(kill -> kill.cause() == Cause.ENEMY
                && isOurs(kill.attacker())
                && killers().contains(keyOf(kill)));
        assertThat(kills).isEqualTo(theirs);
        assertThat(claim.text("names"))
                .contains(kills.stream().map(this::killerOf).toList());
        claim.is("count", killers().size())
                .is("kills", kills.size())
                .is("total", figures().kills());
    }

    private void score(Claim claim) {
        String name = claim.text("name");
        Object count = claim.take("kills");
        // AI soldiers may share a name.
        assertThat(Battle.groupsOf(kills.stream(), FindingTruth::keyOf).values())
                .anyMatch(theirs -> killerOf(theirs.get(0)).equals(name) && count.equals(theirs.size()));
        claim.is("mounted", !claim.text("vehicle").isEmpty());
    }

    private List<String> killers() {
        return kills.stream().map(FindingTruth::keyOf).distinct().toList();
    }

    private static String keyOf(Kill kill) {
        return kill.attacker().player() == null
                ? "unit " + kill.attacker().entity()
                : "player " + kill.attacker().player();
    }

    private String killerOf(Kill kill) {
        Integer player = kill.attacker().player();
        return player == null
                ? kill.attacker().name()
                : debrief.players().get(player).name();
    }

    private void turn(String id, Claim claim) {
        double turn = finding.startSeconds();
        claim.is("time", Phrases.clock(turn));
        assertThat(namesIn(claim, "loser")).contains(side);
        for (String camp : List.of("loser", "other")) {
            List<String> names = namesIn(claim, camp);
            List<Kill> lost =
                    deaths(kill -> names.contains(debrief.nameOf(kill.victim().force())));
            long before = lost.stream().filter(kill -> kill.seconds() < turn).count();
            claim.is(camp + "Before", before).is(camp + "After", lost.size() - before);
        }
        assertThat(claim.take("loserBefore").equals(claim.take("otherBefore"))).isEqualTo(id.equals("turn.level"));
    }

    private static List<String> namesIn(Claim claim, String camp) {
        return within((Message) claim.take(camp)).map(Message::toString).toList();
    }

    private Debrief.Squad squad() {
        assertThat(finding.squads()).hasSize(1);
        return debrief.squads().get(finding.squads().get(0));
    }

    private String victims() {
        List<Integer> squads =
                kills.stream().map(kill -> kill.victim().squad()).distinct().toList();
        if (squads.stream().anyMatch(Objects::isNull)) {
            return side;
        }
        List<String> names =
                squads.stream().map(squad -> debrief.squads().get(squad).name()).toList();
        return names.size() > 2 ? names.size() + " " + side + " squads" : side + " " + String.join(" and ", names);
    }

    private Figures figures() {
        return debrief.sides().get(finding.force()).figures();
    }

    private boolean isOurs(Kill.Party party) {
        return party != null && Objects.equals(party.force(), finding.force());
    }

    private List<Kill> deaths(Predicate<Kill> wanted) {
        return debrief.kills().stream()
                .filter(kill -> !kill.victim().vehicle())
                .filter(wanted)
                .toList();
    }

    private List<Kill> during(Predicate<Kill> wanted) {
        return deaths(
                wanted.and(kill -> kill.seconds() >= finding.startSeconds() && kill.seconds() <= finding.endSeconds()));
    }

    private static long teamKills(List<Kill> kills) {
        return kills.stream().filter(kill -> kill.cause() == Cause.FRIENDLY).count();
    }

    private static Message lengthOf(Finding.Mark line) {
        return Phrases.length(line.from().distanceTo(line.to()));
    }

    private static Stream<Message> partsOf(Message message) {
        return message.arguments().values().stream()
                .filter(Message.class::isInstance)
                .map(Message.class::cast);
    }

    private static Stream<Message> within(Message message) {
        return Stream.concat(Stream.of(message), partsOf(message).flatMap(FindingTruth::within));
    }

    /** A message, with those of its arguments that nothing has looked at yet. */
    private static final class Claim {
        final Message message;
        final Set<String> unchecked;

        Claim(Message message) {
            this.message = message;
            unchecked = new HashSet<>(message.arguments().keySet());
        }

        Object take(String name) {
            assertThat(message.arguments()).containsKey(name);
            unchecked.remove(name);
            return message.arguments().get(name);
        }

        String text(String name) {
            return take(name).toString();
        }

        Claim is(String name, Object truth) {
            assertThat(text(name)).as("%s of %s", name, message.id()).isEqualTo(truth.toString());
            return this;
        }

        void ifGiven(String name, Object truth) {
            if (unchecked.contains(name)) {
                is(name, truth);
            }
        }
    }
}
