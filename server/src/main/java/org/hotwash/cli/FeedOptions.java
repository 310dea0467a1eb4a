package org.hotwash.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.hotwash.io.net.WebAddress;
import org.hotwash.settings.Settings;
import org.hotwash.simulator.client.BaselineEncoder;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.PacedSender;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where and how fast {@code replay} and {@code simulate} send a mission. */
final class FeedOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--to", paramLabel = "URL", description = "The receiver. Default: ${DEFAULT-VALUE}")
    private String to = "http://localhost:8080";

    @Option(names = "--ingest-key", paramLabel = "KEY", description = "The receiver's key. Default: HOTWASH_INGEST_KEY")
    private String key = "";

    @Option(
            names = "--speed",
            paramLabel = "TIMES",
            description = "1 is real time. Default: 0, as fast as it is taken.")
    private double speed;

    @Option(
            names = "--baseline",
            description = "Use only OCAP Reforger's five routes, even if the receiver takes batches.")
    private boolean baseline;

    /** Fails at once if the receiver is not there. */
    PacedSender connect() throws IOException {
        if (!(speed >= 0)) {
            throw new ParameterException(command.commandLine(), "--speed: expected a number from 0 up");
        }
        FeedClient client = client();
        return new PacedSender(
                client, client.takesBatches() && !baseline ? new BatchEncoder() : new BaselineEncoder(), speed);
    }

    boolean isBaseline() {
        return baseline;
    }

    FeedClient client() throws IOException {
        WebAddress receiver;
        try {
            receiver = WebAddress.parse(to);
        } catch (IllegalArgumentException expected) {
            throw new ParameterException(command.commandLine(), "--to: expected a URL such as http://localhost:8080");
        }
        Settings settings = Settings.read(List.of(), Map.of(Settings.INGEST_KEY.name(), key), System.getenv());
        return new FeedClient(receiver, settings.get(Settings.INGEST_KEY));
    }
}
