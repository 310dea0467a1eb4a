package org.hotwash.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.hotwash.cli.Main;

/** The result of a command that ran in this process. */
public record Cli(int exitCode, String out, String err) {

    public static Cli run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int exitCode = Main.commandLine(words)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(words);
        return new Cli(exitCode, out.toString(), err.toString());
    }

    /** Standard output, from a command that must succeed. */
    public static String succeed(Object... arguments) {
        Cli result = run(arguments);
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.out();
    }
}
