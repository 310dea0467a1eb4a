package org.hotwash.io.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder in the target's place stands in for a reader on Windows: both make a rename fail in the same way. */
class BusyFileRetryTest {
    private static final BusyFileRetry AMPLE = new BusyFileRetry(Duration.ofMinutes(1));

    @TempDir
    private Path folder;

    private int attempts;

    @Test
    void renamesOnceTheObstacleHasGone() throws IOException {
        Path draft = Files.writeString(folder.resolve("draft"), "new");
        Path target = Files.createDirectory(folder.resolve("target"));
        AMPLE.with(() -> {
            if (attempts == 3) {
                Files.delete(target);
            }
            return rename(draft, target);
        });
        assertThat(target).hasContent("new");
        assertThat(attempts).isEqualTo(4);
    }

    @Test
    void givesUpAtItsLimitAndKeepsTheDraft() throws IOException {
        Path draft = Files.writeString(folder.resolve("draft"), "new");
        Path target = Files.createDirectory(folder.resolve("target"));
        assertThatThrownBy(() -> new BusyFileRetry(Duration.ofMillis(30)).with(() -> rename(draft, target)))
                .isInstanceOf(FileSystemException.class)
                .hasMessageContaining(target.toString());
        assertThat(draft).hasContent("new");
    }

    @Test
    void doesNotWaitForAMissingFile() {
        assertThatThrownBy(() -> AMPLE.with(() -> rename(folder.resolve("absent"), folder.resolve("target"))))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(attempts).isOne();
    }

    private Path rename(Path draft, Path target) throws IOException {
        attempts++;
        return Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
}
