package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionTimeoutException;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.harness.sqf.SqfInterpreter;
import org.hotwash.testing.Eventually;

/** A process that has loaded the extension as the game does. */
final class ExtensionHost implements Closeable {
    /** What the game allows an answer. */
    static final int OUTPUT_BYTES = 10_240;

    final String version;

    /** The lines for the game's log that the extension has given. */
    final List<String> log = new ArrayList<>();

    /** How long the last call took, within the process. */
    long nanoseconds;

    private final Process process;
    private final Path errors;
    private final SqfInterpreter parser = new SqfInterpreter();
    private boolean killed;

    ExtensionHost(ModFolder mod) throws IOException {
        this(mod, Map.of(), OUTPUT_BYTES);
    }

    ExtensionHost(ModFolder mod, Map<String, String> environment, int outputBytes) throws IOException {
        ProcessBuilder command = mod.flavour.host();
        command.command().addAll(List.of(mod.flavour.spelling(mod.library), String.valueOf(outputBytes)));
        command.environment().putAll(environment);
        errors = Files.createTempFile(mod.path.getParent(), "host", ".log");
        process = command.redirectError(errors.toFile()).start();
        version = readResult();
    }

    /** As {@code callExtension}. */
    String call(String request) {
        return call(request.getBytes(UTF_8));
    }

    String call(byte[] request) {
        try {
            process.getOutputStream().write(request);
            process.getOutputStream().write(0);
            process.getOutputStream().flush();
            String answer = readResult();
            if (!answer.isEmpty()) {
                parse(answer).get(1, SqfArray.class).forEach(line -> log.add((String) line));
            }
            return answer;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String readResult() throws IOException {
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        InputStream output = process.getInputStream();
        for (int next = output.read(); next != 0; next = output.read()) {
            if (next < 0) {
                throw new IOException("The host has died: " + Files.readString(errors));
            }
            result.write(next);
        }
        String[] parts = result.toString(UTF_8).split(" ", 2);
        nanoseconds = Long.parseLong(parts[0]);
        return parts[1];
    }

    /** Reads the answer as the scripts do, and gives its value. */
    Object ask(String request) {
        return parse(call(request)).get(0);
    }

    private SqfArray parse(String answer) {
        parser.setGlobal("answer", answer);
        return (SqfArray) parser.execute("parseSimpleArray answer");
    }

    /** The bytes that Hotwash has not yet acknowledged. */
    float backlog() {
        return (Float) ask("backlog");
    }

    void awaitDelivery() {
        Eventually.until("the extension to deliver everything", () -> backlog() == 0);
    }

    void awaitLog(String words) {
        try {
            Eventually.until("the extension to log '" + words + "'", () -> {
                backlog();
                return log.stream().anyMatch(line -> line.contains(words));
            });
        } catch (ConditionTimeoutException never) {
            throw new AssertionError("The log is " + log, never);
        }
    }

    void kill() {
        killed = true;
        process.destroyForcibly().onExit().join();
    }

    /** Lets the process exit, and fails if it crashes or a sanitizer has found fault. */
    @Override
    public void close() throws IOException {
        if (!killed) {
            process.getOutputStream().close();
            assertThat(process.onExit().join().exitValue())
                    .as(Files.readString(errors))
                    .isZero();
        }
        assertThat(Files.readString(errors)).doesNotContain("Sanitizer");
    }
}
