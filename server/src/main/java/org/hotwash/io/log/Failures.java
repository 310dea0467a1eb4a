package org.hotwash.io.log;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words for an exception that an operator can act on. */
public final class Failures {
    private static final String DISK_FULL = "the disk is full";

    private Failures() {}

    /** Java gives this no type of its own, so it goes by the words of Unix, Windows and SQLite. */
    public static boolean isDiskFull(Throwable failure) {
        return mentions(
                failure,
                "No space left on device|Disk quota exceeded|not enough space on the disk|SQLITE_(FULL|IOERR_SHMSIZE)");
    }

    public static boolean isReadOnly(Throwable failure) {
        return failure instanceof AccessDeniedException || mentions(failure, "Read-only file system|write protected");
    }

    /** Whether its message, or that of any cause, holds a match of the pattern. */
    public static boolean mentions(@Nullable Throwable failure, String pattern) {
        return failure != null
                && (Pattern.compile(pattern)
                                .matcher(String.valueOf(failure.getMessage()))
                                .find()
                        || mentions(failure.getCause(), pattern));
    }

    /** What libraries have wrapped in words of their own. */
    public static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }

    /** Java's file and socket exceptions often hold only a path, or nothing, and leave the cause to their type. */
    public static String describe(Throwable failure) {
        String message = failure.getMessage();
        if (failure instanceof UncheckedIOException wrapper) {
            return describe(requireNonNull(wrapper.getCause()));
        } else if (isDiskFull(failure) && !String.valueOf(message).contains(DISK_FULL)) {
            return DISK_FULL + " (" + rootOf(failure).getMessage() + ")";
        } else if (failure instanceof NoSuchFileException) {
            return message + ": no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return message + ": permission denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return message + ": a file is in the way";
        } else if (message != null) {
            return message;
        }
        return failure instanceof ConnectException ? "could not connect" : failure.toString();
    }
}
