package org.hotwash.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;

/** Decodes all of a package, and checks that its parts agree with each other and with the manifest. */
public final class PackageVerifier {
    private final PackageReader reader;
    private final Map<Integer, Entity> entities = new HashMap<>();
    private final Map<Integer, Span> seen = new HashMap<>();

    private record Span(int firstFrame, int lastFrame) {}

    private PackageVerifier(PackageReader reader) {
        this.reader = reader;
    }

    /** Throws a {@link BadPackageException} for the first fault. */
    public static Manifest verify(Path file) throws IOException {
        try (PackageReader reader = PackageReader.open(file)) {
            return verify(reader);
        }
    }

    public static Manifest verify(PackageReader reader) throws IOException {
        PackageVerifier verifier = new PackageVerifier(reader);
        verifier.checkEntities();
        verifier.checkTracks();
        for (Series series : Series.OF_EVENTS) {
            verifier.checkEvents(series);
        }
        return reader.manifest();
    }

    private void checkEntities() throws IOException {
        long previousId = -1;
        for (Entity entity : reader.storedEntities()) {
            check(entity.id() > previousId, StoredEntity.ENTRY, "its ids do not rise");
            entities.put(entity.id(), entity);
            previousId = entity.id();
        }
    }

    private void checkTracks() throws IOException {
        int previousFrame = -1;
        for (Manifest.Block block : reader.manifest().blocksOf(Series.TRACKS)) {
            TrackChunk chunk = reader.storedTracks(block);
            List<TrackChunk.Tick> ticks = chunk.ticks();
            check(!ticks.isEmpty(), block.entry(), "it has no frames");
            for (TrackChunk.Tick tick : ticks) {
                check(tick.frame() > previousFrame, block.entry(), "its frames do not rise");
                previousFrame = tick.frame();
            }
            check(
                    ticks.get(0).frame() == block.firstFrame()
                            && previousFrame == block.lastFrame()
                            && chunk.rows() == block.count(),
                    block.entry(),
                    "its frames or rows are not those in the manifest");
            for (Track track : chunk.tracks()) {
                int first = ticks.get(track.firstTick()).frame();
                int last = ticks.get(track.firstTick() + track.samples().size() - 1)
                        .frame();
                Span before = seen.get(track.id());
                check(entities.containsKey(track.id()), block.entry(), "it has rows for an entity that is not listed");
                check(before == null || before.lastFrame() < first, block.entry(), "two of an entity's tracks overlap");
                seen.put(track.id(), new Span(before == null ? first : before.firstFrame(), last));
            }
        }
        for (Entity entity : entities.values()) {
            Span stated = new Span(entity.firstFrame(), entity.lastFrame());
            check(
                    stated.equals(seen.getOrDefault(entity.id(), new Span(-1, -1))),
                    StoredEntity.ENTRY,
                    "the frames of entity " + entity.id() + " are not those of its rows");
        }
    }

    private void checkEvents(Series series) throws IOException {
        int previousFrame = 0;
        for (Manifest.Block block : reader.manifest().blocksOf(series)) {
            List<Event> events = reader.events(series, block);
            check(
                    events.size() == block.count()
                            || reader.isWithheld(block.entry())
                            || hasUnknownTypes(series, block),
                    block.entry(),
                    "it has " + events.size() + " events, and the manifest says " + block.count());
            for (Event event : events) {
                check(event.frame() >= previousFrame, block.entry(), "its events are not in frame order");
                check(event.frame() <= block.lastFrame(), block.entry(), "an event lies after its last frame");
                check(Series.of(event.detail()) == series, block.entry(), "it holds an event of another series");
                previousFrame = event.frame();
            }
        }
    }

    /** Whether the count is right once those are included that a later release wrote, and this one skips. */
    private boolean hasUnknownTypes(Series series, Manifest.Block block) throws IOException {
        return series != Series.SHOTS && reader.tree(block.entry()).size() == block.count();
    }

    private void check(boolean holds, String entry, String fault) throws BadPackageException {
        if (!holds) {
            throw new BadPackageException(reader.file(), entry + " is damaged: " + fault);
        }
    }
}
