package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.PersonStory.Fate;
import org.hotwash.debrief.PersonStory.Highlight;
import org.hotwash.debrief.PersonStory.Kind;
import org.hotwash.debrief.PersonStory.Life;
import org.hotwash.debrief.PersonStory.Moment;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;

/**
 * Holds each player's lists and sentences to the debrief's tables. A message that it has no check for fails.
 *
 * @param moments those that the sentences are about
 */
record PersonTruth(Debrief debrief, int player, PersonStory story, List<Moment> moments) {
    static Analysis check(Analysis analysis) {
        Debrief debrief = analysis.debrief();
        assertThat(analysis.people()).hasSameSizeAs(debrief.players());
        for (int player = 0; player < debrief.players().size(); player++) {
            PersonStory story = analysis.people().get(player);
            assertThat(analysis.person(story.key())).containsSame(story);
            new PersonTruth(
                            debrief,
                            player,
                            story,
                            story.lives().stream()
                                    .flatMap(life -> life.moments().stream())
                                    .toList())
                    .checkAll();
        }
        return analysis;
    }

    private void checkAll() {
        List<Kill> kills = debrief.kills();
        assertThat(indicesOf(Kind.DEATH))
                .containsExactlyElementsOf(IntStream.range(0, kills.size())
                        .filter(i -> is(kills.get(i).victim()))
                        .boxed()
                        .toList());
        assertThat(losses(Kind.KILL)).allMatch(kill -> is(requireNonNull(kill.attacker())));
        assertThat(indicesOf(Kind.KILL)).containsAll(figures().moments().kills());
        assertThat(indicesOf(Kind.DOWN)).isEqualTo(figures().moments().downs());
        assertThat(indicesOf(Kind.TREATMENT))
                .containsAll(figures().moments().treatments())
                .containsAll(figures().moments().treatmentsReceived());
        for (Life life : story.lives()) {
            PersonTruth within = new PersonTruth(debrief, player, story, life.moments());
            assertThat(within.losses(Kind.DEATH).map(Kill::seconds))
                    .containsExactlyElementsOf(life.fate() == Fate.DIED ? List.of(life.endSeconds()) : List.of());
            within.check(life.ending());
        }
        assertThat(story.highlights()).extracting(Highlight::id).doesNotHaveDuplicates();
        for (Highlight highlight : story.highlights()) {
            List<Moment> shown = moments.stream()
                    .filter(moment ->
                            moment.seconds() >= highlight.startSeconds() && moment.seconds() <= highlight.endSeconds())
                    .toList();
            new PersonTruth(debrief, player, story, shown).check(highlight.title(), highlight.summary());
        }
        check(story.headline(), story.summary(), requireNonNullElse(story.squadFate(), Phrases.text("")));
    }

    private void check(Message... messages) {
        for (Message says : messages) {
            if (says.id().startsWith("story.person.")) {
                assertThat(holds(says))
                        .as("%s (%s) of %s", says, says.id(), story.name())
                        .isTrue();
                assertThat(says.toString()).doesNotContainPattern("\\{[a-z]\\w+}");
            }
            says.arguments().values().stream().filter(Message.class::isInstance).forEach(part -> check((Message) part));
        }
    }

    private boolean holds(Message says) {
        Fate fate = story.lives().isEmpty() ? null : lastLife().fate();
        return switch (says.id().substring("story.person.".length())) {
            case "they", "time", "somebody", "died", "title.move", "squad.alive" -> true;
            case "headline", "title.death", "title.kills" -> is(says, "kills", killsOf(Cause.ENEMY));
            case "fate.unknown" -> fate == null;
            case "fate.deaths" -> is(says, "deaths", losses(Kind.DEATH).count());
            case "fate.died" -> fate == Fate.DIED && isTime(says, lastLife().endSeconds());
            case "fate.survived" ->
                fate == Fate.SURVIVED && indicesOf(Kind.DEATH).isEmpty();
            case "fate.left" -> fate == Fate.LEFT && isTime(says, lastLife().endSeconds());
            case "lastSeen" -> text(says, "survived").equals(String.valueOf(fate == Fate.SURVIVED));
            case "death" ->
                losses(Kind.DEATH)
                        .anyMatch(death ->
                                text(says, "cause").equals(death.cause().name().toLowerCase(Locale.ROOT))
                                        && hasMeans(says, death)
                                        && (death.attacker() == null || names(says, "attacker", death.attacker())));
            case "fell" -> losses(Kind.DEATH).count() == 1;
            case "blow" -> losses(Kind.DEATH).anyMatch(death -> isRange(text(says, "range"), death));
            case "victim" ->
                losses(Kind.KILL).anyMatch(kill -> names(says, "victim", kill.victim()) && hasMeans(says, kill));
            case "title.kill" -> losses(Kind.KILL).anyMatch(kill -> names(says, "victim", kill.victim()));
            case "longest" ->
                isRange(text(says, "victim"), kill(figures().moments().longestKill()));
            case "did.kill" ->
                losses(Kind.KILL)
                        .anyMatch(kill -> kill.cause().name().equalsIgnoreCase(text(says, "cause"))
                                && text(says, "vehicle")
                                        .equals(String.valueOf(kill.victim().vehicle())));
            case "did.more" -> is(says, "count", losses(Kind.KILL).count() - 3);
            case "did.vehicles" -> is(says, "count", requireNonNull(figures().vehicleKills()));
            case "did.teamKills" -> is(says, "count", killsOf(Cause.FRIENDLY));
            case "did.civilians" -> is(says, "count", killsOf(Cause.CIVILIAN));
            case "did.patients" -> is(says, "count", requireNonNull(figures().patients()));
            case "did.aid" ->
                treatments().filter(aid -> !is(aid.patient())).allMatch(aid -> names(says, "patients", aid.patient()));
            case "did.wounds" -> is(says, "count", of(Kind.WOUND).count());
            case "did.downs" -> is(says, "count", of(Kind.DOWN).count());
            case "did.treated" ->
                is(
                        says,
                        "count",
                        treatments()
                                .filter(aid -> is(aid.patient()) && (aid.medic() == null || !is(aid.medic())))
                                .count());
            case "did.selfAid" ->
                treatments().anyMatch(aid -> is(aid.patient()) && aid.medic() != null && is(aid.medic()));
            case "title.hurt" ->
                of(text(says, "kind").equals("aid")
                                ? Kind.TREATMENT
                                : Kind.valueOf(text(says, "kind").toUpperCase(Locale.ROOT)))
                        .findAny()
                        .isPresent();
            case "longestLife" ->
                story.lives().stream()
                        .map(life -> life.endSeconds() - life.startSeconds())
                        .max(Double::compare)
                        .map(Phrases::duration)
                        .orElseThrow()
                        .equals(says.arguments().get("duration"));
            case "covered.foot" -> isLength(says, figures().metresOnFoot());
            case "covered.mounted" -> isLength(says, figures().metresMounted());
            case "covered" -> true;
            case "went" ->
                story.route().stream().anyMatch(leg -> leg.travel().name().equalsIgnoreCase(text(says, "how")));
            case "squad" -> is(says, "deaths", squadsDead().size());
            case "squad.last" -> {
                Kill last = squadsDead().get(squadsDead().size() - 1);
                yield names(says, "name", last.victim()) && isTime(says, last.seconds());
            }
            default -> false;
        };
    }

    private Figures figures() {
        return debrief.players().get(player).figures();
    }

    private Life lastLife() {
        return story.lives().get(story.lives().size() - 1);
    }

    private List<Kill> squadsDead() {
        Integer squad = requireNonNull(debrief.players().get(player).squad());
        return debrief.kills().stream()
                .filter(kill ->
                        !kill.victim().vehicle() && squad.equals(kill.victim().squad()))
                .toList();
    }

    private Stream<Moment> of(Kind kind) {
        return moments.stream().filter(moment -> moment.kind() == kind);
    }

    private List<Integer> indicesOf(Kind kind) {
        return of(kind).map(Moment::index).toList();
    }

    private Kill kill(Integer index) {
        return debrief.kills().get(index);
    }

    private Stream<Kill> losses(Kind kind) {
        return indicesOf(kind).stream().map(this::kill);
    }

    private Stream<Treatment> treatments() {
        return indicesOf(Kind.TREATMENT).stream().map(debrief.treatments()::get);
    }

    private long killsOf(Cause cause) {
        return losses(Kind.KILL)
                .filter(kill -> kill.cause() == cause && !kill.victim().vehicle())
                .count();
    }

    private boolean is(Kill.Party party) {
        return Objects.equals(party.player(), player);
    }

    private static boolean is(Message says, String name, long value) {
        return text(says, name).equals(String.valueOf(value));
    }

    private static String text(Message says, String name) {
        return String.valueOf(says.arguments().get(name));
    }

    private static boolean isLength(Message says, Integer metres) {
        return Phrases.length(metres).equals(says.arguments().get("length"));
    }

    private static boolean isTime(Message says, double seconds) {
        return Stream.of(text(says, "time").split(":"))
                        .mapToLong(Long::parseLong)
                        .reduce(0, (a, b) -> 60 * a + b)
                == (long) seconds;
    }

    private boolean names(Message says, String name, Kill.Party party) {
        return text(says, name)
                .contains(party.name() == null ? debrief.nameOf(requireNonNull(party.force())) : party.name());
    }

    private static boolean hasMeans(Message says, Kill kill) {
        return text(says, "means").contains(requireNonNullElse(kill.weapon(), ""))
                && (kill.range() == null || isRange(text(says, "means"), kill));
    }

    private static boolean isRange(String text, Kill kill) {
        int range = requireNonNull(kill.range());
        return text.contains(
                range < 2_000 ? range + " m" : Phrases.length(range).toString());
    }
}
