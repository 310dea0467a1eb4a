package org.hotwash.recording;

import java.io.IOException;
import java.nio.file.Path;

/** A file is not a package, is damaged, or is of a newer format than this release reads. */
public final class BadPackageException extends IOException {
    private final String problem;

    BadPackageException(Path file, String problem) {
        super(file + ": " + problem);
        this.problem = problem;
    }

    /** Without the file's path. */
    public String problem() {
        return problem;
    }
}
