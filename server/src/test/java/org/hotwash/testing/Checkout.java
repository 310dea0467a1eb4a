package org.hotwash.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/** The repository, in whichever of its modules a test runs. */
public final class Checkout {
    public static final Path ROOT = findRoot();

    private Checkout() {}

    private static Path findRoot() {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("games/reforger"))) {
                return folder;
            }
        }
        throw new IllegalStateException("run this inside a checkout of Hotwash");
    }
}
