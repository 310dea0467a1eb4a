package org.hotwash.export.format;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.debrief.HeatMaps;
import org.hotwash.debrief.PersonStory;
import org.hotwash.debrief.SquadStory;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.review.NoteStore;
import org.hotwash.review.Notes;
import org.hotwash.review.OrderStore;
import org.hotwash.review.Outline;
import org.hotwash.review.PackedReview;
import org.hotwash.review.RunningOrder;
import org.hotwash.terrain.atlas.Atlas;

/**
 * All that is known of one recording, without UIDs and chat. What only some outputs need is loaded when they ask.
 *
 * @param source open until this is closed
 */
public record ExportInput(
        PackageReader source,
        IOSupplier<Verdicts> verdicts,
        IOSupplier<Debrief> debrief,
        IOSupplier<HeatMaps> heat,
        IOSupplier<List<SquadStory>> squads,
        IOSupplier<List<PersonStory>> people,
        IOSupplier<Notes> notes,
        IOSupplier<RunningOrder> savedOrder,
        Atlas atlas)
        implements Closeable {
    public static ExportInput of(Entry entry, Library library, DebriefCache debriefs, Atlas atlas) throws IOException {
        return new ExportInput(
                library.open(entry, false),
                () -> debriefs.verdictsOf(entry),
                () -> debriefs.of(entry),
                () -> debriefs.analysisOf(entry).heat(),
                () -> debriefs.analysisOf(entry).squads(),
                () -> debriefs.analysisOf(entry).people(),
                () -> new NoteStore(library).read(entry.id()),
                () -> new OrderStore(library).read(entry.id()),
                atlas);
    }

    /** A package outside the library has only the notes and running order that it carries. */
    public static ExportInput of(Path file, Atlas atlas, boolean hideKills) throws IOException {
        PackageReader source = PackageReader.open(file, UnaryOperator.identity(), false);
        IOSupplier<Verdicts> verdicts = once(() -> PackageVerdicts.of(source));
        IOSupplier<Notes> notes =
                once(() -> requireNonNullElse(PackedReview.in(source).notes(), Notes.NONE));
        IOSupplier<Analysis> analysis = once(() -> Analysis.of(
                source,
                verdicts.get(),
                Gazetteer.of(atlas, source.manifest().mission(), notes.get().placeNames()),
                hideKills || source.manifest().hideKills()));
        return new ExportInput(
                source,
                verdicts,
                () -> analysis.get().debrief(),
                () -> analysis.get().heat(),
                () -> analysis.get().squads(),
                () -> analysis.get().people(),
                notes,
                () -> requireNonNullElse(PackedReview.in(source).order(), RunningOrder.NONE),
                atlas);
    }

    public Outline outline(Wording wording) throws IOException {
        return new Outline(debrief.get(), source.manifest().firstMs(), wording);
    }

    /** The leader's running order, or else Hotwash's. */
    public RunningOrder order(Wording wording) throws IOException {
        return outline(wording).show(savedOrder.get());
    }

    private static <T> IOSupplier<T> once(IOSupplier<T> maker) {
        LruCache<Boolean, T> kept = new LruCache<>(1, value -> 1);
        return () -> kept.get(true, maker);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
