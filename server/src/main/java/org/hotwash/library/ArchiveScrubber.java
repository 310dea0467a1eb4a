package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;
import org.hotwash.mission.RecordingId;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.Scrubber;
import org.hotwash.recording.BadPackageException;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.recording.Redaction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the anonymised players out of the files of an archive, or of its backup. It knows no catalog. */
public record ArchiveScrubber(Store files, SharedLock lock, Blocklist blocklist) {
    private static final Logger LOG = LoggerFactory.getLogger(ArchiveScrubber.class);

    /** A package as it is without them, and the scrubber that has met its players. */
    record Checked(Manifest manifest, boolean changed, Scrubber scrubber) {}

    /** Writes the draft only if the package holds any of them. */
    Checked rewrite(Path file, Path draft) throws IOException {
        Scrubber scrubber = new Scrubber(blocklist);
        try (PackageReader source = PackageReader.open(file)) {
            Redaction redaction = new Redaction(source, scrubber);
            if (!redaction.isNeeded()) {
                return new Checked(source.manifest(), false, scrubber);
            }
            redaction.writeTo(draft);
        }
        return new Checked(PackageVerifier.verify(draft), true, scrubber);
    }

    /** Does the files of one recording that lie beside its package. True if any changed. */
    boolean scrubSideFiles(String id, Scrubber scrubber) throws IOException {
        boolean changed = false;
        for (String name : PackageStore.sideFilesOf(id)) {
            changed |= scrubSideFile(name, scrubber);
        }
        return changed;
    }

    private boolean scrubSideFile(String name, Scrubber scrubber) throws IOException {
        return lock.holding(() -> {
            Optional<byte[]> stored = files.read(name);
            Optional<byte[]> scrubbed = stored.isEmpty() ? stored : scrubbed(stored.get(), scrubber);
            if (scrubbed.isPresent()) {
                files.write(name, scrubbed.get());
            }
            return scrubbed.isPresent();
        });
    }

    /** Empty if there is nothing to change. */
    private static Optional<byte[]> scrubbed(byte[] stored, Scrubber scrubber) throws IOException {
        try {
            JsonNode original = Json.MAPPER.readTree(stored);
            JsonNode tree = scrubber.tree(original.deepCopy());
            if (tree.path("ocapNames") instanceof ArrayNode names) {
                for (int index = 0; index < names.size(); index++) {
                    names.set(index, OcapNames.scrubbed(names.get(index).asText(), scrubber));
                }
            }
            if (tree.path("sideNames") instanceof ObjectNode sides) {
                sides.properties()
                        .forEach(side -> side.setValue(
                                TextNode.valueOf(scrubber.text(side.getValue().asText()))));
            }
            return tree.equals(original) ? Optional.empty() : Optional.of(Json.bytes(tree));
        } catch (JsonProcessingException | CharConversionException damaged) {
            String text = new String(stored, UTF_8);
            return Optional.of(scrubber.text(text))
                    .filter(scrubbed -> !scrubbed.equals(text))
                    .map(scrubbed -> scrubbed.getBytes(UTF_8));
        }
    }

    /** The name that a package's file should have. Ours are made of the title, in a form that may hide a name from the scrubber. */
    static String nameFor(String name, Checked checked) {
        Manifest manifest = checked.manifest();
        boolean ofBlankedTitle = name.endsWith("_" + manifest.id() + ".zip")
                && manifest.mission().title().contains(Scrubber.BLANK);
        return ofBlankedTitle || !checked.scrubber().text(name).equals(name) ? manifest.fileStem() + ".zip" : name;
    }

    /** For files that no catalog lists. A damaged package is left as it is. */
    public void scrubUnlisted(Collection<String> names) throws IOException {
        // Notes are done with their package if they can be, since that tells whom a name means.
        Set<String> done = new HashSet<>();
        for (String name : names.stream().filter(PackageStore::isPackage).toList()) {
            try {
                done.add(files.withDraft("anonymising", draft -> scrubPackage(name, draft)));
            } catch (BadPackageException | NoSuchFileException unreadable) {
                LOG.warn("{} cannot be searched for anonymised players", files.placeOf(name));
            }
        }
        for (String name : names) {
            String id = name.replaceFirst("\\..*", "");
            if (RecordingId.isWellFormed(id) && PackageStore.sideFilesOf(id).contains(name) && !done.contains(id)) {
                scrubSideFile(name, new Scrubber(blocklist));
            }
        }
    }

    /** Gives its recording's id. */
    private String scrubPackage(String name, Path draft) throws IOException {
        Stamp stamp = files.stampOf(name);
        Checked checked = rewrite(files.fileOf(name, stamp), draft);
        scrubSideFiles(checked.manifest().id(), checked.scrubber());
        String newName = nameFor(name, checked);
        lock.holding(() -> {
            if (!files.stampOf(name).equals(stamp)) {
                return false;
            }
            Stamp now = checked.changed() ? files.commit(draft, name) : stamp;
            if (!newName.equals(name)) {
                // A file of that name is the same recording, and is the one in use.
                if (files.stampOf(newName).equals(Stamp.ABSENT)) {
                    files.copyIn(files.fileOf(name, now), newName);
                }
                files.delete(name);
            }
            return true;
        });
        return checked.manifest().id();
    }
}
