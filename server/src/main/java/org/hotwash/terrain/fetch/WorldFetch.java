package org.hotwash.terrain.fetch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.io.concurrent.Backoff;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapPicture;
import org.hotwash.terrain.fetch.FetchStatus.State;
import org.hotwash.terrain.imagery.GrowingMap;
import org.hotwash.terrain.imagery.ImageryMaps;
import org.hotwash.terrain.imagery.TileGrid;
import org.jspecify.annotations.Nullable;

/** One run at one request. It fetches only what is lacking, so running it again resumes it. Not thread-safe. */
final class WorldFetch {
    private static final long PICTURE_BYTES = 3L << 30;
    private static final int PREVIEW_PIXELS = 900;
    private static final int RETRIES = 8;
    private static final Duration FIRST_RETRY = Duration.ofMinutes(1);
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(700);

    /** What every run needs. The work folder is this node's own, and the lists are the sources' by address. */
    record Context(
            Atlas atlas,
            FetchFolder folder,
            Sources sources,
            Played played,
            MapClient.Pace pace,
            Path work,
            Map<String, JsonNode> lists) {}

    /** Hears of progress, and may throw {@link InterruptedIOException} to put the run off. */
    interface Watcher extends IOConsumer<FetchStatus> {}

    private final Context context;
    private final FetchRequest request;
    private final Watcher watcher;
    private final Path work;
    private final Downloads downloads;
    private final Attempts attempts = new Attempts();
    private final Coverage coverage = new Coverage();
    private final List<FetchStatus.Found> found = new ArrayList<>();
    private final List<String> covered = new ArrayList<>();
    private final Optional<FetchResult> earlier;
    private FetchResult.@Nullable Layer layer;
    private int failedSearches;
    private volatile double share;
    private long reportedAt = System.nanoTime() - BETWEEN_REPORTS.toNanos();

    WorldFetch(Context context, FetchRequest request, Watcher watcher) {
        this.context = context;
        this.request = request;
        this.watcher = watcher;
        work = context.work.resolve(request.key());
        MapClient client =
                new MapClient(context.sources.addresses(), context.pace, context.work, context.lists, this::report);
        downloads = new Downloads(client, work.resolve("files"));
        earlier = context.folder.answer(request);
        layer = context.folder.lastResult(request).map(FetchResult::layer).orElse(null);
        earlier.ifPresent(result -> {
            covered.addAll(result.covered());
            found.addAll(result.status().found());
        });
    }

    /** Takes the ground of these recordings. Throws only if it is put off, or cannot store its result. */
    FetchStatus run(List<String> recordings) throws IOException {
        recordings.forEach(id -> context.played.addTracks(id, coverage));
        List<FetchStatus.Candidate> candidates = List.of();
        if (layer != null
                && earlier.filter(result -> result.status().state() == State.DONE)
                        .isPresent()) {
            FetchResult.Layer held = layer;
            attempts.run(held.offer().source(), () -> extend(held));
        } else {
            report();
            candidates = search();
        }
        discard(work.resolve("previews"));
        if (!isIncomplete()) {
            covered.addAll(recordings);
            discard(downloads.folder());
        }
        return finish(candidates);
    }

    /** A source that could not even be searched is no reason to try again, once another has given a map. */
    private boolean isIncomplete() {
        return attempts.failures() > (found.isEmpty() ? 0 : failedSearches);
    }

    static void discard(Path folder) throws IOException {
        if (Files.exists(folder)) {
            DurableFiles.deleteTree(folder);
        }
    }

    private FetchStatus finish(List<FetchStatus.Candidate> candidates) throws IOException {
        boolean failed = isIncomplete() && candidates.isEmpty();
        int failures = failed ? earlier.map(FetchResult::failures).orElse(0) + 1 : 0;
        Instant retryAt = Collections.max(
                List.of(attempts.notBefore(), Instant.now().plus(Backoff.after(failures, FIRST_RETRY, RETRIES))));
        State state = failed
                ? State.FAILED
                : !candidates.isEmpty() ? State.UNSURE : found.isEmpty() ? State.MISSED : State.DONE;
        FetchStatus status = new FetchStatus(
                state, 1, found, candidates, attempts.problem(), failed && failures <= RETRIES ? retryAt : null);
        save(status, failures);
        return status;
    }

    private void save(FetchStatus status, int failures) throws IOException {
        context.folder.save(request, new FetchResult(request.at(), status, failures, layer, covered));
    }

    private void report() throws IOException {
        if (System.nanoTime() - reportedAt >= BETWEEN_REPORTS.toNanos()) {
            FetchStatus status = new FetchStatus(State.FETCHING, share, found, List.of(), "", null);
            watcher.accept(status);
            save(status, earlier.map(FetchResult::failures).orElse(0));
            reportedAt = System.nanoTime();
        }
    }

    private DoubleConsumer between(double from, double to) {
        return part -> share = Math.max(share, from + part * (to - from));
    }

    /** For later recordings. The source is asked only if a tile is lacking. */
    private void extend(FetchResult.Layer held) throws IOException {
        List<Offer.Tiles> opened = new ArrayList<>();
        GrowingMap map =
                growing(context.atlas.imagery(), held.map(), held.offer(), requireNonNull(held.grid()), "tiles");
        new TileFetch(map, coverage, key -> {
                    if (opened.isEmpty()) {
                        opened.add(reopen(held));
                    }
                    return opened.get(0).reader().apply(key);
                })
                .rest(between(0, 1));
    }

    private Offer.Tiles reopen(FetchResult.Layer held) throws IOException {
        Offer.About about = held.offer();
        Source source = Sources.open(about.source(), downloads);
        Optional<Offer> offer = source.offer(about.game().isEmpty() ? Source.ARMA3 : about.game(), about.name());
        if (offer.isPresent()
                && offer.get().imagery().get().orElse(null) instanceof Offer.Tiles tiles
                && idOf(about, tiles).equals(held.map())) {
            return tiles;
        }
        throw new SourceException(about.host(), "no longer has the same map");
    }

    private List<FetchStatus.Candidate> search() throws IOException {
        context.folder.deletePictures(request.key());
        MapSearch search = new MapSearch(context.sources.bases(), downloads, coverage, attempts);
        List<Offer> offers = request.name().isEmpty()
                ? search.find(request.world(), request.game())
                : search.named(request.name(), request.game());
        if (offers.isEmpty()) {
            return previews(search.candidates());
        }
        failedSearches = attempts.failures();
        take(offers);
        return List.of();
    }

    /** What shows soonest comes first: a few tiles, then names, sharper tiles, the ground, and last any whole picture. */
    private void take(List<Offer> offers) throws IOException {
        share = 0.03;
        Map<Offer.About, TileFetch> shown = new HashMap<>();
        Map<Offer.About, Offer.Picture> pictures = new LinkedHashMap<>();
        // The source that began the map goes on with it, so that a failure does not swap one map for another.
        FetchResult.Layer held = layer;
        for (Offer offer : offers.stream()
                .sorted(Comparator.comparing(each -> held == null
                        || !each.about().source().equals(held.offer().source())))
                .toList()) {
            attempts.run(offer.about().source(), () -> {
                Offer.Imagery imagery = shown.isEmpty() ? offer.imagery().get().orElse(null) : null;
                if (imagery instanceof Offer.Tiles tiles) {
                    firstLook(offer.about(), tiles).ifPresent(fetch -> shown.put(offer.about(), fetch));
                } else if (imagery instanceof Offer.Picture picture) {
                    pictures.put(offer.about(), picture);
                }
            });
        }
        share = 0.1;
        GroundFetch ground =
                new GroundFetch(context.atlas.terrains(), request, earlier.isEmpty(), attempts, this::note);
        ground.take(offers, true);
        for (Map.Entry<Offer.About, TileFetch> each : shown.entrySet()) {
            attempts.run(each.getKey().source(), () -> each.getValue().rest(between(0.1, 0.9)));
        }
        ground.take(offers, false);
        if (shown.isEmpty() && !pictures.isEmpty()) {
            Map.Entry<Offer.About, Offer.Picture> first =
                    pictures.entrySet().iterator().next();
            attempts.run(first.getKey().source(), () -> takePicture(first.getKey(), first.getValue()));
        }
    }

    private Optional<TileFetch> firstLook(Offer.About about, Offer.Tiles tiles) throws IOException {
        String id = idOf(about, tiles);
        GrowingMap map = growing(context.atlas.imagery(), id, about, tiles.grid(), "tiles");
        if (earlier.isEmpty()) {
            map.forgetMisses();
        }
        TileFetch fetch = new TileFetch(map, coverage, tiles.reader());
        if (!fetch.firstLook()) {
            return Optional.empty();
        }
        hold(new FetchResult.Layer(id, about, tiles.grid()));
        return Optional.of(fetch);
    }

    private void takePicture(Offer.About about, Offer.Picture picture) throws IOException {
        String id = idOf(about, picture.url());
        if (context.atlas.imagery().find(id).isEmpty()) {
            Optional<Path> file = downloads.get(picture.url(), PICTURE_BYTES, between(0.1, 0.7));
            if (file.isEmpty()) {
                return;
            }
            picture.placed().add(context.atlas.imagery(), labelOf(id, about), file.get(), part -> {
                between(0.7, 1).accept(part);
                report();
            });
        }
        hold(new FetchResult.Layer(id, about, null));
    }

    /** It takes the place of what an earlier request fetched. */
    private void hold(FetchResult.Layer fresh) throws IOException {
        if (layer != null && !layer.map().equals(fresh.map())) {
            context.atlas.remove(layer.map());
            discard(work.resolve("tiles").resolve(layer.map()));
        }
        layer = fresh;
        note(fresh.offer(), List.of("imagery"));
        reportedAt -= BETWEEN_REPORTS.toNanos();
        report();
    }

    private void note(Offer.About about, List<String> parts) {
        Predicate<FetchStatus.Found> same =
                each -> each.host().equals(about.host()) && each.name().equals(about.name());
        List<String> all = Stream.concat(
                        found.stream().filter(same).flatMap(each -> each.parts().stream()), parts.stream())
                .distinct()
                .toList();
        found.removeIf(same);
        found.add(new FetchStatus.Found(about.host(), about.name(), about.credit(), all));
    }

    private String idOf(Offer.About about, Offer.Tiles tiles) {
        Pyramid pyramid = tiles.grid().pyramid();
        // Another Hotwash's map gains zooms, and is still the same.
        return idOf(
                about,
                tiles.identity()
                        + pyramid.tile(0, 0, 0)
                        + pyramid.tileSize()
                        + tiles.grid().stretch());
    }

    private String idOf(Offer.About about, String identity) {
        return request.world() + "-" + Digests.hex(about.source() + gameOf(about) + identity, 3);
    }

    private String gameOf(Offer.About about) {
        return about.game().isEmpty() ? request.game() : about.game();
    }

    private GrowingMap.Label labelOf(String id, Offer.About about) {
        return new GrowingMap.Label(
                id,
                request.world(),
                gameOf(about),
                about.title().isEmpty() ? request.world() : about.title(),
                about.credit(),
                about.format());
    }

    private GrowingMap growing(ImageryMaps store, String id, Offer.About about, TileGrid grid, String folder)
            throws IOException {
        return new GrowingMap(
                store, labelOf(id, about), grid, work.resolve(folder).resolve(id));
    }

    private List<FetchStatus.Candidate> previews(List<Offer> offers) throws IOException {
        List<FetchStatus.Candidate> candidates = new ArrayList<>();
        for (Offer offer : offers) {
            Offer.About about = offer.about();
            Bounds box = coverage.box(about.bounds());
            int index = candidates.size();
            attempts.run(about.source(), () -> preview(offer, box, index));
            boolean drawn = Files.exists(context.folder.picture(request.key(), index));
            candidates.add(new FetchStatus.Candidate(
                    Slugs.ofWorld(about.name()),
                    about.title(),
                    about.host(),
                    about.credit(),
                    about.bounds(),
                    drawn ? box : null));
            share = (index + 1.0) / offers.size();
        }
        return candidates;
    }

    private void preview(Offer offer, Bounds box, int index) throws IOException {
        if (offer.imagery().get().orElse(null) instanceof Offer.Tiles tiles) {
            ImageryMaps store = new ImageryMaps(work.resolve("previews"));
            String id = idOf(offer.about(), tiles);
            if (new TileFetch(growing(store, id, offer.about(), tiles.grid(), "previews"), coverage, tiles.reader())
                    .firstLook()) {
                BaseMap.Tile picture =
                        MapPicture.draw(store.find(id).orElseThrow(), box, PREVIEW_PIXELS, BaseMap.Look.PLAIN);
                context.folder.savePicture(request.key(), index, picture.bytes());
            }
        }
    }
}
