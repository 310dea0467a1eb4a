package org.hotwash.storage;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Words for an exception that an operator can act on. */
public final class Failures {
    private Failures() {}

    /** What libraries have wrapped in words of their own. */
    public static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }

    /** Java's file and socket exceptions often hold only a path, or nothing, and leave the cause to their type. */
    public static String describe(Throwable failure) {
        String message = failure.getMessage();
        if (failure instanceof UncheckedIOException wrapper) {
            return describe(requireNonNull(wrapper.getCause()));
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
