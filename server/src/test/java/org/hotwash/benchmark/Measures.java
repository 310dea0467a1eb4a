package org.hotwash.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.testing.HotwashProcess;

/** What the benchmarks measure with, and how they report. Memory comes from Linux's {@code /proc}. */
public final class Measures {
    private Measures() {}

    public static void report(String what, String format, Object... figures) {
        System.out.printf(Locale.ROOT, "%-58s%s%n", what, String.format(Locale.ROOT, format, figures));
    }

    /** 0 if the process has gone. */
    static long peakMebibytes(long pid) {
        try {
            Matcher peak =
                    Pattern.compile("VmHWM:\\s*(\\d+)").matcher(Files.readString(Path.of("/proc/" + pid + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) / 1024 : 0;
        } catch (IOException gone) {
            return 0;
        }
    }

    /** Waits for a command, which must succeed, and gives its peak in MiB. */
    static long peakUntilSuccess(HotwashProcess command) throws Exception {
        long peak = 0;
        while (command.isAlive()) {
            peak = Math.max(peak, peakMebibytes(command.pid()));
            Thread.sleep(10);
        }
        assertThat(command.awaitExit()).as(command.output()).isZero();
        return peak;
    }

    /** Of all its threads, the compiler's and the collector's included. */
    static Duration cpuTime(long pid) {
        return ProcessHandle.of(pid).orElseThrow().info().totalCpuDuration().orElseThrow();
    }

    static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
