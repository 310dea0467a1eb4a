package org.hotwash.ingest.logger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.hotwash.fuzz.Seeds;
import org.hotwash.fuzz.Target;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.ingest.relay.SpoolTarget;
import org.hotwash.io.file.FolderStore;
import org.hotwash.settings.RelayAddress;
import org.hotwash.simulator.client.BaselineEncoder;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.terrain.Terrains;
import org.hotwash.testing.ScriptedSocket;
import org.hotwash.testing.Zips;

/** All that a relay says to a logger on one connection. */
public record LoggerTarget(RelayAddress relay) implements Target {
    public static Target ofHotwash() {
        return new LoggerTarget(new RelayAddress("localhost", 1, false, ""));
    }

    public static Target ofAthena() {
        return new LoggerTarget(new RelayAddress("localhost", 1, true, ""));
    }

    @Override
    public List<byte[]> seeds(Path scratch) throws IOException {
        if (!relay.athena()) {
            return List.of(
                    SpoolTarget.stream(new BatchEncoder(), scratch),
                    SpoolTarget.stream(new BaselineEncoder(), scratch));
        }
        return Zips.read(Seeds.athena(scratch)).values().stream()
                .map(file -> ("frame<ath_sep>" + new String(file, UTF_8) + "<ath_sep>end").getBytes(UTF_8))
                .toList();
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        AtomicLong clock = new AtomicLong();
        // It is never begun, so it packages and publishes nothing.
        try (Recorder recorder = Recorder.open(scratch, Timing.of(Duration.ofHours(1)), null, null);
                Diagnoses diagnoses = new Diagnoses(new FolderStore(scratch.resolve(Diagnoses.FOLDER)));
                Socket socket = new ScriptedSocket(input)) {
            RelayProtocol conversation = relay.athena()
                    ? new AthenaProtocol(relay, recorder, () -> clock.addAndGet(1000))
                    : new HotwashProtocol(relay, "", recorder, new Terrains(scratch), diagnoses, scratch);
            assertThatThrownBy(() -> conversation.recordFrom(socket, () -> {})).isInstanceOf(IOException.class);
            return recorder.partStatuses(any -> true).stream()
                    .anyMatch(heard -> heard.mission().title().equals("Seed"));
        }
    }
}
