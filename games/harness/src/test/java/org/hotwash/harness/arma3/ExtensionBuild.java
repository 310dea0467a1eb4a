package org.hotwash.harness.arma3;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A build of the extension, with the host that loads it. */
enum ExtensionBuild {
    LINUX("@hotwash/hotwash_x64.so", "linux/host"),
    ADDRESS_SANITIZER("address/hotwash_x64.so", "address/host"),
    THREAD_SANITIZER("thread/hotwash_x64.so", "thread/host"),
    WINDOWS("@hotwash/hotwash_x64.dll", "windows/host.exe");

    private final String library;
    private final String host;

    ExtensionBuild(String library, String host) {
        this.library = library;
        this.host = host;
    }

    Path library() throws IOException {
        if (this == WINDOWS) {
            Make.tool(Make.WINDOWS_COMPILER);
        }
        return Make.make(library);
    }

    /** A path as this build's system writes it. */
    String spelling(Path path) {
        return this == WINDOWS ? "Z:" + path.toString().replace('/', '\\') : path.toString();
    }

    /** The command that starts the host, as yet without arguments. */
    ProcessBuilder host() throws IOException {
        ProcessBuilder command = new ProcessBuilder(Make.make(host).toString());
        command.environment().remove("HOTWASH_ARMA3_CONFIG");
        if (this == WINDOWS) {
            return Wine.running(command);
        } else if (this != LINUX) {
            // GCC 12 guesses the size of a loaded library's thread-local data, and a wrong guess crashes its leak
            // check.
            command.environment().put("ASAN_OPTIONS", "intercept_tls_get_addr=0");
            command.command().addAll(0, withFixedAddresses());
        }
        return command;
    }

    /** The sanitizers of GCC 12 fail where a newer kernel spreads addresses widely. A container may forbid the cure. */
    private static List<String> withFixedAddresses() throws IOException {
        String setarch = Make.tool("setarch");
        Process trial = new ProcessBuilder(setarch, "-R", "true").start();
        return trial.onExit().join().exitValue() == 0 ? List.of(setarch, "-R") : List.of();
    }
}
