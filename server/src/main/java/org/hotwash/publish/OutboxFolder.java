package org.hotwash.publish;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.Times;
import org.hotwash.mission.RecordingId;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An outbox on disk: a file for each {@link Delivery}, named by its recording. Once it has arrived, an empty file of that
 * name in {@code sent/} keeps the recording from being sent again.
 */
record OutboxFolder(Path path, String extension) {
    private static final Logger LOG = LoggerFactory.getLogger(OutboxFolder.class);

    /** Gives what an earlier process left. */
    List<Delivery> recover() throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        DurableFiles.deleteDrafts(path);
        List<Delivery> deliveries = new ArrayList<>();
        for (Path file : DurableFiles.list(path, "*" + extension)) {
            try {
                JsonNode stored = Json.MAPPER.readTree(Files.readAllBytes(file));
                if (stored.path("version").asInt() > Delivery.VERSION
                        || !RecordingId.isWellFormed(stored.path("id").asText())) {
                    LOG.error("{} is not in a form that this release knows, so its recording is not sent", file);
                } else if (stored.path("version").asInt() == Delivery.VERSION) {
                    deliveries.add(Json.MAPPER.treeToValue(stored, Delivery.class));
                } else {
                    deliveries.add(upgrade(stored));
                }
            } catch (JsonProcessingException damaged) {
                LOG.error("{} is damaged, so its recording is not sent: {}", file, Json.describe(damaged));
            }
        }
        clearVersion1();
        return deliveries;
    }

    /** In version 1, an upload's file name ended in its id and suffix, and only said whether it may have arrived. */
    private Delivery upgrade(JsonNode old) {
        String id = old.path("id").asText();
        Delivery delivery = new Delivery(
                Delivery.VERSION,
                id,
                old.path("filename").asText().replaceFirst(".*" + id + "(.*)\\.json", "$1"),
                old.path("attempts").asInt(),
                old.path("mayHaveArrived").asBoolean()
                        ? 1
                        : old.path("unanswered").asInt(),
                Times.parse(old.path("notBefore").asText()),
                "");
        saveIfPossible(delivery);
        return delivery;
    }

    /** Version 1 kept exported files and titles here, where anonymising could not reach them. */
    private void clearVersion1() throws IOException {
        for (Path export : DurableFiles.list(path, "*.json.gz")) {
            Files.delete(export);
        }
        Path sent = path.resolve("sent");
        for (Path receipt : Files.isDirectory(sent) ? DurableFiles.list(sent, "*" + extension) : List.<Path>of()) {
            if (Files.size(receipt) > 0) {
                Files.write(receipt, new byte[0]);
            }
        }
    }

    boolean wasSent(String id) {
        return Files.exists(receiptOf(id));
    }

    void save(Delivery delivery) throws IOException {
        Files.createDirectories(path.resolve("sent"));
        DurableFiles.write(fileOf(delivery.id()), Json.bytes(delivery));
    }

    void saveIfPossible(Delivery delivery) {
        try {
            save(delivery);
        } catch (IOException unsaved) {
            LOG.debug("The delivery on disk is one attempt behind, which is on the safe side", unsaved);
        }
    }

    /** Needs no free space, so a full disk cannot cause a second delivery. */
    void markSent(String id) throws IOException {
        if (Files.exists(fileOf(id))) {
            DurableFiles.commit(fileOf(id), receiptOf(id));
        }
        Files.write(receiptOf(id), new byte[0]);
    }

    void drop(String id) throws IOException {
        DurableFiles.delete(fileOf(id));
    }

    private Path fileOf(String id) {
        return path.resolve(id + extension);
    }

    private Path receiptOf(String id) {
        return path.resolve("sent").resolve(id + extension);
    }
}
