package org.hotwash.terrain.fetch;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.file.SharedLock;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.fetch.FetchRequest.Kind;
import org.hotwash.terrain.fetch.FetchStatus.State;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes admins' requests for maps, and carries them out one at a time. No host is asked without one. Thread-safe. */
public final class MapFetcher implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(MapFetcher.class);
    private static final int RECORDINGS_A_RUN = 8;
    private static final int ROUND_MS = 2_000;

    /** A world's fetch. The world is spelt as its recordings spell it. */
    public record Entry(
            String world, String game, @JsonUnwrapped FetchStatus status) {}

    private final WorldFetch.Context context;
    private final FetchFolder folder;
    private final Sources sources;
    private final Scheduler worker = new Scheduler("map-fetcher", 1);
    private volatile BooleanSupplier isOurTurn = () -> false;

    public MapFetcher(Path mapsFolder, Atlas atlas, Sources sources, Played played) {
        this(mapsFolder, atlas, sources, played, MapClient.Pace.POLITE);
    }

    MapFetcher(Path mapsFolder, Atlas atlas, Sources sources, Played played, MapClient.Pace pace) {
        this.sources = sources;
        folder = new FetchFolder(mapsFolder);
        context = new WorldFetch.Context(
                atlas, folder, sources, played, pace, mapsFolder.resolve("fetching"), new HashMap<>());
    }

    /** Works in the background, whenever this node is the one to. */
    public void begin(BooleanSupplier turn) {
        isOurTurn = turn;
        worker.every(ROUND_MS, "fetch maps", this::workIfOurTurn);
    }

    public Sources sources() {
        return sources;
    }

    public boolean isAutomatic() {
        return folder.isAutomatic();
    }

    public void setAutomatic(boolean on) throws IOException {
        folder.setAutomatic(on);
    }

    /** Asks the sources again, whatever they said before. The name and the recording may be empty. */
    public void ask(String world, String game, String name, String recording) throws IOException {
        save(world, game, name, recording, Kind.BY_ADMIN);
        worker.after(Duration.ZERO, () -> {
            try {
                workIfOurTurn();
            } catch (IOException failure) {
                LOG.debug("The next round reports this", failure);
            }
        });
    }

    /** What has come stays, and nothing more is fetched for that world. */
    public void stop(String world, String game) throws IOException {
        save(world, game, "", "", Kind.STOPPED);
    }

    private FetchRequest save(String world, String game, String name, String recording, Kind kind) throws IOException {
        FetchRequest request = new FetchRequest(
                Slugs.ofWorld(world),
                game,
                name.isBlank() ? "" : Slugs.ofWorld(name),
                recording,
                kind,
                sources.digest(),
                Instant.now());
        folder.save(request);
        return request;
    }

    /** Asks, and does the work on this thread. If a server on this machine is fetching, it waits for its turn. */
    public FetchStatus fetchNow(String world, String game, String name, DoubleConsumer progress) throws IOException {
        return exclusively(() -> {
            FetchRequest request = save(world, game, name, "", Kind.BY_ADMIN);
            List<Played.World> worlds = context.played().worlds();
            FetchStatus status;
            do {
                status = run(request, worlds, now -> progress.accept(now.share()));
            } while (status.state() == State.DONE && isDue(request, () -> worlds));
            return status;
        });
    }

    public List<Entry> entries() {
        List<Played.World> worlds = context.played().worlds();
        List<Entry> entries = new ArrayList<>();
        for (FetchRequest request : folder.requests()) {
            List<String> spellings = worlds.stream()
                    .map(Played.World::mission)
                    .filter(mission ->
                            FetchRequest.keyOf(mission.world(), mission.game()).equals(request.key()))
                    .map(MissionInfo::world)
                    .distinct()
                    .toList();
            statusOf(request)
                    .ifPresent(status -> (spellings.isEmpty() ? List.of(request.world()) : spellings)
                            .forEach(world -> entries.add(new Entry(world, request.game(), status))));
        }
        return entries;
    }

    /** None for one that will never be finished. */
    private Optional<FetchStatus> statusOf(FetchRequest request) {
        FetchStatus status = folder.answer(request).map(FetchResult::status).orElse(FetchStatus.WAITING);
        boolean isOver = status.state() == State.DONE && request.kind() != Kind.STOPPED;
        return isOver || (isAllowed(request) && isOfTheseSources(request)) ? Optional.of(status) : Optional.empty();
    }

    /** A JPEG of a candidate. */
    public Optional<byte[]> picture(String world, String game, int candidate) throws IOException {
        try {
            return Optional.of(Files.readAllBytes(folder.picture(FetchRequest.keyOf(world, game), candidate)));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        }
    }

    private boolean isAllowed(FetchRequest request) {
        return request.kind() == Kind.BY_ADMIN || (request.kind() == Kind.AUTOMATIC && folder.isAutomatic());
    }

    private boolean isOfTheseSources(FetchRequest request) {
        return request.sources().equals(sources.digest());
    }

    private boolean isDue(FetchRequest request, Supplier<List<Played.World>> worlds) {
        Optional<FetchResult> result = folder.answer(request);
        FetchStatus status = result.map(FetchResult::status).orElse(FetchStatus.WAITING);
        return isAllowed(request)
                && switch (status.state()) {
                    case WAITING, FETCHING -> isOfTheseSources(request);
                    case FAILED ->
                        isOfTheseSources(request)
                                && status.retryAt() != null
                                && status.retryAt().isBefore(Instant.now());
                    case DONE ->
                        canGrow(result.orElseThrow())
                                && !uncovered(request, worlds.get()).isEmpty();
                    case MISSED, UNSURE -> false;
                };
    }

    private boolean canGrow(FetchResult result) {
        FetchResult.Layer layer = result.layer();
        return layer != null
                && layer.grid() != null
                && sources.bases().contains(layer.offer().source())
                && context.atlas().imagery().find(layer.map()).isPresent();
    }

    private List<String> uncovered(FetchRequest request, List<Played.World> worlds) {
        Set<String> covered =
                Set.copyOf(folder.answer(request).map(FetchResult::covered).orElse(List.of()));
        List<String> all = worlds.stream()
                .filter(world -> world.is(request.world(), request.game()))
                .flatMap(world -> world.recordings().stream())
                .filter(id -> !covered.contains(id))
                .toList();
        // The admin is looking at this one, so it shares its run with no other.
        return all.contains(request.recording())
                ? List.of(request.recording())
                : all.subList(0, Math.min(all.size(), RECORDINGS_A_RUN));
    }

    private void workIfOurTurn() throws IOException {
        boolean isWanted = !sources.addresses().isEmpty()
                && (folder.isAutomatic() || !folder.requests().isEmpty());
        boolean more = isWanted;
        while (more && !worker.isClosed() && isOurTurn.getAsBoolean()) {
            more = workOnce();
        }
    }

    /** False if there was nothing to do. */
    boolean workOnce() throws IOException {
        return exclusively(() -> {
            List<Played.World> worlds = context.played().worlds();
            Optional<FetchRequest> next = folder.requests().stream()
                    .filter(request -> isDue(request, () -> worlds))
                    .findFirst();
            if (next.isEmpty()) {
                sweep();
                boolean asked = askForNewTerrain(worlds);
                if (!asked) {
                    context.lists().clear();
                }
                return asked;
            }
            FetchRequest request = next.get();
            if (request.kind() == Kind.BY_ADMIN) {
                context.lists().clear();
            }
            try {
                FetchStatus status = run(request, worlds, now -> yieldToNewer(request));
                LOG.info(
                        "Fetching the map of {}: {} {}",
                        request.world(),
                        status.state().name().toLowerCase(Locale.ROOT),
                        status.problem());
            } catch (InterruptedIOException putOff) {
                LOG.debug("Fetching the map of {} is put off", request.world());
            }
            return true;
        });
    }

    /** An admin who has just clicked does not wait behind a long download. */
    private void yieldToNewer(FetchRequest running) throws InterruptedIOException {
        boolean isAwaited = folder.requests().stream()
                .anyMatch(other -> other.at().isAfter(running.at())
                        && other.kind() == Kind.BY_ADMIN
                        && isOfTheseSources(other)
                        && folder.answer(other).isEmpty());
        if (isAwaited || !isAllowed(running) || worker.isClosed() || !isOurTurn.getAsBoolean()) {
            throw new InterruptedIOException("put off");
        }
    }

    private FetchStatus run(FetchRequest request, List<Played.World> worlds, WorldFetch.Watcher watcher)
            throws IOException {
        WorldFetch fetch = new WorldFetch(context, request, status -> {
            if (!folder.request(request.key()).equals(Optional.of(request))) {
                throw new InterruptedIOException("an admin has stopped it, or asked again");
            }
            watcher.accept(status);
        });
        return fetch.run(uncovered(request, worlds));
    }

    /** One at a time, since its map may serve the next too. */
    private boolean askForNewTerrain(List<Played.World> worlds) throws IOException {
        for (Played.World world : folder.isAutomatic() ? worlds : List.<Played.World>of()) {
            MissionInfo mission = world.mission();
            boolean wasAsked = folder.request(FetchRequest.keyOf(mission.world(), mission.game()))
                    .filter(request ->
                            request.kind() == Kind.STOPPED || statusOf(request).isPresent())
                    .isPresent();
            if (!wasAsked
                    && !Slugs.ofWorld(mission.world()).equals(Slugs.UNKNOWN_WORLD)
                    && !context.atlas().hasMap(mission)) {
                save(mission.world(), mission.game(), "", "", Kind.AUTOMATIC);
                return true;
            }
        }
        return false;
    }

    /** Deletes the pieces of fetches that will not go on. */
    private void sweep() throws IOException {
        for (FetchRequest request : folder.requests()) {
            boolean isSpent = folder.answer(request)
                    .filter(result -> result.status().state() == State.DONE && !canGrow(result))
                    .isPresent();
            if (isSpent || request.kind() == Kind.STOPPED) {
                WorldFetch.discard(context.work().resolve(request.key()));
            }
        }
    }

    private <T> T exclusively(IOSupplier<T> work) throws IOException {
        return SharedLock.ofFile(Files.createDirectories(context.work()).resolve("lock"))
                .holding(work);
    }

    @Override
    public void close() {
        worker.interrupt();
    }
}
