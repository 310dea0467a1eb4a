package org.hotwash.cli;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.export.ExportFormat;
import org.hotwash.export.format.ExportInput;
import org.hotwash.io.file.DurableFiles;

/** Where a command writes what it makes of a package: a file, or {@code -} for standard output. */
record OutputFile(Path path) {
    void write(ExportInput input, ExportFormat format, ExportFormat.Options options) throws IOException {
        IOConsumer<OutputStream> content = out -> format.maker().write(input, options, out);
        if (path.toString().equals("-")) {
            write(new FileOutputStream(FileDescriptor.out), content);
        } else if (Files.exists(path) && Files.isSameFile(path, input.source().file())) {
            throw new IOException("the output would overwrite the package itself: " + path);
        } else if (Files.exists(path) && !Files.isRegularFile(path)) {
            write(Files.newOutputStream(path), content);
        } else {
            writeWhole(content);
        }
    }

    /** A failure leaves any earlier file of that name as it was. */
    private void writeWhole(IOConsumer<OutputStream> content) throws IOException {
        Path folder = requireNonNull(path.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            throw new IOException("cannot write " + path + ": there is no folder " + folder);
        }
        DurableFiles.replace(path, draft -> write(Files.newOutputStream(draft), content));
    }

    private static void write(OutputStream target, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(target, 1 << 16)) {
            content.accept(out);
        }
    }
}
