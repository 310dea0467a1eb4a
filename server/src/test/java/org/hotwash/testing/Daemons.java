package org.hotwash.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.file.DurableFiles;

/** Servers of other makers that tests share. */
public final class Daemons {
    static final String LOG = "output.log";

    private Daemons() {}

    /** Looks on the path first. Without it the test is skipped, but under CI it fails. */
    static Path find(String program, List<Path> otherFolders) {
        Optional<Path> found = Stream.concat(
                        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        otherFolders.stream())
                .map(folder -> folder.resolve(program))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(
                found.isPresent() || "true".equals(System.getenv("CI")),
                program + " is missing; scripts/test installs it");
        return found.orElseThrow(() -> new IllegalStateException(program + " is missing; scripts/test installs it"));
    }

    static Path newFolder() throws IOException {
        return Files.createTempDirectory("hotwash-daemon-");
    }

    public static int[] freePorts(int count) throws IOException {
        List<ServerSocket> held = new ArrayList<>();
        while (held.size() < count) {
            held.add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        }
        for (ServerSocket socket : held) {
            socket.close();
        }
        return held.stream().mapToInt(ServerSocket::getLocalPort).toArray();
    }

    /** It is killed, and its folder deleted, when the JVM ends. */
    static void start(Path folder, Map<String, String> environment, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(LOG).toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
            try {
                DurableFiles.deleteTree(folder);
            } catch (IOException | UncheckedIOException stays) {
                System.err.println(folder + " stays: " + stays);
            }
        }));
    }
}
