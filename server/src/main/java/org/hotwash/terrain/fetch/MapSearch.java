package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.WorldNames;
import org.hotwash.terrain.WorldNames.Likeness;

/** Asks the sources for one world, by ever looser names until one has it. Not thread-safe. */
final class MapSearch {
    private static final int MOST_CANDIDATES = 4;

    private final List<String> bases;
    private final Downloads downloads;
    private final Coverage coverage;
    private final Attempts attempts;
    private final Map<String, Source> sources = new HashMap<>();

    /** A host without a list knows no games, so it is asked for each name only once. */
    private final Set<List<String>> guessed = new HashSet<>();

    private final Set<String> failed = new HashSet<>();
    private final Map<String, Offer> candidates = new LinkedHashMap<>();

    MapSearch(List<String> bases, Downloads downloads, Coverage coverage, Attempts attempts) {
        this.bases = bases;
        this.downloads = downloads;
        this.coverage = coverage;
        this.attempts = attempts;
    }

    /** What may be the world, where nothing surely is. */
    List<Offer> candidates() {
        return candidates.values().stream().limit(MOST_CANDIDATES).toList();
    }

    /** What the sources have under a name that an admin has chosen. */
    List<Offer> named(String name, String game) throws IOException {
        List<Offer> offers = List.of();
        for (String each : WorldNames.gamesOf(name, game)) {
            offers = offers.isEmpty() ? ask(name, each, Likeness.SAME) : offers;
        }
        return offers;
    }

    /** What is surely the world, at most one from each source. */
    List<Offer> find(String world, String game) throws IOException {
        List<String> games = WorldNames.gamesOf(world, game);
        for (String each : games) {
            boolean isItsGame = each.equals(games.get(0)) || (coverage.isEmpty() && failed.isEmpty());
            for (Likeness likeness : Likeness.values()) {
                List<Offer> sure = new ArrayList<>();
                for (Offer offer : ask(world, each, likeness)) {
                    if (isItsGame
                            && likeness != Likeness.SIMILAR
                            && (likeness == Likeness.SAME
                                    || coverage.fits(offer.about().bounds()))) {
                        sure.add(offer);
                    } else {
                        candidates.putIfAbsent(Slugs.ofWorld(offer.about().name()), offer);
                    }
                }
                if (!sure.isEmpty()) {
                    return sure;
                }
            }
        }
        return List.of();
    }

    private List<Offer> ask(String world, String game, Likeness likeness) throws IOException {
        List<Offer> offers = new ArrayList<>();
        for (String base : bases) {
            if (!failed.contains(base) && !attempts.run(base, () -> ask(base, world, game, likeness, offers))) {
                failed.add(base);
            }
        }
        return offers;
    }

    private void ask(String base, String world, String game, Likeness likeness, List<Offer> offers) throws IOException {
        Source source = sources.get(base);
        if (source == null) {
            source = Sources.open(base, downloads);
            sources.put(base, source);
        }
        Optional<List<Source.Listed>> list = source.list(game);
        boolean takesAll = likeness == Likeness.SIMILAR;
        // A source that knows the world by an alias tells the later ones its usual name.
        List<String> found = offers.stream()
                .filter(offer -> !takesAll)
                .map(offer -> Slugs.ofWorld(offer.about().name()))
                .toList();
        Predicate<String> matches =
                name -> found.contains(name) || WorldNames.between(world, name).equals(Optional.of(likeness));
        Stream<String> names = list.isEmpty()
                ? Stream.concat(found.stream(), WorldNames.guesses(world).stream())
                        .filter(matches.and(name -> guessed.add(List.of(base, name))))
                : list.get().stream()
                        .filter(listed -> listed.aliases().stream().anyMatch(matches)
                                || (takesAll && WorldNames.isSimilar(world, Slugs.ofWorld(listed.title()))))
                        .sorted(Comparator.comparing(
                                listed -> !Slugs.ofWorld(listed.name()).equals(world)))
                        .map(Source.Listed::name);
        for (String name : names.distinct().limit(MOST_CANDIDATES).toList()) {
            Optional<Offer> offer = candidates.containsKey(Slugs.ofWorld(name)) && takesAll
                    ? Optional.empty()
                    : source.offer(game, name);
            offer.ifPresent(offers::add);
            if (offer.isPresent() && !takesAll) {
                return;
            }
        }
    }
}
