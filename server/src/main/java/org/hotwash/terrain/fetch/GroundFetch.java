package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;

/** Takes from the offers the parts of a world's ground that it lacks. What an admin has added is never replaced. */
final class GroundFetch {
    private final Terrains terrains;
    private final FetchRequest request;
    private final Attempts attempts;
    private final BiConsumer<Offer.About, List<String>> listener;
    private final Set<Terrain.Part> taken = EnumSet.noneOf(Terrain.Part.class);
    private final boolean replacesFetched;

    /** A new request that names another terrain replaces what was fetched of the wrong one. */
    GroundFetch(
            Terrains terrains,
            FetchRequest request,
            boolean isNew,
            Attempts attempts,
            BiConsumer<Offer.About, List<String>> listener) {
        this.terrains = terrains;
        this.request = request;
        this.attempts = attempts;
        this.listener = listener;
        replacesFetched = isNew && !request.name().isEmpty();
    }

    /** Either those that came with the offers, or those that must be fetched. */
    void take(List<Offer> offers, boolean atHand) throws IOException {
        for (Offer offer : offers) {
            for (Offer.Ground ground : offer.ground()) {
                if (ground.isAtHand() == atHand) {
                    attempts.run(offer.about().source(), () -> take(offer.about(), ground));
                }
            }
        }
    }

    private void take(Offer.About about, Offer.Ground ground) throws IOException {
        String game = about.game().isEmpty() ? request.game() : about.game();
        Optional<Terrain.About> held = terrains.imported(request.world(), game);
        Function<Terrain.Part, Optional<Terrain.Source>> sourceOf =
                part -> held.flatMap(terrain -> terrain.sourceOf(part));
        Predicate<Terrain.Part> mayReplace =
                part -> sourceOf.apply(part).map(Offer::wasFetched).orElse(true);
        Predicate<Terrain.Part> lacks = part ->
                sourceOf.apply(part).isEmpty() || (replacesFetched && !taken.contains(part) && mayReplace.test(part));
        Optional<GroundParts> read =
                ground.parts().stream().anyMatch(lacks) ? ground.reader().get() : Optional.empty();
        GroundParts parts = read.orElseGet(() -> new GroundParts("", "", null)).only(lacks, about.format());
        if (!parts.parts().isEmpty()) {
            terrains.add(request.world(), game, parts.name(about.title()));
            taken.addAll(parts.parts());
        }
        Stream<Terrain.Part> earlier = ground.parts().stream()
                .filter(part -> sourceOf.apply(part)
                        .filter(source -> source.format().equals(about.format()))
                        .isPresent());
        List<String> names = Stream.concat(parts.parts().stream(), earlier)
                .sorted()
                .map(part -> part.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.isEmpty()) {
            listener.accept(about, names);
        }
    }
}
