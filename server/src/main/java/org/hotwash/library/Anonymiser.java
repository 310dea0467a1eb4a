package org.hotwash.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.Scrubber;

/** Takes the players whom an admin has anonymised out of the library: what arrives, and what is already there. */
public record Anonymiser(Library library) {

    private ArchiveScrubber files(Blocklist blocklist) {
        return new ArchiveScrubber(library.archive(), library::exclusively, blocklist);
    }

    /** Rewrites a draft in place. If the list is damaged this fails, and the recording waits, so that no name slips out. */
    Optional<ArchiveScrubber.Checked> clean(Path draft) throws IOException {
        Blocklist blocklist = library.people().blocklist();
        if (blocklist.isEmpty()) {
            return Optional.empty();
        }
        Path cleaned = DurableFiles.draftOf(draft);
        try {
            ArchiveScrubber.Checked checked = files(blocklist).rewrite(draft, cleaned);
            if (checked.changed()) {
                DurableFiles.commit(cleaned, draft);
            }
            return Optional.of(checked);
        } finally {
            Files.deleteIfExists(cleaned);
        }
    }

    void scrubSideFiles(ArchiveScrubber.Checked checked) throws IOException {
        files(Blocklist.EMPTY).scrubSideFiles(checked.manifest().id(), checked.scrubber());
    }

    /** False if neither the package nor what lies beside it held any of them. */
    public boolean clean(String id, Blocklist blocklist) throws IOException {
        Optional<Entry> found =
                blocklist.isEmpty() ? Optional.empty() : library.catalog().find(id);
        if (found.isEmpty()) {
            return false;
        }
        Entry entry = found.get();
        return library.archive().withDraft("anonymising", draft -> {
            Path file = library.fileOf(entry);
            ArchiveScrubber.Checked checked = files(blocklist).rewrite(file, draft);
            // First, since afterwards nothing knows the names that they used only here.
            boolean annotated = files(blocklist).scrubSideFiles(id, checked.scrubber()) && library.reannotate(id);
            String name = ArchiveScrubber.nameFor(entry.file(), checked);
            if (!checked.changed() && name.equals(entry.file())) {
                return annotated;
            } else if (!checked.changed()) {
                Files.copy(file, draft);
            }
            if (library.replace(entry, draft, name)) {
                return true;
            } else if (library.isCurrent(id)) {
                // Another thread or node has just replaced it.
                clean(id, blocklist);
                return true;
            }
            throw new IOException(library.archive().placeOf(entry.file()) + " changed while it was being anonymised");
        });
    }

    /** Does what the catalog does not list: what purged recordings and running missions have, and second copies. */
    public void cleanUnlisted(Blocklist blocklist) throws IOException {
        Set<String> names = new HashSet<>(library.archive().list().keySet());
        for (Catalog.Known known : library.catalog().known()) {
            names.remove(known.file());
            PackageStore.sideFilesOf(known.id()).forEach(names::remove);
        }
        files(blocklist).scrubUnlisted(names);
    }

    /** Makes a change, and blanks them in what it adds. An upload's title and file name come after its package. */
    void apply(Consumer<Annotations> change, Annotations annotations) throws IOException {
        String title = annotations.title;
        String tag = annotations.tag;
        Map<String, String> sideNames = annotations.sideNames;
        List<String> names = new ArrayList<>(annotations.ocapNames);
        change.accept(annotations);
        if (Objects.equals(title, annotations.title)
                && Objects.equals(tag, annotations.tag)
                && Objects.equals(sideNames, annotations.sideNames)
                && names.containsAll(annotations.ocapNames)) {
            return;
        }
        Scrubber scrubber = new Scrubber(library.people().blocklist());
        if (annotations.title != null && !annotations.title.equals(title)) {
            annotations.title = scrubber.text(annotations.title);
        }
        if (annotations.tag != null && !annotations.tag.equals(tag)) {
            annotations.tag = scrubber.text(annotations.tag);
        }
        if (annotations.sideNames != null) {
            annotations.sideNames = new TreeMap<>(annotations.sideNames);
            annotations.sideNames.replaceAll((faction, name) -> scrubber.text(name));
        }
        annotations.ocapNames.replaceAll(name -> names.contains(name) ? name : OcapNames.scrubbed(name, scrubber));
    }
}
