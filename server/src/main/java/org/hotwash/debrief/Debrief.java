package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/**
 * What happened in a recording. These records are also its JSON.
 *
 * <p>Seconds count from the recording's start, as the player's {@code ?t=} does, and lengths are metres. What the data
 * cannot show is null, and so absent from the JSON. A squad, player, kill, down, treatment or engagement is referred to by its
 * index in its list here.
 *
 * @param startSeconds with the end, the stretch that the figures cover, which an admin may have trimmed
 * @param idleSeconds where the idle start ends; 0 if there is none
 * @param hideKills whether individual kill counts were left out
 * @param result how it ended, in one line
 * @param summary how it came to that, in a few sentences
 * @param sides two share a {@link Side} if their factions were hostile. A {@code force} is an index into this list.
 * @param allies the pairs of sides that were allied, for all or part of the mission
 * @param squads by side, then name
 * @param players one for each person, by name; the AI is not listed
 * @param weapons the deadliest first
 * @param kills every death and every destroyed vehicle, in order of time, as are the lists after it
 */
public record Debrief(
        int version,
        double durationSeconds,
        double startSeconds,
        double endSeconds,
        double idleSeconds,
        boolean hideKills,
        Message result,
        Message summary,
        @Nullable Side winner,
        @Nullable String winnerName,
        List<Force> sides,
        List<List<Side>> allies,
        List<Squad> squads,
        List<Player> players,
        List<Weapon> weapons,
        List<Kill> kills,
        List<Down> downs,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Treatment> treatments,
        List<Engagement> engagements,
        List<AgendaItem> agenda,
        List<Phase> phases,
        List<Movement> movements,
        List<Finding> findings,
        Charts charts) {
    public static final int VERSION = 1;

    /**
     * One side, with the AI's figures included.
     *
     * @param colour {@code #RRGGBB}
     * @param units each life counts
     * @param deathsBy its deaths by cause, without the causes that took none
     */
    public record Force(
            Side side,
            String name,
            String colour,
            List<String> factions,
            int players,
            int units,
            Map<Cause, Integer> deathsBy,
            @JsonUnwrapped Figures figures) {}

    /**
     * A group, with the AI's figures included.
     *
     * @param entities each unit that was ever in it
     * @param spread its members' mean distance from their centre, while two or more were on foot
     * @param widest when they were furthest apart
     */
    public record Squad(
            String name,
            Side side,
            int force,
            String sideName,
            String colour,
            List<Integer> entities,
            List<Integer> players,
            @Nullable Integer spread,
            @Nullable Spread widest,
            @JsonUnwrapped Figures figures) {}

    /** How far a squad's members were from their centre at one moment, and where that centre was. */
    public record Spread(double seconds, int metres, int east, int north) {}

    /**
     * A person, across all their lives. The name is the last that they used; the side, squad and role are those held
     * longest.
     *
     * @param key what stands for them in a link
     * @param unit what follows the {@code @} in the role as the game gave it
     * @param entities each unit that they played
     */
    public record Player(
            String name,
            String key,
            Side side,
            int force,
            @Nullable Integer squad,
            String role,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String unit,
            List<Integer> entities,
            int lives,
            @JsonUnwrapped Figures figures) {}

    /**
     * A weapon as the game names it. Its figures have no deaths, distances or times.
     *
     * @param entities those who fired or killed with it; empty while kill counts are hidden
     */
    public record Weapon(
            String name,
            List<Integer> entities,
            @JsonUnwrapped Figures figures) {}

    /** The most important of the wanted items, highlights before all others. They are given in order of time. */
    public List<AgendaItem> best(Predicate<AgendaItem> wanted, int count) {
        return agenda.stream()
                .filter(wanted)
                .sorted(Comparator.comparing((AgendaItem item) -> !item.highlight())
                        .thenComparingInt(AgendaItem::rank))
                .limit(count)
                .sorted(Comparator.comparingDouble(AgendaItem::startSeconds))
                .toList();
    }

    /** The result, then the summary. */
    public Message story() {
        return Phrases.paragraph(List.of(result, summary));
    }

    public double countedSeconds() {
        return endSeconds - startSeconds;
    }

    public String nameOf(int force) {
        return sides.get(force).name();
    }
}
