package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hotwash.app.TemporaryServer;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.library.Importer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "view", description = "Shows one recording in the browser, without adding it to any library.")
final class ViewCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A package, or an OCAP v1 recording.")
    private Path file;

    @Override
    public Integer call() throws IOException, InterruptedException {
        TemporaryServer server = TemporaryServer.start(0);
        try {
            String url = server.url() + "r/"
                    + new Importer(server.library())
                            .add(file, String.valueOf(file.getFileName()), (manifest, annotations) -> {
                                annotations.restore();
                                annotations.hidden = false;
                            })
                            .id();
            command.commandLine().getOut().println(url);
            command.commandLine().getErr().println("Press Ctrl-C to stop.");
            Terminal.openInBrowser(url);
        } catch (BadRecordingException bad) {
            throw new IOException(file + ": " + bad.getMessage(), bad);
        }
        Thread.currentThread().join();
        return 0;
    }
}
