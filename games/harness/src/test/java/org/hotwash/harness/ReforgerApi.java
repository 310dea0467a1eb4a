package org.hotwash.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.harness.enforce.ApiIndex;
import org.hotwash.harness.enforce.Declarations;
import org.hotwash.harness.enforce.EngineApiList;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.Source;
import org.hotwash.harness.reforger.Addon;

/**
 * Checks the addon against a checkout of Bohemia's scripts, or an index of them, and rewrites the short list of
 * declarations from it. Run it after a game update, and after the addon starts to use something new.
 */
public final class ReforgerApi {
    /** What a game server compiles. The rest belongs to Workbench. */
    private static final String RUNTIME_MODULES = "(scripts/)?(Core|GameLib|GameCode|Game)/.*";

    private ReforgerApi() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1 || !Files.exists(Path.of(arguments[0]))) {
            System.err.println("Expected one argument: a checkout of Bohemia's scripts, or a .jsonl.gz index of them");
            System.exit(2);
        }
        Path game = Path.of(arguments[0]);
        Program program = Program.check(Addon.sources(), Files.isDirectory(game) ? parse(game) : ApiIndex.read(game));
        if (!program.faults().isEmpty()) {
            program.faults().forEach(System.err::println);
            System.exit(1);
        }
        String list = EngineApiList.of(program);
        boolean same = Files.exists(Addon.SHORT_LIST) && list.equals(Addon.read(Addon.SHORT_LIST));
        Files.writeString(Addon.SHORT_LIST, list);
        System.out.println(
                "The addon has no faults. " + Addon.SHORT_LIST + (same ? " is unchanged." : " has changed."));
    }

    private static Declarations parse(Path checkout) throws IOException {
        Declarations declarations = new Declarations();
        List<Path> files = Source.filesUnder(checkout);
        int parsed = 0;
        for (Path file : files) {
            Source source = Source.read(checkout, file);
            if (source.syntaxErrors().isEmpty()) {
                parsed++;
            } else {
                System.err.println(source.syntaxErrors().get(0));
            }
            if (source.path().matches(RUNTIME_MODULES)) {
                declarations.add(source);
            }
        }
        System.out.printf("The grammar parses %d of %d files.%n", parsed, files.size());
        return declarations;
    }
}
