package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderCache;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The requests and their results, which nodes share and backups keep. Admins write only requests and the fetcher only
 * results, so neither needs a lock. Thread-safe.
 */
final class FetchFolder {
    private static final Logger LOG = LoggerFactory.getLogger(FetchFolder.class);
    private static final String AUTOMATIC = "automatic";

    private final Path folder;
    private final FolderCache<List<FetchRequest>> requests;
    private final FolderCache<Map<Path, FetchResult>> results;

    FetchFolder(Path mapsFolder) {
        folder = mapsFolder.resolve("fetches");
        requests = new FolderCache<>(
                folder,
                "*.request",
                files -> files.stream()
                        .flatMap(file -> read(file, FetchRequest.class).stream())
                        .filter(request -> request.at() != null)
                        .sorted(Comparator.comparing(FetchRequest::at).reversed())
                        .toList());
        results = new FolderCache<>(folder, "*.result", files -> {
            Map<Path, FetchResult> all = new HashMap<>();
            files.forEach(file -> read(file, FetchResult.class)
                    .filter(result -> result.status() != null)
                    .ifPresent(result -> all.put(file, result)));
            return all;
        });
    }

    private static <T> Optional<T> read(Path file, Class<T> type) {
        try {
            return Optional.ofNullable(Json.MAPPER.readValue(Files.readAllBytes(file), type));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        } catch (IOException unreadable) {
            LOG.warn("Left out {}: {}", file, Failures.describe(unreadable));
            return Optional.empty();
        }
    }

    private synchronized void write(String name, byte[] content) throws IOException {
        Path draft = Drafts.newIn(Files.createDirectories(folder), "fetch");
        Files.write(draft, content);
        DurableFiles.commit(draft, folder.resolve(name));
    }

    /** The newest first. */
    List<FetchRequest> requests() {
        return requests.get();
    }

    Optional<FetchRequest> request(String key) {
        return read(folder.resolve(key + ".request"), FetchRequest.class);
    }

    void save(FetchRequest request) throws IOException {
        write(request.key() + ".request", Json.bytes(request));
    }

    /** It may answer an earlier request for that world. */
    Optional<FetchResult> lastResult(FetchRequest request) {
        return Optional.ofNullable(results.get().get(folder.resolve(request.key() + ".result")));
    }

    Optional<FetchResult> answer(FetchRequest request) {
        return lastResult(request).filter(result -> request.at().equals(result.request()));
    }

    void save(FetchRequest request, FetchResult result) throws IOException {
        write(request.key() + ".result", Json.bytes(result));
    }

    Path picture(String key, int candidate) {
        return folder.resolve(key + "." + candidate + ".jpg");
    }

    void savePicture(String key, int candidate, byte[] jpeg) throws IOException {
        write(picture(key, candidate).getFileName().toString(), jpeg);
    }

    void deletePictures(String key) throws IOException {
        for (Path picture : DurableFiles.list(folder, key + ".*.jpg")) {
            DurableFiles.delete(picture);
        }
    }

    boolean isAutomatic() {
        return Files.exists(folder.resolve(AUTOMATIC));
    }

    void setAutomatic(boolean on) throws IOException {
        if (on) {
            write(AUTOMATIC, Json.bytes(Instant.now()));
        } else {
            DurableFiles.delete(folder.resolve(AUTOMATIC));
        }
    }
}
