package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import org.apache.commons.io.IOUtils;
import org.hotwash.access.RateLimit;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ImportBudget;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.library.Importer;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.BadPackageException;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** What the site does for a file that a viewer opens from their own disk. It keeps nothing of the file. */
public final class OpenRoutes implements Routes.Group {
    private static final int MAX_BYTES = 32 << 20;
    private static final int FILES_AT_ONCE = 4;
    private static final int FILES_A_MINUTE = 10;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(1);
    private static final String INSTEAD = " An admin can add it to the library, or you can open it with hotwash view.";

    /** Held from a file's first byte to its package's last, which bounds the disk that they take. */
    private final Semaphore room = new Semaphore(FILES_AT_ONCE);
    /** One conversion at a time bounds the memory. */
    private final Semaphore turn = new Semaphore(1, true);

    private final Atlas atlas;
    private final Path scratchFolder;
    private final RateLimit attempts;

    public OpenRoutes(Atlas atlas, Path scratchFolder, LongSupplier clock) {
        this.atlas = atlas;
        this.scratchFolder = scratchFolder;
        attempts = new RateLimit(FILES_A_MINUTE, clock);
    }

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/open/maps", Rule.VIEWER, this::maps);
        routes.post("/api/open/package", Rule.VIEWER, this::convert);
    }

    private void maps(Context context) throws IOException {
        String world = Requests.parameter(context, "world");
        String terrain = Requests.parameter(context, "terrain");
        String game = Requests.parameter(context, "game");
        MissionInfo mission = new MissionInfo("", "", world, terrain, game, "", "", 1, Instant.EPOCH, List.of());
        Replies.json(
                context,
                Map.of(
                        "layers",
                        atlas.mapsOf(mission).stream().map(BaseMap::info).toList()));
    }

    private void convert(Context context) throws IOException {
        LocalDateTime saved = Uploads.savedAt(context);
        refuseIfTooLarge(context.req().getContentLengthLong());
        if (!AccessCheck.isAdmin(context) && !attempts.take(Requests.sender(context))) {
            throw new Problem(429, "Files are at the limit of " + FILES_A_MINUTE + " a minute. Try again in a minute.");
        } else if (!room.tryAcquire()) {
            throw new Problem(
                    503, "Files being opened are at the limit of " + FILES_AT_ONCE + ". Try again in a minute.");
        }
        try {
            FileChannel made = packageOf(context, saved);
            Requests.atEnd(context, () -> IOUtils.closeQuietly(made));
            context.res().setContentLengthLong(made.size());
            context.contentType(Replies.ZIP)
                    .header("Cache-Control", "no-store")
                    .result(Channels.newInputStream(made.position(0)));
        } finally {
            Requests.atEnd(context, room::release);
        }
    }

    /** In a scratch file that is deleted when it is closed. */
    private FileChannel packageOf(Context context, LocalDateTime saved) throws IOException {
        Path file = newScratchFile();
        Path bare = newScratchFile();
        Path whole = newScratchFile();
        try {
            try (OutputStream out = Files.newOutputStream(file)) {
                refuseIfTooLarge(IOUtils.copyLarge(context.req().getInputStream(), out, 0, MAX_BYTES + 1L));
            }
            if (Importer.isPackage(file)) {
                throw new Problem(422, "This zip is not an Athena recording.");
            }
            convertInTurn(() -> {
                Importer.convert(file, Requests.parameter(context, "name"), saved, bare, ImportBudget.VISITOR);
                try (PackageReader source = PackageReader.open(bare);
                        OutputStream out = new BufferedOutputStream(Files.newOutputStream(whole))) {
                    PackageVerdicts.copyWith(source, PackageVerdicts.of(source), Map.of(), out);
                }
                return whole;
            });
            return FileChannel.open(whole, StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException | RuntimeException | Error failure) {
            Files.deleteIfExists(whole);
            throw failure;
        } finally {
            Files.deleteIfExists(file);
            Files.deleteIfExists(bare);
        }
    }

    private void convertInTurn(SpareCores.Job<Path, IOException> conversion) throws IOException {
        turn.acquireUninterruptibly();
        try {
            SpareCores.runWithin(TIME_LIMIT, conversion);
        } catch (BadRecordingException bad) {
            throw new Problem(422, "The file cannot be read: " + bad.getMessage());
        } catch (BadPackageException bad) {
            throw new Problem(422, "The file cannot be read: " + bad.problem());
        } catch (SpareCores.OutOfTime slow) {
            throw new Problem(
                    422, "The file takes longer to read than the limit of " + TIME_LIMIT.toSeconds() + " s." + INSTEAD);
        } finally {
            turn.release();
        }
    }

    private Path newScratchFile() {
        return scratchFolder.resolve("open-" + UUID.randomUUID() + DurableFiles.DRAFT_SUFFIX);
    }

    private static void refuseIfTooLarge(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Problem(413, "The file is past the limit of " + (MAX_BYTES >> 20) + " MiB." + INSTEAD);
        }
    }
}
