package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.cli.Main;
import org.hotwash.settings.Settings;

/** Hotwash as a process of its own, with its output in a file. */
public final class HotwashProcess implements Closeable {
    private static final Pattern LISTENING = Pattern.compile("is listening on \\S*:(\\d+)");

    private final Process process;
    private final Path log;

    private HotwashProcess(List<String> command, Map<String, String> environment, Path folder) throws IOException {
        Files.createDirectories(folder);
        log = Files.createTempFile(folder, "output", ".log");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        Settings.all().forEach(setting -> builder.environment().remove(setting.name()));
        builder.environment().put("LISTEN_ADDR", "127.0.0.1:0");
        builder.environment().put("HOTWASH_MAP_SOURCES", "none");
        builder.environment().putAll(environment);
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** Runs the classes under test in a folder, so that its data is that folder's {@code data}. */
    public static HotwashProcess run(Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        return runUnder(List.of(), folder, environment, arguments);
    }

    /** The wrapper is a command that ends by running the rest of its arguments. */
    public static HotwashProcess runUnder(
            List<String> wrapper, Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Checkout.ROOT.resolve("server/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return new HotwashProcess(command, environment, folder);
    }

    /** Runs it as users do. */
    public static HotwashProcess launch(Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Checkout.ROOT.resolve("hotwash").toString()));
        command.addAll(List.of(arguments));
        return new HotwashProcess(command, environment, folder);
    }

    public int awaitPort() throws IOException {
        Eventually.until(
                "the server to listen",
                () -> !process.isAlive() || LISTENING.matcher(output()).find());
        Matcher listening = LISTENING.matcher(output());
        assertThat(listening.find()).as(output()).isTrue();
        return Integer.parseInt(listening.group(1));
    }

    public void awaitOutput(String text) {
        Eventually.until("the output to say " + text, () -> output().contains(text));
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    public int awaitExit() {
        Eventually.until("the process to exit", () -> !process.isAlive());
        return process.exitValue();
    }

    /** SIGTERM. Gives the exit code. */
    public int terminate() {
        process.destroy();
        return awaitExit();
    }

    /** In bytes, or "unlimited". A write past it fails, as on a full disk. Only on Linux. */
    public void limitFileSize(String bytes) throws IOException, InterruptedException {
        Process prlimit = new ProcessBuilder("prlimit", "--pid", "" + pid(), "--fsize=" + bytes + ":").start();
        assertThat(prlimit.waitFor()).isZero();
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
