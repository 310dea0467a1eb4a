package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/** What happened between two times, and the sentences that a phase and the whole story both tell of it. */
record Episode(
        double start,
        double end,
        List<Casualty> losses,
        List<Movements.Found> movements,
        List<Post> fallen,
        List<Topic> topics,
        Gazetteer gazetteer) {
    /** Moves of one side by one means. */
    record Wave(List<Movements.Found> moves) {

        Movements.Found chief() {
            return Collections.max(moves, Comparator.comparingDouble(Movements.Found::weight));
        }

        SideTally side() {
            return moves.get(0).column().side();
        }

        String how() {
            return moves.get(0).movement().kind().name().toLowerCase(Locale.ROOT);
        }

        double weight() {
            return moves.stream().mapToDouble(Movements.Found::weight).sum();
        }

        /** Each counts once, though it may have made several moves. */
        int units() {
            return (int) moves.stream()
                    .flatMap(move -> move.column().units().stream())
                    .distinct()
                    .count();
        }
    }

    private static final double FIELD_METRES = 600;
    private static final int DISASTER = 4;
    private static final double DISASTER_SHARE = 0.15;

    /** What lies from the first time up to the second, or to the very end. */
    Episode between(double from, double to) {
        DoublePredicate within = seconds -> holds(from, to, seconds);
        return new Episode(
                from,
                to,
                losses.stream().filter(loss -> within.test(loss.seconds)).toList(),
                movements.stream().filter(move -> within.test(move.peak())).toList(),
                fallen.stream().filter(post -> within.test(post.end())).toList(),
                topics.stream().filter(topic -> within.test(topic.start)).toList(),
                gazetteer);
    }

    boolean holds(double from, double to, double seconds) {
        return (seconds >= from || from <= start) && (seconds < to || to >= end);
    }

    /** The weightiest first. */
    List<Wave> waves() {
        return movements.stream()
                .collect(Collectors.groupingBy(
                        move -> List.of(move.movement().force(), move.movement().kind()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(Wave::new)
                .sorted(Comparator.comparingDouble(wave -> -wave.weight()))
                .toList();
    }

    static Message tell(Wave wave) {
        Movement chief = wave.chief().movement();
        if (chief.kind() == Movement.Kind.PARACHUTE) {
            Leg flight = wave.chief().column().guide().flight();
            return Phrases.withRange(
                            Message.of("story.drop", "side", wave.side().name),
                            flight == null ? null : (int) Curves.lengthOf(flight.points()))
                    .with(
                            "aircraft",
                            wave.moves.stream()
                                    .flatMap(move -> move.column().legs().stream())
                                    .map(Leg::vehicle)
                                    .filter(Objects::nonNull)
                                    .distinct()
                                    .count())
                    .with("units", wave.units())
                    .with("share", wave.moves.size() == 1 ? "all" : chief.units() * 2 > wave.units() ? "most" : "some")
                    .with("place", chief.to().phrase());
        } else if (wave.moves.size() == 1) {
            return wave.chief().sentence();
        }
        return Message.of("story.wave", "side", wave.side().name)
                .with("how", wave.how())
                .with("units", wave.units())
                .with("moves", wave.moves.size())
                .with("chief", chief.units())
                .with("way", Phrases.way(chief.from().spot(), chief.to().spot()))
                .with("place", Movements.placeOf(chief.kind(), chief.to(), chief.kind() == Movement.Kind.FOOT));
    }

    /** Those of a drop who died in the air, unless some did so at another time. */
    Optional<Message> deadInTheAir(Wave wave) {
        List<Casualty> dead = wave.moves.stream()
                .filter(move -> move.movement().kind() == Movement.Kind.PARACHUTE)
                .flatMap(move -> move.column().dead().stream())
                .toList();
        return dead.isEmpty() || !Set.copyOf(losses).containsAll(dead)
                ? Optional.empty()
                : Optional.of(Movements.deadOnTheWay(Movement.Kind.PARACHUTE, dead));
    }

    /** Of the side that lost most of them. */
    List<Post> postsLost() {
        return mostBySide(fallen, Post::side);
    }

    Optional<Message> tellPostsLost() {
        List<Post> posts = postsLost();
        if (posts.isEmpty()) {
            return Optional.empty();
        }
        Post last = posts.get(posts.size() - 1);
        return Optional.of(Message.of("story.postsLost", "side", last.side().name)
                .with("count", posts.size())
                .with("place", gazetteer.placeOf(last.at()).phrase()));
    }

    /** Each objective's, since one may change hands many times. */
    List<Topic> lastCaptures() {
        Map<Message, Topic> last = new LinkedHashMap<>();
        captures().forEach(capture -> last.put(requireNonNull(capture.objective), capture));
        return List.copyOf(last.values());
    }

    /** The last captures of the side that made most of them. */
    List<Topic> taken() {
        return mostBySide(lastCaptures(), capture -> requireNonNull(capture.side));
    }

    static Message namesOf(List<Topic> captures) {
        List<Message> names = captures.stream()
                .map(capture -> requireNonNull(capture.objective))
                .distinct()
                .toList();
        return names.size() <= 3 ? Phrases.list(names) : Message.of("story.objectives", "count", names.size());
    }

    Optional<Message> tellCaptures() {
        List<Message> clauses = captures().stream()
                .collect(Collectors.groupingBy(
                        capture -> requireNonNull(capture.side), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(side -> Message.of("story.took", "side", side.getKey().name)
                        .with("objectives", namesOf(side.getValue())))
                .toList();
        return clauses.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("story.clauses", "clauses", Phrases.join("story.semicolon", clauses)));
    }

    /** The vehicles that took a large share of their side's dead with them, the worst first. */
    List<Topic> disasters() {
        SortedMap<SideTally, List<Casualty>> bySide = SideLabels.bySide(losses);
        return topics.stream()
                .filter(topic -> topic.kind == AgendaItem.Kind.VEHICLE_LOSS && topic.side != null)
                .filter(wreck -> Casualty.deathsAmong(wreck.casualties)
                        >= Math.max(
                                DISASTER,
                                DISASTER_SHARE * Casualty.deathsAmong(bySide.getOrDefault(wreck.side, List.of()))))
                .sorted(Comparator.comparingInt(wreck -> -wreck.casualties.size()))
                .toList();
    }

    /** How far apart the sides were when they killed. */
    Optional<Message> tellRanges() {
        int[] ranges = losses.stream()
                .filter(loss -> loss.isDeath() && loss.isHostile() && loss.range != null)
                .mapToInt(loss -> requireNonNull(loss.range))
                .sorted()
                .toArray();
        return ranges.length < DISASTER
                ? Optional.empty()
                : Optional.of(Message.of("story.ranges", "range", Phrases.length(ranges[ranges.length / 2])));
    }

    List<Topic> captures() {
        return topics.stream()
                .filter(topic ->
                        topic.kind == AgendaItem.Kind.CAPTURE && topic.side != null && topic.side.index != null)
                .toList();
    }

    /** Where the most died. */
    @Nullable
    Place field() {
        List<GroundPoint> spots = Casualty.spotsOf(inAction(), 0);
        return spots.isEmpty()
                ? null
                : gazetteer.placeOf(GroundPoint.medianOf(
                        Clusters.of(spots, spot -> spot, FIELD_METRES).get(0)));
    }

    /** Without accidents away from any fight. */
    List<Casualty> inAction() {
        return losses.stream()
                .filter(loss -> loss.isHostile() || loss.engagement != null)
                .toList();
    }

    long deathsOf(Camps.Camp camp) {
        return losses.stream()
                .filter(loss -> loss.isDeath() && camp.has(loss.victim.side))
                .count();
    }

    private static <T> List<T> mostBySide(List<T> items, Function<T, SideTally> side) {
        return items.stream().collect(Collectors.groupingBy(side, TreeMap::new, Collectors.toList())).values().stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }
}
