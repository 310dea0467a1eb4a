package org.hotwash.publish.discord;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.encoding.Json;
import org.hotwash.mission.RecordingId;
import org.hotwash.storage.DurableFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The outbox's {@code discord/} folder. A notice moves to {@code sent/} there, which keeps it from being sent again. */
public final class NoticeFolder {
    private static final Logger LOG = LoggerFactory.getLogger(NoticeFolder.class);
    private static final String NOTICE = ".notice";

    private final Path folder;

    public NoticeFolder(Path outboxFolder) {
        folder = outboxFolder.resolve("discord");
    }

    void prepare() throws IOException {
        Files.createDirectories(folder.resolve("sent"));
        DurableFiles.deleteDrafts(folder);
    }

    public List<Notice> waiting() throws IOException {
        List<Notice> notices = new ArrayList<>();
        for (Path file : Files.isDirectory(folder) ? DurableFiles.list(folder, "*" + NOTICE) : List.<Path>of()) {
            try {
                Notice notice = Json.MAPPER.readValue(Files.readAllBytes(file), Notice.class);
                if (notice != null && notice.version() == Notice.VERSION && RecordingId.isWellFormed(notice.id())) {
                    notices.add(notice);
                } else {
                    LOG.error("{} is no notice of version {}, so its recording is not announced", file, Notice.VERSION);
                }
            } catch (JsonProcessingException damaged) {
                LOG.error("{} is damaged, so its recording is not announced: {}", file, Json.describe(damaged));
            } catch (NoSuchFileException justSent) {
                // It no longer waits, then.
            }
        }
        return notices;
    }

    /** Whether it waits or was sent. */
    boolean knows(String id) {
        return Files.exists(fileOf(id)) || Files.exists(receipt(id));
    }

    void save(Notice notice) throws IOException {
        DurableFiles.write(fileOf(notice.id()), Json.bytes(notice));
    }

    /** Needs no free space, so a full disk cannot cause a second announcement. */
    void markSent(String id) throws IOException {
        DurableFiles.commit(fileOf(id), receipt(id));
    }

    void drop(String id) throws IOException {
        Files.deleteIfExists(fileOf(id));
    }

    private Path fileOf(String id) {
        return folder.resolve(id + NOTICE);
    }

    private Path receipt(String id) {
        return folder.resolve("sent").resolve(id + NOTICE);
    }
}
