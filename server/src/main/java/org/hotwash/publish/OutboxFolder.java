package org.hotwash.publish;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.hotwash.encoding.Json;
import org.hotwash.storage.DurableFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The outbox on disk. A waiting upload is {@code ID.parcel} and its {@code .json.gz}; once it has arrived, the parcel
 * moves to {@code sent/}, which keeps the recording from being uploaded again.
 */
public final class OutboxFolder {
    private static final Logger LOG = LoggerFactory.getLogger(OutboxFolder.class);
    private static final String PARCEL = ".parcel";

    private final Path folder;

    public OutboxFolder(Path folder) {
        this.folder = folder;
    }

    void prepare() throws IOException {
        Files.createDirectories(folder.resolve("sent"));
        DurableFiles.deleteDrafts(folder);
    }

    Path path() {
        return folder;
    }

    Path newDraft() {
        return DurableFiles.draftOf(folder.resolve(UUID.randomUUID().toString()));
    }

    Path fileOf(Parcel parcel) {
        return folder.resolve(parcel.filename() + ".gz");
    }

    public List<Parcel> waiting() throws IOException {
        List<Parcel> parcels = new ArrayList<>();
        for (Path file : Files.isDirectory(folder) ? DurableFiles.list(folder, "*" + PARCEL) : List.<Path>of()) {
            try {
                parcels.add(Json.MAPPER.readValue(Files.readAllBytes(file), Parcel.class));
            } catch (JsonProcessingException damaged) {
                LOG.error("{} is damaged, so its recording is not uploaded: {}", file, Json.describe(damaged));
            } catch (NoSuchFileException justSent) {
                // It no longer waits, then.
            }
        }
        return parcels;
    }

    /** {@code waiting}, {@code sent} or {@code none}. */
    public String stateOf(String id) {
        if (Files.exists(folder.resolve(id + PARCEL))) {
            return "waiting";
        }
        return wasSent(id) ? "sent" : "none";
    }

    boolean wasSent(String id) {
        return Files.exists(receipt(id));
    }

    void save(Parcel parcel) throws IOException {
        DurableFiles.write(folder.resolve(parcel.id() + PARCEL), Json.bytes(parcel));
    }

    /** Needs no free space, so a full disk cannot cause a second upload. */
    void markSent(Parcel parcel) throws IOException {
        DurableFiles.delete(fileOf(parcel));
        DurableFiles.commit(folder.resolve(parcel.id() + PARCEL), receipt(parcel.id()));
    }

    private Path receipt(String id) {
        return folder.resolve("sent").resolve(id + PARCEL);
    }
}
