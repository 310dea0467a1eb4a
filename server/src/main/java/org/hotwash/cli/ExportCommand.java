package org.hotwash.cli;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hotwash.archive.PackageReader;
import org.hotwash.formats.athena.AthenaExport;
import org.hotwash.formats.ocap.OcapExport;
import org.hotwash.storage.DurableFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "export",
        description = "Writes a recording in another format.",
        modelTransformer = SettingFlags.Folders.class)
final class ExportCommand implements Callable<Integer> {
    enum Format {
        OCAP2,
        ATHENA
    }

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "ID", description = RecordingArgument.HELP)
    private String recording;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "ocap2: a gzipped OCAP v1 recording (the default). athena: a zip for Athena Desktop, which it has not been tried with.")
    private Format format = Format.OCAP2;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Where to write, or - for standard output.")
    private Path output;

    @Override
    public Integer call() throws IOException {
        try (PackageReader reader = RecordingArgument.open(recording, command)) {
            if (output.toString().equals("-")) {
                write(reader, new FileOutputStream(FileDescriptor.out));
            } else if (Files.exists(output) && Files.isSameFile(output, reader.file())) {
                throw new IOException("the output would overwrite the package itself: " + output);
            } else if (Files.exists(output) && !Files.isRegularFile(output)) {
                write(reader, Files.newOutputStream(output));
            } else {
                writeWhole(reader);
            }
        }
        return 0;
    }

    /** A failure leaves any earlier file of that name as it was. */
    private void writeWhole(PackageReader reader) throws IOException {
        Path folder = requireNonNull(output.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            throw new IOException("cannot write " + output + ": there is no folder " + folder);
        }
        Path draft = DurableFiles.draftOf(output);
        try {
            write(reader, Files.newOutputStream(draft));
            DurableFiles.commit(draft, output);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void write(PackageReader reader, OutputStream target) throws IOException {
        try (target) {
            switch (format) {
                case OCAP2 -> OcapExport.write(reader, target, Path.of(System.getProperty("java.io.tmpdir")));
                case ATHENA -> AthenaExport.write(reader, target);
            }
        }
    }
}
