package org.hotwash.library;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.Times;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.Manifest;

/** Takes over the recordings of an {@link OcapInstallation}. Running it again adds what is new and keeps later edits. */
public final class OcapMigration {
    /** A file, with the rows that name it, oldest first. There may be none. */
    public record Step(Path file, List<OcapInstallation.Operation> rows) {}

    private final Library library;
    private final Importer importer;
    private final OcapSite site;
    private final List<Step> steps = new ArrayList<>();
    private final List<OcapInstallation.Operation> withoutFile = new ArrayList<>();

    public OcapMigration(Library library, OcapInstallation source) throws IOException {
        this.library = library;
        importer = new Importer(library);
        site = source.site();
        Map<Path, List<OcapInstallation.Operation>> byFile = new LinkedHashMap<>();
        for (OcapInstallation.Operation row : source.operations()) {
            source.fileOf(row)
                    .map(file -> byFile.computeIfAbsent(file, absent -> new ArrayList<>()))
                    .orElse(withoutFile)
                    .add(row);
        }
        source.files().forEach(file -> byFile.putIfAbsent(file, List.of()));
        byFile.forEach((file, rows) -> steps.add(new Step(file, rows)));
    }

    public List<Step> steps() {
        return steps;
    }

    public List<OcapInstallation.Operation> rowsWithoutFile() {
        return withoutFile;
    }

    /** Takes over the site's own settings. */
    public void takeSettings() throws IOException {
        library.exclusively(() -> {
            site.addTo(library.archive());
            return site;
        });
    }

    public Importer.Result take(Step step) throws IOException {
        return importer.add(
                step.file(),
                step.file().getFileName().toString(),
                (manifest, annotations) -> annotate(step, manifest, annotations));
    }

    private void annotate(Step step, Manifest manifest, Annotations annotations) {
        annotations.suggestHidingKills(site.hideKills());
        List<String> known = List.copyOf(annotations.ocapNames);
        List<String> names = step.rows().isEmpty()
                ? List.of(step.file().getFileName().toString())
                : step.rows().stream().map(OcapInstallation.Operation::filename).toList();
        names.stream().filter(name -> !known.contains(OcapNames.base(name))).forEach(annotations::addOcapName);
        if (step.rows().isEmpty()) {
            if (annotations.number == 0) {
                // OCAP2 did not list it, so it does not become public now.
                annotations.hidden = true;
            }
            return;
        }
        step.rows().forEach(row -> annotations.hiddenMarkerAuthors.addAll(row.hiddenMarkerAuthors()));
        // Of several rows, the last is the upload that overwrote the others.
        OcapInstallation.Operation row = step.rows().get(step.rows().size() - 1);
        row.focus().ifPresent(focus -> focus.suggestTo(annotations, manifest));
        if (annotations.number == 0
                && row.id() > 0
                && library.catalog().idOfNumber(row.id()).isEmpty()) {
            annotations.number = row.id();
        }
        if (known.isEmpty()) {
            adopt(row, manifest.mission(), annotations);
        }
    }

    private static void adopt(OcapInstallation.Operation row, MissionInfo mission, Annotations annotations) {
        annotations.suggest(row.title(), row.tag());
        // The file's own time of day is kept if it falls on the row's date.
        Instant day = Times.parseDay(row.date());
        if (annotations.startedAt == null
                && (day == null || !mission.startedAt().toString().startsWith(row.date()))) {
            annotations.setStart(day == null ? Times.parse(row.date()) : day, day != null);
        }
    }
}
