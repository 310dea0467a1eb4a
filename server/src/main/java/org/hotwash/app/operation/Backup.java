package org.hotwash.app.operation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.hotwash.access.CredentialFile;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderLock;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;
import org.hotwash.library.ArchiveScrubber;
import org.hotwash.library.PlayerIdentities;
import org.hotwash.library.PlayerIdentitiesFile;
import org.hotwash.recording.BadPackageException;
import org.hotwash.recording.PackageVerifier;
import org.jspecify.annotations.Nullable;

/** Copies one Hotwash's data to another place while it runs. It skips what it has copied there before. */
public final class Backup {
    private static final String NOTE = "backup.json";
    private static final int VERSION = 1;
    private static final int MOST_ROUNDS = 10;

    /**
     * What a backup knows of itself.
     *
     * @param copied how each file stood when it was copied, by where it was copied from
     * @param cleared for each file of its archive, the revision of the anonymised players that it is free of
     */
    private record Note(
            int version,
            Instant madeAt,
            Map<String, Stamp> copied,
            @Nullable Map<String, Integer> cleared) {
        static final Note UNFINISHED = new Note(VERSION, Instant.EPOCH, Map.of(), null);
    }

    /** Hears how it goes. */
    public interface Listener {
        void progress(double share);

        void problem(String problem);
    }

    private final DataLocations from;
    private final DataLocations to;
    private final Listener listener;
    private final Map<String, Stamp> copied = new HashMap<>();
    private final Map<String, Integer> cleared = new HashMap<>();
    private final Set<String> damaged = new HashSet<>();
    private int files;

    private Backup(DataLocations from, DataLocations to, Listener listener) {
        this.from = from;
        this.to = to;
        this.listener = listener;
    }

    /** Into a folder that is empty or holds an earlier backup. Gives the number of files copied. */
    public static int make(DataLocations from, Path folder, Listener listener) throws IOException {
        Store target = new FolderStore(folder);
        Optional<Note> earlier = noteIn(folder);
        if (earlier.isEmpty()
                && Files.exists(folder)
                && !DurableFiles.list(folder, "*").isEmpty()) {
            throw new IOException(folder + " holds other files. Name an empty folder, or an earlier backup");
        }
        Backup backup = new Backup(from, DataLocations.in(folder), listener);
        earlier.ifPresent(note -> backup.copied.putAll(note.copied()));
        earlier.map(Note::cleared).ifPresent(backup.cleared::putAll);
        if (earlier.isEmpty()) {
            target.write(NOTE, Json.bytes(Note.UNFINISHED));
        }
        FolderLock alone = FolderLock.acquire(folder, "Wait for it, or name another folder.");
        try (alone) {
            backup.run();
            backup.anonymise();
            target.write(NOTE, Json.bytes(new Note(VERSION, Instant.now(), backup.copied, backup.cleared)));
        }
        return backup.files;
    }

    /** Into locations that have no recordings. Gives when it was made. */
    public static Instant restore(Path folder, DataLocations to, Listener listener) throws IOException {
        Note note = noteIn(folder).orElseThrow(() -> new IOException(folder + " is no backup: it has no " + NOTE));
        DataLocations from = DataLocations.in(folder);
        if (note.madeAt().equals(Instant.EPOCH)) {
            listener.problem("this backup was never finished, so some recordings may be missing");
        }
        if (!to.archive().list().isEmpty()
                || !filesBelow(to.temp(), "*.journal").isEmpty()) {
            throw new IOException(to.archive().placeOf("") + " or " + to.temp()
                    + " already holds recordings. Restore into empty folders");
        }
        new Backup(from, to, listener).run();
        return note.madeAt();
    }

    private static Optional<Note> noteIn(Path folder) throws IOException {
        Optional<byte[]> stored = new FolderStore(folder).read(NOTE);
        try {
            Note note = stored.isEmpty() ? null : Json.MAPPER.readValue(stored.get(), Note.class);
            if (note != null && note.version() > VERSION) {
                throw new IOException("a newer release made the backup in " + folder + ". Upgrade this Hotwash");
            }
            return Optional.ofNullable(note);
        } catch (JsonProcessingException damage) {
            return Optional.of(Note.UNFINISHED);
        }
    }

    /**
     * A journal is packaged again after a restore, so it must not be older than its package. And it goes once it is
     * packaged, so its package must not be missed. Both hold once no package has changed since the journals were copied.
     */
    private void run() throws IOException {
        copy(from.root(), to.root(), name -> name.equals(CredentialFile.NAME));
        for (String folder : DataLocations.MAP_FOLDERS) {
            copy(
                    requireNonNull(from.maps().get(folder)),
                    requireNonNull(to.maps().get(folder)),
                    name -> !name.startsWith("."));
        }
        copyTree(from.logger(), to.logger(), "*.cursor");
        copyArchive();
        for (int round = 1; ; round++) {
            copyTree(from.temp(), to.temp(), "*.journal");
            copyTree(from.outbox(), to.outbox(), "*.{parcel,notice}");
            if (round == MOST_ROUNDS) {
                listener.problem("missions kept ending meanwhile, so the latest may be missing. Run it again");
                return;
            } else if (!copyArchive()) {
                return;
            }
        }
    }

    /** A backup keeps what the library has purged or renamed, so copying alone would leave names in it. */
    private void anonymise() throws IOException {
        Optional<PlayerIdentities> people =
                PlayerIdentitiesFile.storedIn(to.archive()).filter(known -> known.revision() != 0);
        if (people.isEmpty()) {
            return;
        }
        int revision = people.get().revision();
        // The backup's folder is locked as a whole.
        ArchiveScrubber scrubber =
                new ArchiveScrubber(to.archive(), SharedLock.NONE, people.get().blocklist());
        scrubber.scrubUnlisted(to.archive().list().keySet().stream()
                .filter(name -> cleared.getOrDefault(name, 0) != revision)
                .toList());
        Set<String> present = to.archive().list().keySet();
        cleared.clear();
        present.forEach(name -> cleared.put(name, revision));
        Set<String> places = present.stream().map(from.archive()::placeOf).collect(Collectors.toSet());
        copied.keySet()
                .removeIf(place ->
                        isPackage(place) && place.startsWith(from.archive().placeOf("")) && !places.contains(place));
    }

    /** What hides a recording goes before it. True if any package was copied. */
    private boolean copyArchive() throws IOException {
        copy(from.archive(), to.archive(), name -> !isPackage(name));
        // A recording whose damaged annotations have no earlier copy would come back in public.
        for (String name : damaged) {
            if (name.matches("\\w{12}\\.json") && to.archive().read(name).isEmpty()) {
                to.archive().write(name, "{\"hidden\":true}".getBytes(UTF_8));
            }
        }
        return copy(from.archive(), to.archive(), Backup::isPackage);
    }

    private static boolean isPackage(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private boolean copy(Store source, Store target, Predicate<String> wanted) throws IOException {
        Set<String> present = target.list().keySet();
        List<Map.Entry<String, Stamp>> due = source.list().entrySet().stream()
                .filter(file -> wanted.test(file.getKey()) && !damaged.contains(file.getKey()))
                .filter(file -> !present.contains(file.getKey())
                        || !file.getValue().equals(copied.get(source.placeOf(file.getKey()))))
                .toList();
        int before = files;
        for (Map.Entry<String, Stamp> file : due) {
            copy(source, target, file.getKey(), file.getValue());
            listener.progress((double) (files - before) / due.size());
        }
        return files > before;
    }

    private void copy(Store source, Store target, String name, Stamp stamp) throws IOException {
        Path draft = target.newDraft("backup");
        try {
            source.copyOut(name, draft);
            if (source.equals(from.archive()) && isPackage(name)) {
                PackageVerifier.verify(draft);
            } else if (name.endsWith(".json")
                    && !Json.MAPPER.readTree(draft.toFile()).isObject()) {
                throw new JsonParseException("it is empty, or not a JSON object");
            }
            target.commit(draft, name);
            copied.put(source.placeOf(name), stamp);
            cleared.remove(name);
            files++;
        } catch (BadPackageException damage) {
            skip(source, name, damage.problem());
        } catch (JsonProcessingException | CharConversionException damage) {
            skip(source, name, Json.describe(damage));
        } catch (NoSuchFileException justRemoved) {
            copied.remove(source.placeOf(name));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void skip(Store source, String name, String damage) {
        damaged.add(name);
        listener.problem(source.placeOf(name) + " is not copied, and any earlier copy is kept: " + damage);
    }

    /** Work in progress, of which the copy must have no more than the original. In order of name, as journals are retired. */
    private void copyTree(Path source, Path target, String glob) throws IOException {
        List<Path> wanted = filesBelow(source, glob);
        for (Path relative : wanted) {
            Store folder =
                    new FolderStore(requireNonNull(source.resolve(relative).getParent()));
            String name = relative.getFileName().toString();
            Stamp stamp = folder.stampOf(name);
            if (!stamp.equals(copied.get(folder.placeOf(name))) || Files.notExists(target.resolve(relative))) {
                copy(
                        folder,
                        new FolderStore(requireNonNull(target.resolve(relative).getParent())),
                        name,
                        stamp);
            }
        }
        for (Path relative : filesBelow(target, glob)) {
            if (!wanted.contains(relative)
                    || !copied.containsKey(source.resolve(relative).toString())) {
                Files.delete(target.resolve(relative));
                copied.remove(source.resolve(relative).toString());
            }
        }
    }

    /** Relative to the folder. Whatever vanishes meanwhile is left out. */
    private static List<Path> filesBelow(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        try {
            DurableFiles.list(folder, glob).forEach(file -> found.add(file.getFileName()));
            for (Path child : DurableFiles.list(folder, "*")) {
                if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    filesBelow(child, glob)
                            .forEach(file -> found.add(child.getFileName().resolve(file)));
                }
            }
        } catch (NoSuchFileException gone) {
            return List.of();
        }
        return found;
    }
}
