package org.hotwash.io.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.crypto.Secrets;

/**
 * Names drafts in folders that several processes write to. A name says which process wrote it, so that what a killed
 * one has left can be deleted at once. Thread-safe.
 */
public final class Drafts {
    /** For a draft whose writer cannot be looked up, such as one from another machine. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(6);

    private static final String MACHINE = machine();
    private static final long PID = ProcessHandle.current().pid();

    /** In a container, each start has the same process id. */
    private static final String RUN = Digests.hex(Secrets.random(12), 4);

    private static final Pattern LOCAL_WRITER = Pattern.compile("~" + MACHINE + "-(\\d{1,18})-(\\w+)\\.");
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private Drafts() {}

    /** Alike for processes that see the same process ids. */
    private static String machine() {
        String identity;
        try {
            identity = Files.readString(Path.of("/proc/sys/kernel/hostname"))
                    + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
        } catch (IOException notLinux) {
            identity = System.getenv("COMPUTERNAME") + System.getProperty("user.home");
        }
        return Digests.hex(identity, 4);
    }

    /** A name for a file that is not there yet. A process's first one in a folder clears away the abandoned ones. */
    public static Path newIn(Path folder, String purpose) throws IOException {
        if (SWEPT.add(folder)) {
            deleteAbandoned(folder);
        }
        return DurableFiles.draftOf(
                folder.resolve(purpose + "-" + UUID.randomUUID() + "~" + MACHINE + "-" + PID + "-" + RUN));
    }

    /** One that cannot be deleted stays, since nothing depends on its going. */
    public static void deleteAbandoned(Path folder) throws IOException {
        for (Path draft : Files.isDirectory(folder)
                ? DurableFiles.list(folder, "*" + DurableFiles.DRAFT_SUFFIX)
                : List.<Path>of()) {
            if (hasLostItsWriter(draft)
                    || draft.toFile().lastModified() < System.currentTimeMillis() - ABANDONED_AFTER.toMillis()) {
                draft.toFile().delete();
            }
        }
    }

    private static boolean hasLostItsWriter(Path draft) {
        Matcher writer = LOCAL_WRITER.matcher(draft.getFileName().toString());
        if (!writer.find()) {
            return false;
        }
        long pid = Long.parseLong(writer.group(1));
        return pid == PID ? !writer.group(2).equals(RUN) : ProcessHandle.of(pid).isEmpty();
    }
}
